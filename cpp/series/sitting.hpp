#pragma once

#include <array>
#include <optional>
#include <vector>

#include "ai/handicap.hpp"
#include "review/progress.hpp"
#include "rules/game.hpp"
#include "session/deal.hpp"

// People who sit down to a run of games. Each game's setup follows from what they asked for, how
// strong they are and how the games have gone.
namespace shinkei {

// The games so far.
struct Score {
  Tally all;
  Tally lately;  // Since the handicap last changed.
  std::optional<Setup> last;

  // A game that is unfinished, or was a retry, changes nothing.
  void add(const Game& game, Deal::Origin origin);
};

struct Sitter {
  bool isJustRight = false;  // A computer, of the first person's rank.
  Progress progress;         // A person's.
};

struct Sitting {
  Setup asked;
  std::array<Sitter, kMostSeats> sitters;
  bool evensUp = false;
  Score score;
};

struct Plan {
  Setup setup;
  // The people whose age evening up has to be told. Until then it gives no handicap.
  std::vector<int> strangers;
  bool enough = true;          // False when evening up begins, and finds that nothing will do.
  std::optional<int> changed;  // The seat whose handicap is not what it was in the last game.
};

Plan nextGame(const Sitting& sitting);

}  // namespace shinkei
