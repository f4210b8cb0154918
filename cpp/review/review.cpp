#include "review/review.hpp"

#include "ai/outlook.hpp"
#include "review/turns.hpp"

namespace shinkei {
namespace {

bool beatsTheMatch(const Table& table, int second, const Solver& solver) {
  if (!canSolve(table.setup)) return false;
  const SecondCardResults results = secondCardResults(solver, table);
  const double played = table.places[second].shown ? results.stall : results.explore;
  return played > results.match + kRounding;
}

TurnReview judge(const PlayedTurn& played, const Solver& solver) {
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
  if (turn.overlooked) {
    turn.verdict = beatsTheMatch(table, second, solver) ? Verdict::declined : Verdict::slip;
  }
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

}  // namespace

Review reviewOf(const Game& game, const Solver& solver) {
  const Setup& setup = game.setup();
  Review review;
  review.seats = std::vector<SeatReview>(setup.players.size());
  std::optional<Coach> coach;
  if (setup.seats() == 1 || canSolve(setup)) coach.emplace(setup, solver);

  replayTurns(game, [&](const PlayedTurn& turn) {
    review.turns.push_back(judge(turn, solver));
    tally(review.seats[turn.opened.mover], review.turns.back().verdict);
    if (canSolve(setup)) review.chances.push_back(firstPlayersChance(turn.opened, solver));
    if (coach) coach->follow(turn);
  });
  if (canSolve(setup)) review.chances.push_back(firstPlayersChance(game.table(), solver));
  if (coach) review.coach = coach->coaching();
  if (setup.seats() == 1) review.par = review.coach->opening;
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
