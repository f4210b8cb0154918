#include "ai/outlook.hpp"

namespace shinkei {

double resultOfBestPlay(const Solver& solver, const Table& table) {
  return solver.result(Position::of(table), table.scores[table.mover]);
}

double resultOfPair(const Solver& solver, const Table& table, int place) {
  return ToWin(solver, table).afterPair(Position::of(table).take(Kind::at(table, place)));
}

SecondCardResults secondCardResults(const Solver& solver, const Table& table) {
  ToWin goal(solver, table);
  return SecondCard(Position::of(table), Kind::at(table, *table.first)).results<Goal>(goal);
}

}  // namespace shinkei
