// Rooms on a network that drops, delays, repeats and reorders, where devices and the relay restart.
import assert from "node:assert/strict";
import { RoomPlayer } from "../../../../scripts/harness/room-player.js";
import * as changes from "../../../../web/features/room/protocol/changes.js";
import * as company from "../../../../web/features/room/protocol/company.js";
import { labelOfDeck } from "../../../../web/features/room/protocol/download.js";
import { PART_LENGTH } from "../../../../web/features/room/protocol/messages.js";
import { newPeer, step, TICK_MS } from "../../../../web/features/room/protocol/peer.js";
import { refereeWith } from "../../../../web/features/room/protocol/referee.js";
import * as rooms from "../../../../web/features/room/protocol/room.js";
import { gameOf } from "../../../../web/features/room/protocol/trail.js";
import { Engine } from "../../../wasm/module.js";

const MOMENT_MS = 500;
const LONGEST_MS = 3_600_000;
const RULES = ["", "&pace=manual", "&peek=3", "&again=no", "&tries=2", "&first=2"];
const DECK = "photo".repeat(PART_LENGTH / 4);

/** Mulberry32. */
function seeded(seed) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

const engines = Array.from({ length: 11 }, () => new Engine());

class Simulation {
  now = 0;
  retained = null;
  inFlight = [];
  /** Each pick that any device has shown, as the game's picks up to it. */
  everShown = [new Set(), new Set(), new Set()];
  faults = {
    dropped: 0,
    repeated: 0,
    reloads: 0,
    outages: 0,
    emptied: 0,
    handedOver: 0,
    wentOn: 0,
    tookDealing: 0,
  };

  constructor(seed, { games, handsOver }) {
    this.random = seeded(seed);
    this.games = games;
    this.handsOver = handsOver;
    this.loss = this.oneOf([0, 0.1, 0.3]);
    this.devices = Array.from({ length: this.oneOf([2, 2, 3, 5]) }, (_, index) => ({
      peer: newPeer(`${index}`.padStart(12, "0")),
      player: new RoomPlayer(engines[2 * index]),
      judge: refereeWith(engines[2 * index + 1]),
      people: this.oneOf([1, 1, 1, 2]),
      offlineUntil: index * this.oneOf([0, 1000, 20_000]),
      phase: this.oneOf([0, 1, 2, 3]) * MOMENT_MS,
    }));
    const [maker] = this.devices;
    const room = changes.newRoom(`${maker.peer.device}0`);
    const computer = this.oneOf([null, null, "easy", "hard", "master"]);
    this.edit(maker, computer ? changes.withComputer(room, computer) : room);
  }

  oneOf = (values) => values[Math.floor(this.random() * values.length)];
  happens = (chance) => this.random() < chance;
  edit = (device, room, deck) => this.take(device, { type: "edit", room, deck });

  take(device, input) {
    const { peer, letters } = step(device.peer, input, device.judge);
    device.peer = peer;
    if (peer.ticks === null) return;
    for (const { to, message } of letters)
      this.carry(() => this.publish(to, JSON.stringify(message)));
  }

  /** One hop, to or from the relay. A few take so long that much overtakes them. */
  carry(arrive) {
    if (this.happens(this.loss)) return this.faults.dropped++;
    this.inFlight.push({
      at: this.now + this.random() * (this.happens(0.03) ? 20_000 : 600),
      arrive,
    });
    if (this.happens(0.05)) {
      this.faults.repeated++;
      this.carry(arrive);
    }
  }

  publish(to, text) {
    if (to === "state") this.retained = text;
    for (const device of this.devices) {
      if (["state", "live", device.peer.device].includes(to)) this.deliver(device, text);
    }
  }

  deliver(device, text) {
    this.carry(() => {
      if (device.peer.ticks !== null)
        this.take(device, { type: "message", data: JSON.parse(text) });
    });
  }

  disconnect(device, duration) {
    device.offlineUntil = this.now + duration;
    this.take(device, { type: "offline" });
  }

  /** Only what the page stores survives. */
  reload(device) {
    const { device: id, room, decks } = JSON.parse(JSON.stringify(device.peer));
    device.peer = newPeer(id, room, decks);
    if (room) device.player.restore(room, device.player.shown);
  }

  misbehave() {
    const device = this.oneOf(this.devices);
    if (this.happens(0.02)) {
      this.faults.reloads++;
      this.reload(device);
    }
    if (this.happens(0.02)) {
      this.faults.outages++;
      this.disconnect(device, this.oneOf([1000, 5000, 15_000]));
    }
    if (this.happens(0.01)) {
      this.faults.emptied++;
      this.retained = null;
      for (const each of this.devices) this.disconnect(each, this.random() * 2000);
    }
  }

