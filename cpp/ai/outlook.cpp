#include "ai/outlook.hpp"

namespace shinkei {

double resultOfBestPlay(const Solver& solver, const Table& table) {
  return solver.result(Position::of(table), table.scores[table.mover]);
}

double resultOfPair(const Solver& solver, const Table& table, int place) {
  return solver.result(Position::of(table).take(Kind::at(table, place)),
                       table.scores[table.mover] + 1);
}

SecondCardResults secondCardResults(const Solver& solver, const Table& table) {
  const Position position = Position::of(table);
  const Kind first = Kind::at(table, *table.first);
  const auto afterMiss = [&](Position next) {
    return 1 - solver.result(next, table.scores[1 - table.mover]);
  };

  SecondCardResults results;
  if (first.seen >= 2) results.match = resultOfPair(solver, table, *table.first);
  if (position.seenCards() > first.seen) results.stall = afterMiss(position);
  if (position.unseenCards() == 0) return results;

  double sum = 0;
  if (first.unseen() > 0) {
    const Position afterLuck = position.reveal(first).take(first.revealed());
    sum = first.unseen() * solver.result(afterLuck, table.scores[table.mover] + 1);
  }
  for (const Kind kind : kKindsWithUnseen) {
    const int cards = position.unseenMisses(kind, first);
    if (cards > 0) sum += cards * afterMiss(position.reveal(kind));
  }
  results.explore = sum / position.unseenCards();
  return results;
}

}  // namespace shinkei
