/**
 * Each seat's wins in a run of rematches, with this game's if it is over. A draw or a retry is no one's.
 * @param {import("./table.js").Game} game
 */
export function winsAfter({ view, wins }) {
  const counts = view.winners.length < view.scores.length && view.origin !== "retry";
  return view.scores.map(
    (_, seat) => (wins?.[seat] ?? 0) + Number(counts && view.winners.includes(seat)),
  );
}
