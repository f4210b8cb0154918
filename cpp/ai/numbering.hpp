#pragma once

#include <array>

#include "ai/position.hpp"
#include "rules/card.hpp"

// Numbers the positions of one shape from 0 with no gaps, so that they index a plain array. Seeing
// one more card always lowers the number. (This is the combinatorial number system, applied to the
// running totals of the kinds.)
namespace shinkei::numbering {

// kSpreads[bins][groups + 1]: the ways to spread that many groups over bins + 1 kinds.
inline constexpr auto kSpreads = [] {
  std::array<std::array<int, kGroups + 2>, 5> spreads{};
  for (int n = 1; n < kGroups + 2; ++n) {
    spreads[0][n] = 1;
    for (int bins = 1; bins < 5; ++bins) {
      spreads[bins][n] = spreads[bins][n - 1] + spreads[bins - 1][n];
    }
  }
  return spreads;
}();

constexpr int spreadsOf(int size, int groups) { return kSpreads[size][groups + 1]; }

constexpr int positionsOf(DeckShape shape) {
  return spreadsOf(4, shape.fours) * spreadsOf(2, shape.twos);
}

constexpr int numberAmong(Position position, int size) {
  int number = 0;
  for (int seen = 0; seen < size; ++seen) {
    number += kSpreads[seen + 1][position.seenAtMost({size, seen})];
  }
  return number;
}

constexpr int numberOf(Position position) {
  return numberAmong(position, 4) * spreadsOf(2, position.shape().twos) + numberAmong(position, 2);
}

// The position with the next number, counting like an odometer. The first is Position::allSeen.
constexpr Position after(Position position) {
  for (int size = 2; size <= 4; size += 2) {
    int seen = 1;
    while (seen <= size && position.count({size, seen}) == 0) ++seen;
    const Kind gathered = {size, seen - 1};
    for (int n = position.count({size, 0}); n > 0; --n) {
      position = position.with({size, 0}, gathered);
    }
    if (seen <= size) return position.with({size, seen}, gathered);
  }
  return position;
}

}  // namespace shinkei::numbering
