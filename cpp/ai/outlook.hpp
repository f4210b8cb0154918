#pragma once

#include "ai/solver.hpp"
#include "rules/table.hpp"

// What the solved game says about a real two-seat table, from the mover's side.
namespace shinkei {

// Results closer than this differ by rounding alone.
inline constexpr double kRounding = 1e-12;
inline constexpr double kNotOnOffer = -1;

struct SecondCardResults {
  double match = kNotOnOffer;    // A seen card that pairs with the first.
  double explore = kNotOnOffer;  // An unseen card.
  double stall = kNotOnOffer;    // A seen card that does not pair, which gives nothing away.
};

// Before the first card of a turn.
double resultOfBestPlay(const Solver& solver, const Table& table);
// Before the first card: after taking the seen card at `place` with a seen partner.
double resultOfPair(const Solver& solver, const Table& table, int place);
// With the first card up.
SecondCardResults secondCardResults(const Solver& solver, const Table& table);

}  // namespace shinkei
