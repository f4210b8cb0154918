#pragma once

#include <optional>
#include <string>
#include <vector>

#include "review/progress.hpp"
#include "series/series.hpp"

// People who sit down to a run of games, at one table or in a room. Each game's setup follows from
// what they asked for, who is seated now, how strong they are and how the games have gone.
namespace shinkei {

struct Help {
  int tries = 1;
  bool again = true;

  bool operator==(const Help&) const = default;
};

struct Sitter {
  std::string id;
  Player player = Player::human;
  bool isJustRight = false;        // A computer, of the first person's rank.
  Help help = {};                  // As it was set by hand.
  Progress progress = Progress();  // A person's.
};

struct Sitting {
  Setup asked;  // Its players and their help give way to the sitters'.
  std::vector<Sitter> sitters;
  bool evensUp = false;
  std::vector<Played> games;
  int since = 0;  // The games before this one count for wins alone: the wishes were others then.
};

struct Plan {
  Setup setup;
  // The people whose age evening up has to be told. Until then everyone keeps the help they had.
  std::vector<int> strangers;
  bool enough = true;  // False when evening up begins, and finds that nothing will do.
  // The seat whose help is not what it was in the last game, and what it was.
  std::optional<int> changed;
  Help before;
};

Plan nextGame(const Sitting& sitting);

}  // namespace shinkei
