// This tab's stay in a room: a member of it, whose every change is stored before anyone hears of it.
import { Engine } from "../../engine/index.js";
import { people } from "../../household/people.js";
import { keptRooms } from "../../household/rooms/index.js";
import { MOST_PEOPLE } from "../../household/rooms/shape.js";
import { newId } from "../../platform/ids.js";
import { keepDecks } from "./cards.js";
import { idAt, settledRankOf, withIntroduction } from "./people.js";
import { withPeopleMoved, withPerson, withSeat } from "./protocol/changes.js";
import { Member } from "./protocol/member.js";
import { merged } from "./protocol/merge.js";
import { newPeer } from "./protocol/peer.js";
import { refereeWith } from "./protocol/referee.js";
import { peopleAt, personOf } from "./protocol/room.js";

/** @import { Inside } from "./protocol/company.js" */
/** @import { Attention, Kept, Outcome, Peer, Person, Room } from "./protocol/protocol.js" */

/** @type {InstanceType<typeof Engine> | undefined} */
let spare;
/** For games that are not on the table. */
export const spareEngine = () => (spare ??= new Engine());

/** Fires "change", "reaction", and "close" once it has ended. */
export class Visit extends EventTarget {
  isOpen = true;
  /** Another tab has opened the room since. */
  isElsewhere = false;
  /** @type {Kept} */
  kept;
  #member;
  #stops;

  /**
   * @param {Kept} kept
   * @param {Peer["decks"]} decks
   */
  constructor(kept, decks) {
    super();
    this.kept = { ...kept, tab: newId(), at: Date.now(), left: [] };
    keptRooms.put(this.kept);
    const peer = newPeer(kept.device, kept.room, decks);
    this.#member = new Member(kept, peer, refereeWith(spareEngine()), this.#changed);
    document.addEventListener("visibilitychange", this.#tellIfHidden);
    this.#stops = [keptRooms.onChange(this.#readBack), people.onChange(this.#introduce)];
    this.#tellIfHidden();
    this.edit((room) => withPeopleMoved(room, kept.left, "", this.device));
    this.#introduce();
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

  /** The peer, once it has the room. */
  get inside() {
    return this.room ? /** @type {Inside} */ (this.peer) : undefined;
  }

  /** Who of this household someone in the room is, if anybody. @param {string | null} id */
  personBehind = (id) => this.kept.own.find((own) => own.id === id)?.person;

  /** @param {Partial<Attention>} attention */
  attend = (attention) => this.#member.take({ type: "attention", attention });

  /** @type {Member["react"]} */
  react = (person, reaction) => this.#member.react(person, reaction);

  /**
   * @param {(room: Room) => Room} change
   * @param {string} [deck] The text of a game's deck.
   */
  edit(change, deck) {
    const room = this.room && change(this.room);
    if (room && room !== this.room) this.#member.take({ type: "edit", room, deck });
  }

  /** Another of the household plays at this device. @param {string} person */
  bring(person) {
    const known = this.kept.own.find((own) => own.person === person);
    const id = known?.id ?? idAt(this.device, person);
    if (!known) this.keep({ own: [...this.kept.own, { id, person }] });
    this.#welcome();
    this.edit((room) => withSeat(withPeopleMoved(room, [id], "", this.device), id));
  }

  /**
   * A newcomer at this device is someone whom the room has already.
   * @param {Person} newcomer
   * @param {Person} known
   */
  recognise(newcomer, known) {
    const others = this.kept.own.filter(({ id }) => id !== known.id);
    this.keep({
      own: others.map((own) => (own.id === newcomer.id ? { ...own, id: known.id } : own)),
    });
    this.edit((room) => {
      const without = withPerson(room, newcomer.id, { device: "", queued: 0 });
      return withPeopleMoved(without, [known.id], known.device, this.device);
    });
  }

  /** @param {Partial<Kept>} changes */
  keep(changes) {
    if (!this.#stored()) return;
    this.kept = { ...this.kept, ...changes, at: Date.now() };
    keptRooms.put(this.kept);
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
    document.removeEventListener("visibilitychange", this.#tellIfHidden);
    for (const stop of this.#stops) stop();
    if (!this.isElsewhere) this.attend({ isAway: true, isChoosing: false });
    this.#member.close();
    this.dispatchEvent(new Event("close"));
  }

  #tellIfHidden = () => this.attend({ isAway: document.hidden });

  /** The visit ends once another tab has taken the room, or it has been erased. */
  #stored() {
    if (!this.isOpen) return undefined;
    const stored = keptRooms.get(this.kept.secret);
    if (stored?.tab === this.kept.tab) return stored;
    this.isElsewhere = Boolean(stored);
    this.close();
  }

  /** People may have been merged, or a deck deleted. */
  #readBack = () => {
    const stored = this.#stored();
    if (!stored || JSON.stringify(stored) === JSON.stringify(this.kept)) return;
    this.kept = stored;
    this.edit((room) => merged(room, stored.room ?? {}));
  };

  #introduce = () => {
    for (const own of this.kept.own) this.edit((room) => withIntroduction(room, this.device, own));
  };

  /** Brings in whoever the room does not have yet. */
  async #welcome() {
    const { room, device } = this;
    const own = room && this.kept.own.find(({ id }) => !personOf(room, id));
    if (!own || room.people.length >= MOST_PEOPLE) return;
    this.edit((now) => withIntroduction(now, device, own));
    const strength = await settledRankOf(own.person);
    if (strength && this.isOpen) this.edit((now) => withPerson(now, own.id, { strength }));
  }

  /** @type {(outcome: Outcome, before: Peer) => void} */
  #changed = ({ peer, reaction }, before) => {
    if (peer.room !== before.room) this.keep({ room: peer.room });
    if (!this.isOpen) return;
    if (peer.decks !== before.decks) keepDecks(this.kept.secret, peer.decks, before.decks);
    this.#welcome();
    this.dispatchEvent(
      reaction ? new CustomEvent("reaction", { detail: reaction }) : new Event("change"),
    );
  };
}
