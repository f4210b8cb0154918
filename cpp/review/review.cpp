#include "review/review.hpp"

#include "ai/outlook.hpp"
#include "review/turns.hpp"

namespace shinkei {
namespace {

bool beatsTheMatch(const Table& table, int second, const Solver& solver) {
  const SecondCardResults results = secondCardResults(solver, table);
  const double played = table.places[second].shown ? results.stall : results.explore;
  return played > results.match + kRounding;
}

TurnReview judge(const PlayedTurn& played) {
  const Table& table = played.firstUp;
  const int second = played.second;
  TurnReview turn = {table.mover, *table.first, second, Verdict::miss, std::nullopt};
  if (played.paired()) {
    turn.verdict = table.places[second].shown ? Verdict::pair : Verdict::lucky;
    turn.forced = turn.verdict == Verdict::lucky &&
                  Kind::at(table, turn.first).unseen() == static_cast<int>(table.unseen().size());
    return turn;
  }
  turn.overlooked = overlookedOn(table);
  if (turn.overlooked && !table.setup.faceUp) turn.verdict = Verdict::slip;
  return turn;
}

void tally(SeatReview& seat, Verdict verdict) {
  ++seat.turns;
  if (verdict == Verdict::pair || verdict == Verdict::lucky) ++seat.pairs;
  if (verdict == Verdict::lucky) ++seat.lucky;
  if (verdict == Verdict::slip) ++seat.slips;
}

double firstPlayersChance(const Table& table, const Solver& solver) {
  const double result = resultOfBestPlay(solver, table);
  return table.mover == 0 ? result : 1 - result;
}

bool hasPar(const Setup& setup) { return setup.seats() == 1 && !setup.faceUp; }

}  // namespace

std::vector<int> Review::flukes() const {
  std::vector<int> counts(seats.size());
  for (const TurnReview& turn : turns) {
    if (turn.mark() == Verdict::lucky) ++counts[turn.seat];
  }
  return counts;
}

int Review::drawnFrom() const {
  int from = static_cast<int>(chances.size());
  while (from > 0 && chances[from - 1] == 0.5) --from;
  return from;
}

Summary summaryOf(const Game& game) {
  const Setup& setup = game.setup();
  Summary summary;
  if (hasPar(setup)) summary.par = setup.peek > 0 ? setup.pairs() : par(DeckShape::of(setup));
  replayTurns(game, [&](const PlayedTurn& turn) { summary.marks.push_back(judge(turn).mark()); });
  return summary;
}

Review reviewOf(const Game& game, const Solver& solver) {
  const Setup& setup = game.setup();
  Review review;
  review.seats = std::vector<SeatReview>(setup.players.size());
  const bool isSolved = reviewNeedsSolver(setup);
  std::optional<Coach> coach;
  if (hasPar(setup) || isSolved) coach.emplace(setup, solver);

  replayTurns(game, [&](const PlayedTurn& played) {
    TurnReview turn = judge(played);
    if (isSolved && turn.overlooked && beatsTheMatch(played.firstUp, played.second, solver)) {
      turn.verdict = Verdict::declined;
    }
    review.turns.push_back(turn);
    tally(review.seats[turn.seat], turn.verdict);
    if (isSolved) review.chances.push_back(firstPlayersChance(played.opened, solver));
    if (coach) coach->follow(played);
  });
  if (isSolved) review.chances.push_back(firstPlayersChance(game.table(), solver));
  if (coach) review.coach = coach->coaching();
  if (hasPar(setup)) review.par = review.coach->opening;
  return review;
}

std::optional<int> overlookedOn(const Table& table) {
  return table.first ? latestPartnerOf(table, *table.first) : std::nullopt;
}

Game gameAtTurn(const Game& game, int turn) {
  Game replay = game.rewound();
  for (const Move& move : game.moves()) {
    if (replay.turns() > turn) break;
    replay.play(move);
  }
  return replay;
}

}  // namespace shinkei