  deal(maker) {
    const { room } = maker.peer;
    const players = rooms.seatsOf(room).map((seat) => seat.computer ?? "human");
    const query = `faces=pictures&cards=${this.oneOf([8, 8, 12])}&players=${players}${this.oneOf(RULES)}`;
    const dealer = engines.at(-1);
    assert.equal(dealer.start(query, Math.floor(this.random() * 1e9)).error, undefined);
    const deck = this.happens(0.1) ? labelOfDeck(DECK) : null;
    this.edit(
      maker,
      changes.withDeal(room, { save: dealer.save(), deck, past: [], changed: null }),
      deck && DECK,
    );
  }

  /** Takes the seat or the dealing of someone who is missed, or goes on without them. */
  standIn(device) {
    const { peer, player } = device;
    const { room } = peer;
    const game = !player.isOver && gameOf(room, player.shown);
    const awaited = game && rooms.personOf(room, game.seats[player.view.mover]);
    const heir = room.games.length === 0 && company.heirToDealing(peer);
    if (heir && company.misses(peer, rooms.dealerOf(room))) {
      this.faults.tookDealing++;
      this.edit(device, changes.withPlan(room, { dealer: heir.id }));
    } else if (!awaited || !company.misses(peer, awaited)) {
      return false;
    } else if (this.happens(0.3)) {
      this.faults.wentOn++;
      this.edit(device, player.goOn(room, this.oneOf(["withdraw", "hand-over"])));
    } else {
      this.faults.handedOver++;
      this.edit(device, changes.withPeopleMoved(room, [awaited.id], awaited.device, peer.device));
    }
    return true;
  }

  /** What the person at a device does next, online or not. */
  act(device) {
    const { peer, player } = device;
    const { room } = peer;
    if (!room) return;
    const next = rooms.nextNumber(room);
    const brought = rooms.broughtBy(room, peer.device).length;
    if (brought < device.people) {
      const who = {
        id: peer.device + brought,
        device: peer.device,
        name: "",
        animal: "",
        strength: "",
      };
      this.edit(device, changes.withArrival(room, who));
    } else if (player.showNext(peer)) {
      // One thing at a time, so that what is shown trails what is known.
    } else if (player.mayPick(peer)) {
      this.edit(device, player.pick(room, this.random));
    } else if (this.handsOver && this.standIn(device)) {
      // It did not wait for someone.
    } else if (company.deals(peer) && (next === 1 || company.hasWish(peer))) {
      if (rooms.seatsOf(room).length >= 2 && room.people.length > 1) this.deal(device);
    } else if (player.isOver && next <= this.games && player.shown.number === next - 1) {
      this.edit(device, changes.withWish(room, next));
    }
    this.everShown[player.shown.number].add(player.shown.picks);
  }

  passMoment() {
    this.now += MOMENT_MS;
    const due = this.inFlight.filter(({ at }) => at <= this.now).sort((a, b) => a.at - b.at);
    this.inFlight = this.inFlight.filter(({ at }) => at > this.now);
    for (const { arrive } of due) arrive();
    this.misbehave();
    for (const device of this.devices) {
      if (device.peer.ticks === null && this.now >= device.offlineUntil) {
        this.take(device, { type: "online" });
        if (this.retained) this.deliver(device, this.retained);
      }
      if (this.now % TICK_MS === device.phase) this.take(device, { type: "tick" });
      this.act(device);
    }
  }

  get isDone() {
    return this.devices.every(
      ({ peer, player }) =>
        player.isOver &&
        player.shown.number === this.games &&
        player.shown.picks === peer.room.games.at(-1).picks &&
        peer.digest === this.devices[0].peer.digest,
    );
  }
}

/**
 * Plays one room to its end, and checks it. Only where a seat changes hands may a pick be taken back.
 * @returns What went wrong on the way.
 */
export function simulate(seed, { games = 1, handsOver = false } = {}) {
  const simulation = new Simulation(seed, { games, handsOver });
  while (!simulation.isDone) {
    assert.ok(simulation.now < LONGEST_MS, `Room ${seed} never ended.`);
    simulation.passMoment();
  }
  const [first, ...others] = simulation.devices;
  for (const { peer, player } of others) {
    assert.deepEqual(peer.room, first.peer.room, `Room ${seed} is not the same everywhere.`);
    assert.deepEqual(player.view.cards, first.player.view.cards, `Room ${seed} looks different.`);
  }
  const takenBack = simulation.devices.reduce((sum, { player }) => sum + player.takenBack, 0);
  if (!handsOver) {
    assert.equal(takenBack, 0, `Room ${seed} took a pick back.`);
    for (const { number, picks } of first.peer.room.games) {
      for (const shown of simulation.everShown[number]) {
        assert.ok(picks.startsWith(shown), `Room ${seed} lost or doubled a pick.`);
      }
    }
  }
  return { ...simulation.faults, takenBack };
}
