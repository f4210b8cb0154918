// Rooms. Whoever entered one is the person of the name that they typed, and nobody else in it is anybody.
import { isText } from "../../platform/shapes.js";
import { deckIn, keptRooms, roomDecks } from "../rooms/index.js";
import { upgradedRoom } from "../rooms/upgrade.js";

/** @type {import("./conversion.js").Converter} */
export function convertRooms(old, keep, cast) {
  for (const [secret, stored] of old.under("room:")) {
    if (stored?.version !== 1 || !isText(stored.who?.name)) continue;
    const { relay, device, at, who, rules, left = [] } = stored;
    const room = upgradedRoom(stored.room, rules) ?? null;
    const game = room?.games.find(({ number }) => number === stored.shown?.number);
    const shown = game ? { ...stored.shown, opening: game.save } : null;
    const own = [{ id: `${device}0`, person: cast.named(who.name) }];
    const lineage = rules?.deck?.lineage;
    const lent = (room?.games ?? []).flatMap(({ number, deck }) =>
      deck && lineage ? { number, lineage } : [],
    );
    keep(keptRooms, { secret, relay, device, at, tab: "", own, room, shown, lent, left }, at);
  }
  for (const [secret, decks] of old.entries("room/decks")) {
    for (const [digest, text] of Object.entries(decks ?? {})) {
      const lineage = deckIn(text)?.lineage;
      if (lineage) keep(roomDecks, { secret, digest, lineage, text }, Date.now());
    }
  }
}
