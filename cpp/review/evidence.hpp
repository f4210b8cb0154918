#pragma once

#include <cstdint>
#include <vector>

#include "rules/deck.hpp"
#include "rules/game.hpp"

// What one game shows of how well the people in it know each row of its deck.
namespace shinkei {

enum class Knowledge : std::uint8_t { known, hard, unproven };

struct RowEvidence {
  int number = 0;  // As Card::rank.
  Knowledge verdict = Knowledge::unproven;
  int misses = 0;
  Rows mistakenFor = {};  // NOLINT(readability-redundant-member-init): it may be left out.

  bool operator==(const RowEvidence&) const = default;
};

// Every number that was dealt, most missed first, and the lower first among equals.
//
// Face up, a wrong pair makes both of its rows hard. A row paired without one is known, unless it
// was one of the last two. Face down, a miss says more about places than about words: it counts
// only for a first card whose match had been shown, and every row stays unproven.
std::vector<RowEvidence> evidenceOf(const Game& game, const std::vector<Card>& deck);

}  // namespace shinkei
