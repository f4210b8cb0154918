#include "ai/computer.hpp"

#include "ai/master.hpp"
#include "ai/ranks.hpp"

namespace shinkei {

bool needsSolver(const Setup& setup) { return canSolve(setup) && setup.count(Player::master) > 0; }

int computerPick(const Table& table, const Solver& solver, const Random& mind) {
  if (table.playerToMove() == Player::master) {
    if (table.setup.seats() == 1) return pickForPar(table, mind);
    if (canSolve(table.setup)) return pickToWin(table, solver, mind);
    // Elsewhere it has only its memory: a pair kept for later could go to someone else.
  }
  return pickFromMemory(table, memoryOf(table.playerToMove()), mind);
}

}  // namespace shinkei
