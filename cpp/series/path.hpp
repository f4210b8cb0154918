#pragma once

#include <optional>
#include <vector>

#include "rules/game.hpp"
#include "series/sitting.hpp"

// A small child's games, one after another.
namespace shinkei {

struct PathGame {
  int cards = 0;
  int turns = 0;
  bool finished = true;
};

// The size of the next game, after these, oldest first. It begins at four cards, grows a step when
// the child copes and eases a step after a struggle. A size that was a struggle last time comes
// back only after two good games running.
int nextCardsAfter(const std::vector<PathGame>& games, int mostCards);

// The next game, of a deck with so many pictures. The child sits first, and only the games that she
// played alone decide its size. A grown-up who has joined her is evenly matched.
Plan nextOnPath(Sitting sitting, int pictures);

// The number of the picture that a game gives: of those that are not yet owned, or else of all, the
// one that was paired last. Nothing, if none was paired.
std::optional<int> stickerOf(const Game& game, const std::vector<int>& owned);

}  // namespace shinkei
