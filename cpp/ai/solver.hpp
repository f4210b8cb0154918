#pragma once

#include <vector>

#include "ai/position.hpp"

namespace shinkei {

// The exact result of every position of a two-player game between perfect memories, worked out
// backwards from the empty board, a slice at a time. docs/opponents.md states the model.
class Solver {
 public:
  // Starts on a deck and drops any other. Work already done on the same deck is kept.
  void aimAt(DeckShape deck);
  // Solves at most this many more positions.
  void work(int positions);
  void solve(DeckShape deck);

  // From 0 to exactly 1, when the deck is solved.
  [[nodiscard]] double progressOn(DeckShape deck) const;
  // For the player about to start a turn, who holds this many pairs: 1 is a win, ½ a draw.
  [[nodiscard]] double result(Position position, int moversPairs) const;

 private:
  // The positions of one shape. Each has a row with a result for every score at which the game is
  // undecided, lowest first, and then a 1 for the winning score that one more pair may reach.
  struct Block {
    int lowestScore = 0;
    int scores = 0;
    std::vector<double> rows;
  };

  void openBlock();
  void solveNext();
  void closeBlock();
  [[nodiscard]] int slotOf(DeckShape shape) const;
  [[nodiscard]] const double* rowAfterPair(Position position, int lowestScore) const;

  DeckShape deck_;
  int total_ = 0;
  int solved_ = 0;
  std::vector<Block> blocks_;

  // Where the work stands.
  DeckShape shape_;
  Position position_ = Position::allSeen({});
  int number_ = 0;
  // For each position of the open block: the opponent's results after one more card is seen, summed
  // over the unseen cards. Every first card that leads to the position shares this sum.
  std::vector<double> handOvers_;
};

}  // namespace shinkei
