#pragma once

#include <vector>

#include "rules/game.hpp"

namespace shinkei {

struct PairMisses {
  int number = 0;  // As Card::rank.
  int misses = 0;  // The misses that one of its cards was part of.

  bool operator==(const PairMisses&) const = default;
};

// Every number that was dealt, most missed first, and the lower first among equals.
std::vector<PairMisses> pairsByMisses(const Game& game, const std::vector<Card>& deck);

}  // namespace shinkei
