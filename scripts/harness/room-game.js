// One game between two devices under Node, through a real relay and the page's own protocol.
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { newRoom, withArrival, withDeal } from "../../web/features/room/protocol/changes.js";
import { Member } from "../../web/features/room/protocol/member.js";
import { newPeer } from "../../web/features/room/protocol/peer.js";
import { refereeWith } from "../../web/features/room/protocol/referee.js";
import { seatsOf } from "../../web/features/room/protocol/room.js";
import { newSecret, randomHex } from "../../web/platform/sealing.js";
import { Engine } from "../lib/engine.js";
import { RoomPlayer } from "./room-player.js";

/** @import { Room } from "../../web/features/room/protocol/protocol.js" */

globalThis.WebSocket ??= /** @type {any} */ (WebSocket);

const LONGEST_SILENCE_MS = 60_000;

/**
 * Rejects if the game stops short, or if the two end up with different ones.
 * @param {string[]} relays The maker's and the guest's.
 * @param {object} [options]
 * @param {number} [options.cards]
 * @param {number} [options.pauseMs] Before each pick, on average.
 * @param {(picks: number) => unknown} [options.picked] Hears the count so far.
 * @returns {Promise<number[]>} How long each pick took to show on the other device, in milliseconds.
 */
export async function playRoom(relays, { cards = 16, pauseMs = 0, picked } = {}) {
  const secret = newSecret();
  let wake = () => {};
  const devices = relays.map((address, index) => {
    const device = randomHex(6);
    // All who open one address share a connection, and a device has its own.
    const relay = `${address}?${device}`;
    const peer = newPeer(device, index === 0 ? newRoom(`${device}0`) : null);
    const member = new Member({ secret, relay }, peer, refereeWith(new Engine()), () => wake());
    return { member, player: new RoomPlayer(new Engine()) };
  });
  const [maker] = devices;

  /** @param {() => unknown} isTrue */
  async function until(isTrue) {
    const deadline = performance.now() + LONGEST_SILENCE_MS;
    for (;;) {
      for (const { member, player } of devices) while (player.showNext(member.peer));
      if (isTrue()) return;
      if (performance.now() > deadline) throw new Error("A room stopped short.");
      await new Promise((resolve) => (wake = () => resolve(null)));
    }
  }
  /** @type {(member: Member, change: (room: Room) => Room) => void} */
  const edit = (member, change) =>
    member.take({ type: "edit", room: change(/** @type {Room} */ (member.peer.room)) });

  try {
    for (const { member } of devices) {
      await until(() => member.peer.room);
      const { device } = member.peer;
      const who = { id: `${device}0`, device, name: "はな", animal: "cat", strength: "" };
      edit(member, (room) => withArrival(room, who));
    }
    await until(
      () => maker.member.peer.room && seatsOf(maker.member.peer.room).length === devices.length,
    );
    const dealer = new Engine();
    dealer.start(`faces=pictures&cards=${cards}&numbers=yes`, Math.floor(Math.random() * 1e9));
    const deal = { save: dealer.save(), deck: null, past: [], changed: null };
    edit(maker.member, (room) => withDeal(room, deal));
    await until(() => devices.every(({ player }) => player.shown.number === 1));

    const delays = [];
    while (!maker.player.isOver) {
      await sleep(pauseMs * (0.5 + Math.random()));
      const mover = devices.find(({ member, player }) => player.mayPick(member.peer));
      if (!mover) throw new Error("It is nobody's turn.");
      const start = performance.now();
      edit(mover.member, (room) => mover.player.pick(room, Math.random));
      await until(() =>
        devices.every(({ player }) => player.shown.picks === mover.player.shown.picks),
      );
      delays.push(performance.now() - start);
      await picked?.(delays.length);
    }
    return delays;
  } finally {
    for (const { member } of devices) member.close();
  }
}
