#pragma once

#include <algorithm>
#include <vector>

#include "rules/random.hpp"
#include "rules/table.hpp"

namespace shinkei {

// How well a computer remembers. Each showing of a card is kept for a random number of picks
// between the two spans, and longer each time the card is shown again.
struct Memory {
  int shortestSpan = 0;
  int longestSpan = 0;
  int mixUpPercent = 0;  // How often it reaches for a card it remembers and takes a neighbour.

  // For how many picks one showing of a card is kept.
  int span(int timesShown, Random& dice) const {
    const int once = shortestSpan + dice.below(longestSpan - shortestSpan + 1);
    // Half as long again when shown twice, twice as long from then on.
    return once * std::min(timesShown + 1, 4) / 2;
  }
};

inline constexpr Memory kPerfectMemory = {1 << 20, 1 << 20, 0};

// Takes any pair it remembers, and otherwise turns cards that it does not remember. What is
// remembered follows from the table and `mind`, so there is no state to save.
int pickFromMemory(const Table& table, const Memory& memory, const Random& mind);

// The same play, for a mind that keeps track of what it remembers in some other way.
int pickRemembering(const Table& table, const std::vector<int>& remembered, int mixUpPercent,
                    Random& dice);

// A player's dice for the pick at hand.
inline Random diceFor(const Table& table, const Random& mind) {
  return mind.fork(0).fork(table.picks);
}

}  // namespace shinkei
