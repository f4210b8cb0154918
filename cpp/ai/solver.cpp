#include "ai/solver.hpp"

#include <algorithm>
#include <array>

#include "ai/numbering.hpp"

namespace shinkei {
namespace {

using numbering::numberOf;
using numbering::positionsOf;

// Stands in for the row of a move that is not on offer.
constexpr std::array<double, kGroups / 2 + 2> kLosses{};

}  // namespace

void Solver::aimAt(DeckShape deck) {
  if (deck == deck_) return;
  *this = {};
  deck_ = deck;
  blocks_ = std::vector<Block>(slotOf({deck.fours + 1, 0}));
  for (int fours = 0; fours <= deck.fours; ++fours) {
    for (int twos = 0; fours + twos <= deck.groups(); ++twos) total_ += positionsOf({fours, twos});
  }
}

void Solver::work(int positions) {
  for (; positions > 0 && solved_ < total_; --positions) {
    if (number_ == 0) openBlock();
    solveNext();
    ++solved_;
    position_ = numbering::after(position_);
    if (++number_ == positionsOf(shape_)) closeBlock();
  }
}

void Solver::solve(DeckShape deck) {
  aimAt(deck);
  work(total_);
}

double Solver::progressOn(DeckShape deck) const {
  return deck == deck_ ? static_cast<double>(solved_) / total_ : 0;
}

double Solver::result(Position position, int moversPairs) const {
  const Block& block = blocks_[slotOf(position.shape())];
  const int column = moversPairs - block.lowestScore;
  if (column < 0) return 0;
  if (column >= block.scores) return 1;
  return block.rows[numberOf(position) * (block.scores + 1) + column];
}

void Solver::openBlock() {
  const int taken = deck_.pairs() - shape_.pairs();
  const int half = deck_.pairs() / 2;
  Block& block = blocks_[slotOf(shape_)];
  block.lowestScore = std::max(0, taken - half);
  block.scores = std::min(taken, half) - block.lowestScore + 1;
  const int size = positionsOf(shape_) * (block.scores + 1);
  block.rows = std::vector<double>(size);
  handOvers_ = std::vector<double>(size);
  position_ = Position::allSeen(shape_);
}

// A pair turns a four into a two or removes a two, so this order solves what follows it first.
void Solver::closeBlock() {
  number_ = 0;
  shape_ = shape_.groups() < deck_.groups() ? DeckShape{shape_.fours, shape_.twos + 1}
                                            : DeckShape{shape_.fours + 1, 0};
  handOvers_ = std::vector<double>();
}

// Solves position_ for all scores at once. When the turn passes the scores swap, so the opponent's
// row is read backwards.
void Solver::solveNext() {
  Block& block = blocks_[slotOf(shape_)];
  const int scores = block.scores;
  const int last = scores - 1;
  const auto offsetOf = [&](Position position) { return numberOf(position) * (scores + 1); };
  const int offset = number_ * (scores + 1);
  double* row = &block.rows[offset];
  double* handOver = &handOvers_[offset];
  row[scores] = 1;
  if (shape_.pairs() == 0) std::fill_n(row, scores, 0.5);

  const int unseen = position_.unseenCards();
  const int seen = 2 * shape_.pairs() - unseen;
  const double perSecondCard = unseen > 1 ? 1.0 / (unseen - 1) : 0;
  for (const Kind kind : kKindsWithUnseen) {
    const int cards = position_.unseenCards(kind);
    if (cards == 0) continue;
    const Kind first = kind.revealed();
    const Position shown = position_.reveal(kind);
    const int partners = first.unseen();
    const Position bothShown = partners > 0 ? shown.reveal(first) : shown;

    const double* opponent = &block.rows[offsetOf(shown)];
    const double* anySecond = &handOvers_[offsetOf(shown)];
    const double* match =
        kind.seen > 0 ? rowAfterPair(shown.take(first), block.lowestScore) : kLosses.data();
    const double* lucky = partners > 0
                              ? rowAfterPair(bothShown.take(first.revealed()), block.lowestScore)
                              : kLosses.data();
    // The shared sum counts a lucky second card as a miss; this row takes that back.
    const double* unlucky = partners > 0 ? &block.rows[offsetOf(bothShown)] : kLosses.data();
    const double canStall = seen > kind.seen ? 1 : 0;
    const double misses = unseen - 1 - partners;
    const double chance = static_cast<double>(cards) / unseen;

    for (int i = 0; i < scores; ++i) {
      const double stall = canStall * (1 - opponent[last - i]);
      const double explore =
          (misses - anySecond[i] + partners * (unlucky[last - i] + lucky[i])) * perSecondCard;
      row[i] += chance * std::max(match[i], std::max(stall, explore));
      handOver[i] += cards * opponent[last - i];
    }
  }

  for (const Kind kind : kKindsWithPair) {
    if (position_.count(kind) == 0) continue;
    const double* pair = rowAfterPair(position_.take(kind), block.lowestScore);
    for (int i = 0; i < scores; ++i) row[i] = std::max(row[i], pair[i]);
  }
}

int Solver::slotOf(DeckShape shape) const {
  return shape.fours * (deck_.groups() + 1) + shape.twos;
}

// The row of `position`, lined up with the scores that the mover had before taking a pair.
const double* Solver::rowAfterPair(Position position, int lowestScore) const {
  const Block& block = blocks_[slotOf(position.shape())];
  return &block.rows[numberOf(position) * (block.scores + 1) + lowestScore + 1 - block.lowestScore];
}

}  // namespace shinkei
