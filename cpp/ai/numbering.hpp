#pragma once

#include <array>

#include "ai/position.hpp"

// Numbers the positions of one shape from 0 with no gaps, so that they index a plain array.
//
// Take the groups of one size, and let t(s) be how many have at most s cards seen. These running
// totals never fall, and the combinatorial number system ranks such a series as the sum of
// C(t(s) + s, s + 1). Two groups of two cards, for example:
//
//   cards seen   2,2   1,2   0,2   1,1   0,1   0,0
//   t(0), t(1)   0,0   0,1   1,1   0,2   1,2   2,2
//   number        0     1     2     3     4     5
//
// A position's number has two such digits, the fours' and then the twos'. Seeing one more card
// lowers one total and so the number: counting upwards meets a position after all it can become.
namespace shinkei::numbering {

// kSpreads[bins][n] is C(n + bins - 1, bins): the ways to spread n - 1 groups over bins + 1 kinds.
inline constexpr auto kSpreads = [] {
  std::array<std::array<int, kMostPairs + 2>, 5> spreads{};
  for (int n = 1; n < kMostPairs + 2; ++n) {
    spreads[0][n] = 1;
    for (int bins = 1; bins < 5; ++bins) {
      spreads[bins][n] = spreads[bins][n - 1] + spreads[bins - 1][n];
    }
  }
  return spreads;
}();

// The ways for this many groups to have up to `mostSeen` cards seen each.
constexpr int spreadsOf(int mostSeen, int groups) { return kSpreads[mostSeen][groups + 1]; }

constexpr int positionsOf(DeckShape shape) {
  return spreadsOf(4, shape.fours) * spreadsOf(2, shape.twos);
}

// The digit of the groups of one size.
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
