// How the table runs while this tab is in a room.
import { html } from "lit-html";
import { isLivedIn } from "../../household/rooms/index.js";
import { announce } from "../../table/index.js";
import { button } from "../../ui/controls.js";
import { showNotice } from "../../ui/notice.js";
import { closeScreens } from "../../ui/screens.js";
import { words } from "../../words/language.js";
import { tallyOf } from "../sitting/index.js";
import { dealNext } from "./dealing.js";
import { Follower } from "./follower.js";
import { offerWaysOn } from "./going-on.js";
import { fragmentOf } from "./link.js";
import { openLobby } from "./lobby.js";
import { tellNews } from "./news.js";
import { withDealer, withSeat, withWish } from "./protocol/changes.js";
import * as company from "./protocol/company.js";
import { dealerOf, hasFreeSeat, isIn, isSeated } from "./protocol/room.js";
import { seriesWith } from "./protocol/series.js";
import { Reactions } from "./reactions.js";
import { mayPick, situationOf } from "./situation.js";

/** @import { Host, Offer, Table } from "../../table/index.js" */
/** @import { Inside } from "./protocol/company.js" */
/** @import { Game } from "./protocol/protocol.js" */
/** @import { Visit } from "./visit.js" */

/** @implements {Host} */
export class RoomHost {
  #table;
  #reactions;
  /** So that a beat that changes nothing costs nothing. */
  #drawn = "";
  /** The last game that this device has tried to deal at someone's wish. */
  #granted = 0;

  /**
   * @param {Table} table
   * @param {Visit} visit
   */
  constructor(table, visit) {
    this.#table = table;
    this.visit = visit;
    this.follower = new Follower(table, visit);
    this.fragment = fragmentOf(visit.kept);
    this.#reactions = new Reactions(visit, this.follower, () => table.refresh());
    tellNews(table, visit, this.follower);
    const stop = table.on("dealt", () => this.#stepOutForOtherGame());
    visit.addEventListener("change", () => this.#changed());
    visit.addEventListener("close", () => {
      stop();
      if (visit.isElsewhere) closeScreens();
      queueMicrotask(() => table.refresh());
    });
  }

  get resultId() {
    return this.follower.shown?.resultId;
  }

  get hasCompany() {
    const { room, device } = this.visit;
    return Boolean(room?.people.some((other) => other.device !== device && isIn(room, other)));
  }

  /** A finished game has the usual offers, unless the room has one that matters more. */
  offer() {
    return this.#offer() ?? (this.#table.game.view.over ? undefined : null);
  }

  openLobby = () => openLobby(this.#table, this);
  reset = this.openLobby;

  /** People who share a device are told by name whose turn it is. */
  status() {
    const { visit, follower } = this;
    const isOwn = follower.seats.length === 1 && mayPick(visit, follower, this.#table.game.view);
    return isOwn ? words.room.yourTurn : undefined;
  }

  label() {
    const situation = this.#situation();
    this.#drawn = this.#look();
    const isCalm = ["", words.room.yourTurn].includes(situation);
    return this.#reactions.text || (isCalm ? this.#tally() : situation);
  }

  /** A watcher's only says that they are ready to watch the next. */
  again = () => {
    const { inside } = this.visit;
    const next = (this.follower.shown?.number ?? 0) + 1;
    this.#granted = 0;
    this.follower.expect(next);
    closeScreens();
    const hasSay =
      inside &&
      (company.deals(inside) ||
        company.ownPeople(inside).some((own) => isSeated(inside.room, own)));
    if (hasSay) this.visit.edit((room) => withWish(room, next));
    this.#table.refresh();
  };

  takeDealing = () => {
    const { inside } = this.visit;
    const heir = inside && company.heirToDealing(inside);
    if (!heir) return;
    const isMissed = company.misses(inside, dealerOf(inside.room));
    this.visit.edit((room) => withDealer(room, heir.id, isMissed));
  };

  bar = () =>
    html`<div class="room-bar">${this.#reactions.buttons()}${button(words.room.open, this.openLobby)}</div>`;

  /** @param {number} card */
  pick(card) {
    const refusal = this.visit.isOpen ? this.follower.pick(card) : "not-your-turn";
    if (refusal !== "not-your-turn") return refusal;
    announce(this.#situation() || words.room.notYourTurn);
  }

  #tally() {
    const [{ game }, { engine }] = [this.follower, this.#table];
    return game ? tallyOf(seriesWith(game, this.#table.game.view.setup.players, engine)) : "";
  }

  #situation = () => situationOf(this.visit, this.follower, this.#table.game.view);

  /** @returns {Offer | null} */
  #offer() {
    const { inside, isOpen, peer, kept } = this.visit;
    const { game, seats } = this.follower;
    const say = words.room;
    if (!isOpen)
      return {
        label: this.visit.isElsewhere ? say.useThisTab : say.back,
        take: () => this.#table.open("room", kept),
      };
    if (peer.isOutdated) return { label: say.reload, take: () => location.reload() };
    if (!inside || !game || company.isShutOut(inside)) return null;
    const isUndealt = company.hasWish(inside) && company.heirToDealing(inside);
    if (isUndealt && company.misses(inside, dealerOf(inside.room)))
      return { label: say.takeDealing, take: this.takeDealing };
    return seats.length > 0 ? this.#offerToPlayer(inside, game) : this.#offerToWatcher(inside);
  }

  /** @type {(peer: Inside, game: Game) => Offer | null} */
  #offerToPlayer(peer, game) {
    const absentee = company.absenteeOf(peer, game, this.#table.game.view);
    if (!absentee || this.follower.isBehind || this.follower.waysOn.has(absentee.id)) return null;
    const take = () => offerWaysOn(this.#table, this, peer.room, absentee);
    return { label: words.room.goOn, take };
  }

  /** Whose seat to have, or whether one is an absent player oneself, is for the room's screen. @param {Inside} peer */
  #offerToWatcher(peer) {
    const { room } = peer;
    const [label, watcher] = [words.room.takeSeat, company.ownWatcher(peer)];
    if (room.people.some((person) => company.mayMoveHere(peer, person)))
      return watcher || company.ownPeople(peer).length === 0
        ? { label, take: this.openLobby }
        : null;
    if (!watcher || !hasFreeSeat(room)) return null;
    return { label, take: () => this.visit.edit((now) => withSeat(now, watcher.id)) };
  }

  #changed() {
    this.#grantWish();
    if (this.#look() !== this.#drawn) this.#table.refresh();
    this.#drawn = this.#look();
  }

  #look = () => JSON.stringify([this.#situation(), this.#offer()?.label, this.hasCompany]);

  async #grantWish() {
    const { inside } = this.visit;
    if (!inside || !company.owesDeal(inside) || inside.room.wanted === this.#granted) return;
    this.#granted = inside.room.wanted;
    const trouble = await dealNext(this.visit);
    if (!trouble) return;
    this.openLobby();
    showNotice(trouble);
  }

  #stepOutForOtherGame() {
    if (this.#table.game.series?.kind === "room") return;
    this.visit.close();
    if (isLivedIn(this.visit.kept)) showNotice(() => words.room.steppedOut);
  }
}
