/**
 * Each seat's wins in a run of rematches, with this game's if it is over. A draw is no one's.
 * @param {import("./game.js").Game} game
 */
export function winsAfter({ view, wins }) {
  const isDraw = view.winners.length === view.scores.length;
  return view.scores.map(
    (_, seat) => (wins?.[seat] ?? 0) + Number(!isDraw && view.winners.includes(seat)),
  );
}
