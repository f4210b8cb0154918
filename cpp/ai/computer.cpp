#include "ai/computer.hpp"

#include "ai/master.hpp"
#include "ai/memory.hpp"

namespace shinkei {
namespace {

// Calibrated with `npm run arena`.
constexpr Memory kEasy = {0, 6, 25};
constexpr Memory kNormal = {3, 22, 10};
constexpr Memory kHard = {14, 60, 3};

}  // namespace

bool needsSolver(const Setup& setup) {
  return setup.seats() == 2 && setup.count(Player::master) > 0;
}

int computerPick(const Table& table, const Solver& solver, const Random& mind) {
  switch (table.playerToMove()) {
    case Player::easy: return pickFromMemory(table, kEasy, mind);
    case Player::normal: return pickFromMemory(table, kNormal, mind);
    case Player::hard: return pickFromMemory(table, kHard, mind);
    default: break;
  }
  if (table.setup.seats() == 1) return pickForPar(table, mind);
  if (needsSolver(table.setup)) return pickToWin(table, solver, mind);
  // In a crowd, a pair kept for later would go to someone else.
  return pickFromMemory(table, kPerfectMemory, mind);
}

}  // namespace shinkei
