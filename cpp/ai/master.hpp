#pragma once

#include "ai/solver.hpp"
#include "rules/random.hpp"
#include "rules/table.hpp"

namespace shinkei {

// The optimal pick in a two-seat game whose deck the solver has solved.
int pickToWin(const Table& table, const Solver& solver, const Random& mind);

// The pick that makes par when playing alone.
int pickForPar(const Table& table, const Random& mind);

}  // namespace shinkei
