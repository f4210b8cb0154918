#pragma once

#include <vector>

#include "ai/position.hpp"

namespace shinkei {

// The exact result and expected lead of every position of a two-player game between perfect
// memories, worked out backwards from the empty board, a slice at a time. docs/opponents.md states
// the model.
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
  // The lead that the same player can expect on the pairs still left, if both play for pairs.
  [[nodiscard]] double lead(Position position) const;

 private:
  // The positions of one shape, by their numbers. Each has a row:
  //
  //   share | result at lowestScore, lowestScore + 1, ... | 1
  //
  // The share is the mover's part of the pairs left when both play for pairs. There is a result for
  // each score of the mover's at which the game is undecided; the opponent holds the rest of the
  // pairs taken. The last 1 is for the winning score that one more pair may reach.
  struct Block {
    int lowestScore = 0;
    int scores = 0;
    std::vector<double> rows;

    [[nodiscard]] int width() const { return scores + 2; }
    // Where the results of a position begin. Its share is just before.
    [[nodiscard]] int offsetOf(int number) const { return number * width() + 1; }
  };

  // A position that a pair leads to. Its results line up with the scores before that pair.
  struct AfterPair {
    double share;
    const double* results;
  };

  void openBlock();
  void solveNext();
  void closeBlock();
  [[nodiscard]] int slotOf(DeckShape shape) const;
  [[nodiscard]] const Block& solvedBlock(DeckShape shape) const;
  [[nodiscard]] AfterPair afterPair(Position position, int lowestScore) const;

  DeckShape deck_;
  int total_ = 0;
  int solved_ = 0;
  std::vector<Block> blocks_;

  // Where the work stands.
  DeckShape shape_;
  Position position_ = Position::allSeen({});
  int number_ = 0;
  double onePair_ = 0;  // As a share of the open block's pairs.
  // For each position of the open block, a row like its own: what the opponent gets after one more
  // card is seen, summed over the unseen cards. Every first card that leads there shares this sum.
  std::vector<double> handOvers_;
};

}  // namespace shinkei
