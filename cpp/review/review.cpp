#include "review/review.hpp"

#include <algorithm>

#include "ai/outlook.hpp"
#include "ai/par.hpp"

namespace shinkei {
namespace {

bool beatsTheMatch(const Table& table, int second, const Solver& solver) {
  if (!reviewNeedsSolver(table.setup)) return false;
  const SecondCardResults results = secondCardResults(solver, table);
  const double played = table.places[second].shown ? results.stall : results.explore;
  return played > results.match + kRounding;
}

// `table` has the first card up.
TurnReview judge(const Table& table, int second, bool paired, const Solver& solver) {
  TurnReview turn = {table.mover, *table.first, second, Verdict::miss, std::nullopt};
  if (paired) {
    turn.verdict = table.places[second].shown ? Verdict::pair : Verdict::lucky;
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
  if (setup.seats() == 1) review.par = par(DeckShape::of(setup));

  Game replay = game.rewound();
  const auto chart = [&] {
    if (reviewNeedsSolver(setup)) {
      review.chances.push_back(firstPlayersChance(replay.table(), solver));
    }
  };
  for (const Move& move : game.moves()) {
    replay.advance(move.at - replay.now());
    const Table before = replay.table();
    if (move.place && !before.first) chart();
    replay.play(move);
    if (!move.place || !before.first) continue;
    review.turns.push_back(judge(before, *move.place, replay.phase() != Phase::miss, solver));
    tally(review.seats[before.mover], review.turns.back().verdict);
  }
  chart();
  return review;
}

std::optional<int> overlookedOn(const Table& table) {
  if (!table.first) return std::nullopt;
  const std::vector<int> partners = table.seenPartnersOf(*table.first);
  if (partners.empty()) return std::nullopt;
  return *std::max_element(partners.begin(), partners.end(), [&](int one, int other) {
    return table.places[one].shownAt < table.places[other].shownAt;
  });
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
