/** @type {typeof import("../ja/today.js").today} */
export const today = {
  title: "Today",
  about: "Two deals and a puzzle",
  puzzleHint: "Find the move that beats the Master",
  solved: "✓ Solved",
  answered: "Answered, but not solved",
  course: "Learn the puzzles",
  courseHint: (number, of) => `The ideas in pictures (lesson ${number} of ${of})`,
  keeps: "Any one of these, or a dojo game, keeps your streak.",
  played: "played",
  todayDone: "✓ Done today",
  calendar: "Calendar",
  relaxed: "Relaxed challenge",
  hints: ["12 pairs of letters, the same for everyone", "Pictures and no clock, scored in turns"],
  play: "Start",
  playLate: "Play it late",
  playAgain: "Play again (your result stands)",
  run: (days) => (days > 1 ? `${days} days in a row!` : "Day 1 of your streak"),
  noRun: "Play every day to build a streak.",
  key: "★ 60-second challenge, ● relaxed challenge, ◆ puzzle; hollow if not cleared. A dashed day was played late.",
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
