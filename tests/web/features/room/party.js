// People at their devices in one room, on a network that loses nothing.
import assert from "node:assert/strict";
import { RoomPlayer } from "../../../../scripts/harness/room-player.js";
import { seatsOnTable } from "../../../../web/features/room/choice.js";
import { dealNext } from "../../../../web/features/room/dealing.js";
import * as changes from "../../../../web/features/room/protocol/changes.js";
import { choicesFor } from "../../../../web/features/room/protocol/choices.js";
import { owesDeal } from "../../../../web/features/room/protocol/company.js";
import { newPeer, step } from "../../../../web/features/room/protocol/peer.js";
import { refereeWith } from "../../../../web/features/room/protocol/referee.js";
import { nextNumber, personOf } from "../../../../web/features/room/protocol/room.js";
import { seriesWith } from "../../../../web/features/room/protocol/series.js";
import { gameOf } from "../../../../web/features/room/protocol/trail.js";
import { Engine, facesOf } from "../../../wasm/module.js";

const judge = refereeWith(new Engine());

/** As much of a `Visit` as dealing needs, with the one person who came with it. */
class Device {
  kept = { lent: [] };
  status = "online";
  engine = new Engine();
  player = new RoomPlayer(this.engine);
  /** The games that it has shown to their end. */
  ended = [];

  constructor(party, device, name) {
    Object.assign(this, { party, name, id: `${device}0`, peer: newPeer(device) });
  }

  get room() {
    return this.peer.room;
  }

  get inside() {
    return this.room ? this.peer : undefined;
  }

  get game() {
    return gameOf(this.room, this.player.shown);
  }

  get setup() {
    return this.player.view.setup;
  }

  /** By seat, as under the status. */
  get tally() {
    return Engine.wins(seriesWith(this.game, this.setup.players, this.engine)).bySeat;
  }

  /** Whose result each seat is, on this device. */
  get credited() {
    const seats = seatsOnTable(this, this.peer, this.game, this.setup.players);
    return seats.map(({ person }) => person ?? null);
  }

  personBehind = (id) => (id === this.id ? this.name : undefined);
  keep = (fields) => Object.assign(this.kept, fields);
  edit = (change, deck) => this.take({ type: "edit", room: change(this.room), deck });
  choicesAbout = ({ id }) => [...choicesFor(this.peer, personOf(this.room, id)).keys()];
  choose = (choice, { id }) =>
    this.edit(choicesFor(this.peer, personOf(this.room, id)).get(choice));
  attend = (attention) => this.take({ type: "attention", attention });
  leave = () => this.edit((room) => changes.withPeopleMoved(room, [this.id], this.peer.device, ""));
  comeBack = () =>
    this.edit((room) => changes.withPeopleMoved(room, [this.id], "", this.peer.device));
  goOn = (way) => this.edit((room) => this.player.goOn(room, way));

  async deal() {
    assert.equal((await dealNext(this))?.(), undefined);
  }

  /** もう一回. */
  async wish() {
    this.edit((room) => changes.withWish(room, nextNumber(room)));
    await this.party.grantWish();
  }

  sleep() {
    this.take({ type: "offline" });
    this.party.wait(4);
  }

  wake() {
    this.take({ type: "online" });
    if (this.party.retained) this.take({ type: "message", data: this.party.retained });
  }

  take(input) {
    const { peer, letters } = step(this.peer, input, judge);
    this.peer = peer;
    this.#look();
    if (peer.ticks !== null) this.party.post(letters);
  }

  /** The cards that are still down, two by two. */
  #pairsLeft() {
    const faces = facesOf(Engine.inspect(this.game.save).dealQuery);
    const down = [...faces.keys()].filter((card) => this.player.view.cards[card].state === "down");
    return down.sort((one, other) => faces[one].localeCompare(faces[other]));
  }

  #pick(cards) {
    for (const card of cards) this.edit((room) => this.player.pickCard(room, card));
  }

  takePair = () => this.#pick(this.#pairsLeft().slice(0, 2));
  miss = () => this.#pick([this.#pairsLeft()[0], this.#pairsLeft().at(-1)]);

  #look() {
    do {
      const { number } = this.player.shown;
      if (this.player.isOver && !this.ended.includes(number)) this.ended.push(number);
    } while (this.player.showNext(this.peer));
    const { number } = this.player.shown;
    if (
      number === 0 ||
      this.room.reached.some((one) => one.id === this.id && one.number === number)
    )
      return;
    const room = changes.withGameReached(this.room, this.peer.device, number);
    if (JSON.stringify(room) !== JSON.stringify(this.room)) this.edit(() => room);
  }
}

export class Party {
  devices = [];
  retained = null;
  #queue = [];

  /** The first to come makes the room. */
  constructor(rules) {
    this.rules = { query: "faces=letters&cards=8", ...rules };
  }

  /** With the link, but not yet in the room. */
  invite(name) {
    const device = new Device(this, `${this.devices.length}`.padStart(12, "a"), name);
    if (this.devices.push(device) === 1)
      device.peer = newPeer(device.peer.device, changes.newRoom(device.id, this.rules));
    device.wake();
    return device;
  }

  come(name, strength = "") {
    const device = this.invite(name);
    const who = { id: device.id, device: device.peer.device, name, animal: "cat", strength };
    device.edit((room) => changes.withArrival(room, who));
    return device;
  }

  post(letters) {
    const isDelivering = this.#queue.length > 0;
    this.#queue.push(...letters);
    for (; !isDelivering && this.#queue.length > 0; this.#queue.shift()) {
      const { to, message } = this.#queue[0];
      const data = JSON.parse(JSON.stringify(message));
      if (to === "state") this.retained = data;
      for (const device of this.#awake()) {
        if (["state", "live", device.peer.device].includes(to))
          device.take({ type: "message", data });
      }
    }
  }

  wait(ticks) {
    for (let tick = 0; tick < ticks; tick++) {
      for (const device of this.#awake()) device.take({ type: "tick" });
    }
  }

  async grantWish() {
    await this.#awake()
      .find(({ inside }) => inside && owesDeal(inside))
      ?.deal();
  }

  /** Everyone else misses, and this one takes every pair. */
  winFor(winner) {
    while (!winner.player.isOver) {
      const mover = this.#awake().find(({ player, peer }) => player.mayPick(peer));
      if (mover === winner) mover.takePair();
      else mover.miss();
    }
  }

  #awake = () => this.devices.filter(({ peer }) => peer.ticks !== null);
}
