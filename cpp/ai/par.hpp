#pragma once

#include <vector>

#include "ai/position.hpp"

namespace shinkei {

// The least expected number of turns in which one player with perfect memory clears the board. It
// works out only the positions that it is asked about, and those that they lead to.
class Par {
 public:
  explicit Par(DeckShape deck);

  double turnsFrom(Position position) { return position.shape().pairs() + missesFrom(position); }

  // As the goal of a second card, counted in misses.
  double afterPair(Position position) { return missesFrom(position); }
  double afterMiss(Position position) { return 1 + missesFrom(position); }

 private:
  double missesFrom(Position position);

  int twosSpreads_;
  std::vector<double> misses_;
};

// Of a whole deck.
double par(DeckShape deck);

}  // namespace shinkei
