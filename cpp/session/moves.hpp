#pragma once

#include <optional>
#include <vector>

#include "rules/game.hpp"

// A game's moves as they are written down, and how they are played again. A save, a replay code and
// a hand-in differ only in how they spell them, and the last two share their digits with a room.
namespace shinkei {

// Between two moves: 31 years, so that sums stay far from overflow.
inline constexpr Millis kLongestWait = 1'000'000'000'000;

// A move, timed from the one before.
struct TimedMove {
  Millis wait = 0;
  std::optional<int> place;
  bool withdraws = false;
};

using Timeline = std::vector<TimedMove>;

Timeline stepsOf(const Game& game);
// Only the cards that were picked.
std::vector<int> picksOf(const Game& game);

// Each says whether every move was legal, and leaves no events.
bool replay(Game& game, const Timeline& steps);
// With no waits, and every miss but the last dismissed.
bool replay(Game& game, const std::vector<int>& picks);

// Lets any time limit run out, and says whether the game is then over.
bool runOut(Game& game);

}  // namespace shinkei
