#pragma once

#include <array>
#include <cstdint>

#include "ai/memory.hpp"
#include "rules/random.hpp"
#include "rules/setup.hpp"

namespace shinkei {

using Memories = std::array<Memory, kMostSeats>;
using Scores = std::array<int, kMostSeats>;

// The scores of one random game between these memories. It is Game and pickFromMemory in bit masks,
// with no clock, events or history, because choosing a handicap takes thousands of games.
Scores rehearse(const Setup& setup, const Memories& memories, int firstSeat, Random& dice);

}  // namespace shinkei
