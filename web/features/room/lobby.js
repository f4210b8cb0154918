// The room's screen: its link, who is there, and what they will play.
import { html, nothing } from "lit-html";
import { isOnlyHere } from "../../platform/address.js";
import { hostOf } from "../../platform/relay-address.js";
import { button, note } from "../../ui/controls.js";
import { confirmThen } from "../../ui/lists.js";
import { qrView } from "../../ui/qr.js";
import { closeScreens, openScreen } from "../../ui/screens.js";
import { share } from "../../ui/share.js";
import { language, words } from "../../words/language.js";
import { dealNext } from "./dealing.js";
import { linkOf, markOf } from "./link.js";
import { chooseRules, lacksAges, nextGame } from "./next-game.js";
import { deals, heirToDealing, isShutOut } from "./protocol/company.js";
import { searchOf } from "./protocol/peer.js";
import { nextNumber } from "./protocol/room.js";
import { roster } from "./roster.js";
import { absenceOf, obstacleOf, situationOf, waitOf } from "./situation.js";

/** @import { Table } from "../../table/index.js" */
/** @import { RoomHost } from "./host.js" */
/** @import { Inside } from "./protocol/company.js" */
/** @import { Visit } from "./visit.js" */

/** @param {Visit} visit */
function invitation({ kept }) {
  const say = words.room;
  const url = linkOf(kept, language);
  /** @param {{ target: HTMLInputElement }} event */
  const select = ({ target }) => target.select();
  return html`<div class="invitation">${qrView(url, say.qr)}<div>${button(say.send, () => share({ text: say.message, url }), "primary")}<input type="text" readonly data-room-link aria-label=${say.link} .value=${url} @focus=${select}></div></div>${isOnlyHere() ? note(say.onlyHere) : nothing}`;
}

/**
 * @param {Table} table
 * @param {RoomHost} host
 */
export function openLobby(table, host) {
  const { visit, follower } = host;
  /** The room's latest game, unless this device has seen its end. */
  function gameInPlay() {
    const last = visit.room?.games.at(-1);
    return last === follower.game && table.game.view.over ? undefined : last;
  }

  /** @param {() => unknown} next */
  const leaveFor = (next) => () => {
    function go() {
      visit.leave();
      closeScreens();
      return next();
    }
    return host.hasCompany ? confirmThen(words.room.sureToLeave, words.room.leave, go) : go();
  };
  const leave = leaveFor(() => (follower.shown ? table.deal({ query: "" }) : table.refresh()));
  const makeAnother = leaveFor(() => table.open("room", { relay: visit.kept.relay }));

  async function deal() {
    const { inside } = visit;
    if (!inside) return;
    if (lacksAges(inside.room)) return chooseRules(table, visit, inside);
    follower.expect(nextNumber(inside.room));
    const trouble = await dealNext(visit);
    if (trouble) screen.say(trouble());
  }

  const start = () =>
    gameInPlay()?.picks ? confirmThen(words.room.sureToAbandon, words.room.restart, deal) : deal();

  function situation() {
    const [{ inside }, { game }, { view }] = [visit, follower, table.game];
    if (!inside || !game) return situationOf(visit, follower, view);
    return obstacleOf(visit) || (view.over ? waitOf(inside) : absenceOf(inside, game, view));
  }

  function more() {
    const say = words.room;
    return html`<details><summary>${say.more}</summary><div class="room-more"><div class="room-buttons">${button(say.makeAnother, makeAnother)}${button(say.leave, leave)}</div>${note(words.relay.through(hostOf(visit.kept.relay)))}</div></details>`;
  }

  /** @param {Inside} peer */
  function forMembers(peer) {
    const rest = [roster(visit, peer), nextGame(table, visit, peer)];
    if (peer.room.games.length > 0) return [rest, invitation(visit)];
    return [deals(peer) ? invitation(visit) : nothing, rest];
  }

  function content() {
    const { inside } = visit;
    return [
      html`<p class="situation" role="status">${situation()}</p>`,
      inside && !isShutOut(inside) ? forMembers(inside) : nothing,
      more(),
    ];
  }

  function actions() {
    const { peer, inside } = visit;
    const say = words.room;
    if (peer.isOutdated) return button(say.reload, () => location.reload(), "primary");
    if (!inside)
      return searchOf(peer) === "expired"
        ? button(say.makeAnother, makeAnother, "primary")
        : nothing;
    if (heirToDealing(inside)) return button(say.takeDealing, host.takeDealing);
    if (!deals(inside)) return nothing;
    return html`<button type="button" class=${gameInPlay() ? nothing : "primary"} data-room-start @click=${start}>${inside.room.games.length > 0 ? say.restart : say.start}</button>`;
  }

  const screen = openScreen({
    kind: "room",
    staysOpen: true,
    // Under one of the room's games the address names the room already.
    mark: follower.shown ? undefined : markOf(visit.kept),
    title: () => words.room.title,
    content,
    actions,
    closed() {
      visit.removeEventListener("change", screen.redraw);
      visit.attend({ isChoosing: false });
    },
  });
  visit.addEventListener("change", screen.redraw);
  visit.attend({ isChoosing: true });
}
