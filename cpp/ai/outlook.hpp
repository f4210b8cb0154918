#pragma once

#include "ai/second_card.hpp"
#include "ai/solver.hpp"
#include "rules/table.hpp"

// What the solved game says about a real two-seat table, from the mover's side.
namespace shinkei {

// Results closer than this differ by rounding alone.
inline constexpr double kRounding = 1e-12;

// What the mover plays for, as SecondCard takes it. More is better.
class Goal {
 public:
  virtual double afterPair(Position next) = 0;
  virtual double afterMiss(Position next) = 0;

 protected:
  ~Goal() = default;
};

class ToWin final : public Goal {
 public:
  ToWin(const Solver& solver, int ownPairs, int othersPairs)
      : solver_(solver), own_(ownPairs), other_(othersPairs) {}
  ToWin(const Solver& solver, const Table& table)
      : ToWin(solver, table.scores[table.mover], table.scores[1 - table.mover]) {}

  double afterPair(Position next) override { return solver_.result(next, own_ + 1); }
  double afterMiss(Position next) override { return 1 - solver_.result(next, other_); }

 private:
  const Solver& solver_;
  int own_;
  int other_;
};

// Before the first card of a turn.
double resultOfBestPlay(const Solver& solver, const Table& table);
// Before the first card: after taking the seen card at `place` with a seen partner.
double resultOfPair(const Solver& solver, const Table& table, int place);
// With the first card up.
SecondCardResults secondCardResults(const Solver& solver, const Table& table);

}  // namespace shinkei
