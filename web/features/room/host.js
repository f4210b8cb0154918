// How the table runs while this tab is in a room.
import { html } from "lit-html";
import { announce } from "../../table/index.js";
import { button } from "../../ui/controls.js";
import { showNotice } from "../../ui/notice.js";
import { closeScreens } from "../../ui/screens.js";
import { words } from "../../words/language.js";
import { statusLine } from "../../words/phrases.js";
import { dealNext } from "./dealing.js";
import { Follower } from "./follower.js";
import { fragmentOf } from "./link.js";
import { openLobby } from "./lobby.js";
import { nextNumber, personOf } from "./protocol/room.js";
import { Reactions } from "./reactions.js";
import { absenceOf, departureOf, obstacleOf, situationOf } from "./situation.js";
import { isLivedIn } from "./storage.js";

/** @import { Host, Offer, Table } from "../../table/index.js" */
/** @import { Visit } from "./visit.js" */

/** @implements {Host} */
export class RoomHost {
  isUnsaved = true;
  #table;
  #reactions;
  /** So that a beat that changes nothing costs nothing. */
  #drawn = "";
  #announced = "";
  #wasHeldUp = false;
  /** The last game that the maker has tried to deal at someone's wish. */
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
    visit.addEventListener("change", () => this.#changed());
    visit.addEventListener("close", () => visit.isElsewhere && this.#giveWay());
  }

  get isUnrecorded() {
    return this.follower.seats.length === 0;
  }

  get resultId() {
    return this.follower.shown?.resultId;
  }

  /** A finished game has the usual offers. */
  get offer() {
    const isUsual = this.visit.isOpen && this.follower.game && this.#table.game.view.over;
    return isUsual ? undefined : () => this.#offer();
  }

  openLobby = () => openLobby(this.#table, this.visit, this.follower);
  reset = this.openLobby;

  /** People who share a device are told by name whose turn it is. */
  status() {
    const { notBegun, yourTurn } = words.room;
    if (!this.follower.shown) return notBegun;
    return this.follower.seats.length === 1 && this.#situation() === yourTurn
      ? yourTurn
      : undefined;
  }

  label() {
    const situation = this.#situation();
    this.#drawn = this.#look(situation);
    const isCalm = ["", words.room.yourTurn].includes(situation);
    return this.#reactions.text || (isCalm ? this.#tally() : situation);
  }

  again = () => this.follower.wish((this.follower.shown?.number ?? 0) + 1);

  bar = () =>
    html`<div class="room-bar">${this.#reactions.buttons()}${button(words.room.open, this.openLobby)}</div>`;

  /** @param {number} card */
  pick(card) {
    if (!this.visit.isOpen) return void announce(this.#situation());
    if (!this.follower.shown) return void this.openLobby();
    const refusal = this.follower.pick(card);
    if (refusal !== "not-your-turn") return refusal;
    announce(this.#situation() || words.room.notYourTurn);
  }

  /** @param {import("../../table/index.js").Activity | undefined} next */
  leave(next) {
    if (next === this.follower.activity || !this.visit.isOpen) return;
    const { kept } = this.visit;
    this.visit.close();
    if (!isLivedIn(kept)) return;
    const comeBack = () => this.#table.open("room", kept);
    const notice = () =>
      html`<span class="stepped-out">${words.room.steppedOut}${button(words.room.comeBack, comeBack, "primary")}</span>`;
    // Later, since clearing the table clears its notice.
    queueMicrotask(() => showNotice(notice));
  }

  /** Each seat's animal, and whether it is away. */
  dresses() {
    const { room } = this.visit;
    return (this.follower.game?.seats ?? [null, null]).map((id) => {
      const person = room ? personOf(room, id) : undefined;
      return {
        animal: person?.animal ?? null,
        isAway: Boolean(person && this.visit.misses(person)),
      };
    });
  }

  #tally() {
    const { game } = this.follower;
    const score = game && this.#table.engine.scoreAfter(game.score);
    return score && "all" in score && score.all.games > 0
      ? words.sitting.tally(score.all.wins)
      : "";
  }

  #situation = () => situationOf(this.visit, this.follower, this.#table.game.view);

  /** Only a device with no seat is offered an empty one here, where a child would tap it. @returns {Offer | null} */
  #offer() {
    const { room, isOpen, peer, kept } = this.visit;
    const { game, seats } = this.follower;
    const say = words.room;
    if (!isOpen) return { label: say.useThisTab, take: () => this.#table.open("room", kept) };
    if (peer.isOutdated) return { label: say.reload, take: () => location.reload() };
    if (!room || !game || this.visit.isRemoved) return null;
    if (departureOf(this.visit, this.follower)) return { label: say.goOn, take: this.openLobby };
    if (seats.length > 0) return null;
    const isFree = game.seats.some((id) => id && this.visit.mayTake(personOf(room, id)));
    return isFree ? { label: say.takeSeat, take: this.openLobby } : null;
  }

  #changed() {
    this.#grantWish();
    const situation = this.#situation();
    if (this.#look(situation) !== this.#drawn) this.#table.refresh();
    this.#announce(situation);
  }

  /** A hold-up is announced, and so is its end. The table announces each turn itself. @param {string} situation */
  #announce(situation) {
    const { visit, follower } = this;
    const { game } = this.#table;
    const isHeldUp = Boolean(
      obstacleOf(visit) || departureOf(visit, follower) || absenceOf(visit, follower, game.view),
    );
    if (this.#wasHeldUp && !isHeldUp && follower.game)
      announce(!game.view.over && words.room.resumed, situation || statusLine(game));
    else if (![this.#announced, "", words.room.yourTurn].includes(situation)) announce(situation);
    [this.#announced, this.#wasHeldUp] = [situation, isHeldUp];
  }

  /** @param {string} situation */
  #look = (situation) => JSON.stringify([situation, this.dresses()]);

  async #grantWish() {
    const { room, isMaker } = this.visit;
    if (!room || !isMaker || room.wanted !== nextNumber(room) || room.wanted === this.#granted)
      return;
    this.#granted = room.wanted;
    const trouble = await dealNext(this.visit);
    if (!trouble) return;
    this.openLobby();
    showNotice(trouble);
  }

  #giveWay() {
    closeScreens();
    this.#table.refresh();
  }
}
