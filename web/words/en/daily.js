/** @type {typeof import("../ja/daily.js").daily} */
export const daily = {
  alone: "On your own",
  aloneHint: "Time attack · Today’s deal",
  timeAttackHint: "12 pairs of letters in 60 seconds",
  todayDone: "✓ Done today",
  calendar: "Calendar",
  relaxed: "Relaxed daily",
  hints: ["60 seconds, the same cards for everyone", "Pictures and no clock, scored in turns"],
  play: "Play",
  playLate: "Play it late",
  playAgain: "Play again (your result stands)",
  run: (days) => (days > 1 ? `${days} days in a row!` : "Day 1 of your streak"),
  noRun: "Play every day to build a streak.",
  key: "★ time attack, ● relaxed, ☆ ○ not cleared. A dashed day was played late.",
  weekdays: ["Su", "Mo", "Tu", "We", "Th", "Fr", "Sa"],
  month: (month) =>
    new Date(month).toLocaleDateString("en", {
      year: "numeric",
      month: "short",
      timeZone: "UTC",
    }),
  monthBefore: "Previous month",
  monthAfter: "Next month",
  runSoFar: (days) =>
    days > 1 ? `${days} days in a row, and today to play` : "Play today for 2 days in a row",
  againstPar: (turns, par) => `${turns} turns. Par, with a perfect memory, is ${par}.`,
};
