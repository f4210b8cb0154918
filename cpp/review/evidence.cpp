#include "review/evidence.hpp"

#include <algorithm>
#include <numeric>

#include "review/turns.hpp"

namespace shinkei {
namespace {

constexpr int kPairsThatProveNothing = 2;

void noteMiss(RowEvidence& row, int other) {
  ++row.misses;
  Rows& others = row.mistakenFor;
  const bool isNew = std::find(others.begin(), others.end(), other) == others.end();
  if (isNew && other != row.number) others.push_back(other);
}

void weigh(const PlayedTurn& turn, RowEvidence& first, RowEvidence& second) {
  const Table& table = turn.firstUp;
  if (!table.setup.faceUp) {
    if (!turn.paired() && latestPartnerOf(table, *table.first)) noteMiss(first, second.number);
  } else if (!turn.paired()) {
    noteMiss(first, second.number);
    if (&second != &first) noteMiss(second, first.number);
    first.verdict = second.verdict = Knowledge::hard;
  } else {
    const int left =
        table.setup.pairs() - std::accumulate(table.scores.begin(), table.scores.end(), 0);
    if (first.misses == 0 && left > kPairsThatProveNothing) first.verdict = Knowledge::known;
  }
}

}  // namespace

std::vector<RowEvidence> evidenceOf(const Game& game, const std::vector<Card>& deck) {
  std::vector<RowEvidence> rows;
  const auto rowOf = [&](Card card) {
    return std::find_if(rows.begin(), rows.end(),
                        [&](const RowEvidence& row) { return row.number == card.rank; });
  };
  for (const Card card : deck) {
    if (rowOf(card) == rows.end()) rows.push_back({card.rank});
  }
  replayTurns(game, [&](const PlayedTurn& turn) {
    if (turn.opened.playerToMove() != Player::human) return;
    weigh(turn, *rowOf(deck[*turn.firstUp.first]), *rowOf(deck[turn.second]));
  });

  std::sort(rows.begin(), rows.end(), [](const RowEvidence& one, const RowEvidence& other) {
    return one.misses != other.misses ? one.misses > other.misses : one.number < other.number;
  });
  return rows;
}

}  // namespace shinkei
