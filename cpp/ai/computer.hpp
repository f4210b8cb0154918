#pragma once

#include <cstdint>

#include "ai/solver.hpp"
#include "rules/random.hpp"
#include "rules/table.hpp"

namespace shinkei {

// The source of one seat's whims and lapses, which makes its play repeatable from the deal number.
inline Random mindOf(std::uint32_t deal, int seat) { return Random(deal).fork(seat); }

bool needsSolver(const Setup& setup);

// The pick of the computer whose turn it is.
int computerPick(const Table& table, const Solver& solver, const Random& mind);

}  // namespace shinkei
