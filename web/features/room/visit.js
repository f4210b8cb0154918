// This tab's stay in a room: a member of it, whose every change is stored before anyone hears of it.
import { Engine } from "../../engine/index.js";
import { newId } from "../../platform/ids.js";
import { completed } from "./people.js";
import { Member } from "./protocol/member.js";
import { MOST_PEOPLE } from "./protocol/merge.js";
import { isAway, newPeer } from "./protocol/peer.js";
import { refereeWith } from "./protocol/referee.js";
import { broughtBy, isIn, peopleAt, withArrival, withPeopleMoved } from "./protocol/room.js";
import { claim, writeDecks, writeKept } from "./storage.js";

/** @import { Judge, Outcome, Peer, Person, Room } from "./protocol/protocol.js" */
/** @import { Kept, Who } from "./storage.js" */

/** One engine judges every room that the page visits. @type {Judge | undefined} */
let judge;

/** Fires "change", "reaction", and "close" once it has ended. */
export class Visit extends EventTarget {
  isOpen = true;
  isSaving = true;
  #member;
  #isThisTabs;
  #listening = new AbortController();

  /**
   * @param {Omit<Kept, "version" | "at">} kept
   * @param {Peer["decks"]} decks
   */
  constructor(kept, decks) {
    super();
    this.kept = kept;
    this.#isThisTabs = claim(kept.secret, newId());
    judge ??= refereeWith(new Engine());
    const peer = { ...newPeer(kept.device, kept.room, decks), isAway: document.hidden };
    this.#member = new Member(kept, peer, judge, this.#changed);
    const { signal } = this.#listening;
    addEventListener("storage", () => this.isElsewhere && this.close(), { signal });
    const tellAttention = () => this.#member.take({ type: "away", isAway: document.hidden });
    document.addEventListener("visibilitychange", tellAttention, { signal });
    this.keep({ left: undefined });
    this.edit((room) => withPeopleMoved(room, kept.left ?? [], "", this.device));
    this.#arrive();
  }

  get peer() {
    return this.#member.peer;
  }

  get room() {
    return this.peer.room;
  }

  get device() {
    return this.peer.device;
  }

  get status() {
    return this.#member.status;
  }

  get isMaker() {
    return this.room?.plan.maker === this.device;
  }

  get isRemoved() {
    return Boolean(this.room?.plan.removed.includes(this.device));
  }

  /** Another tab has opened the room since. */
  get isElsewhere() {
    return !this.#isThisTabs();
  }

  /** Not to be heard from, removed or gone. @param {Person | undefined} person */
  misses(person) {
    return !(person && this.room && isIn(this.room, person)) || isAway(this.peer, person.device);
  }

  /** A seat may be taken from someone who is missed, and taken back. @param {Person | undefined} person */
  mayTake(person) {
    if (!person || person.device === this.device) return false;
    return this.misses(person) || person.id.startsWith(this.device);
  }

  /**
   * @param {(room: Room) => Room} change
   * @param {string} [deck] The text of a game's deck.
   */
  edit(change, deck) {
    if (this.room) this.#member.take({ type: "edit", room: change(this.room), deck });
  }

  /** @param {Who} who */
  bring(who) {
    this.edit((room) => withArrival(room, this.device, completed(who, room.people)));
  }

  /**
   * @param {string} person
   * @param {number} reaction
   */
  react(person, reaction) {
    this.#member.react(person, reaction);
  }

  /** @param {Partial<Kept>} changes */
  keep(changes) {
    if (!this.isOpen || this.isElsewhere) return this.close();
    this.kept = { ...this.kept, ...changes };
    this.isSaving = writeKept(this.kept);
  }

  /** On purpose, so the others are told. */
  leave() {
    const left = this.room ? peopleAt(this.room, this.device).map(({ id }) => id) : [];
    this.keep({ left });
    this.edit((room) => withPeopleMoved(room, left, this.device, ""));
    this.close();
  }

  close() {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.#listening.abort();
    if (!this.isElsewhere) this.#member.take({ type: "away", isAway: true });
    this.#member.close();
    this.dispatchEvent(new Event("close"));
  }

  #arrive() {
    const { room, device } = this;
    if (room && broughtBy(room, device).length === 0 && room.people.length < MOST_PEOPLE) {
      this.bring(this.kept.who);
    }
  }

  /** @type {(outcome: Outcome, before: Peer) => void} */
  #changed = ({ peer, reaction }, before) => {
    if (!this.isOpen || this.isElsewhere) return this.close();
    if (peer.room !== before.room) this.keep({ room: peer.room });
    if (peer.decks !== before.decks) writeDecks(this.kept.secret, peer.decks);
    this.#arrive();
    this.dispatchEvent(
      reaction ? new CustomEvent("reaction", { detail: reaction }) : new Event("change"),
    );
  };
}
