#pragma once

#include <optional>
#include <string_view>

#include "ai/memory.hpp"
#include "rules/setup.hpp"

namespace shinkei {

// The ranks below the Master, as steps from 0 (10kyu) to 18 (9dan).
inline constexpr int kRankSteps =
    static_cast<int>(Player::dan9) - static_cast<int>(Player::kyu10) + 1;

constexpr Player rankAt(int step) {
  return static_cast<Player>(static_cast<int>(Player::kyu10) + step);
}

constexpr int stepOf(Player rank) { return static_cast<int>(rank) - static_cast<int>(rankAt(0)); }

// The rank that people of an age are guessed to have: "small-child", "child" or "adult".
std::optional<Player> rankForAge(std::string_view age);

// Of any computer.
Memory memoryOf(Player player);

}  // namespace shinkei
