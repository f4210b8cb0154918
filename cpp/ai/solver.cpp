#include "ai/solver.hpp"

#include <algorithm>
#include <array>
#include <cassert>

#include "ai/numbering.hpp"
#include "ai/second_card.hpp"

namespace shinkei {
namespace {

using numbering::numberOf;
using numbering::positionsOf;

// Where a row's share is, from the first of its results.
constexpr int kShare = -1;

// Stands in for the row of a move that is not on offer.
constexpr std::array<double, kMostPairs / 2 + 2> kLosses{};

}  // namespace

void Solver::aimAt(DeckShape deck) {
  assert(deck.pairs() <= kMostPairs);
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
  const Block& block = solvedBlock(position.shape());
  const int column = moversPairs - block.lowestScore;
  if (column < 0) return 0;
  if (column >= block.scores) return 1;
  return block.rows[block.offsetOf(numberOf(position)) + column];
}

double Solver::lead(Position position) const {
  const Block& block = solvedBlock(position.shape());
  return position.shape().pairs() *
         (2 * block.rows[block.offsetOf(numberOf(position)) + kShare] - 1);
}

void Solver::openBlock() {
  const int taken = deck_.pairs() - shape_.pairs();
  const int half = deck_.pairs() / 2;
  Block& block = blocks_[slotOf(shape_)];
  block.lowestScore = std::max(0, taken - half);
  block.scores = std::min(taken, half) - block.lowestScore + 1;
  const int size = positionsOf(shape_) * block.width();
  block.rows = std::vector<double>(size);
  handOvers_ = std::vector<double>(size);
  position_ = Position::allSeen(shape_);
  onePair_ = 1.0 / std::max(1, shape_.pairs());
}

// A pair turns a four into a two or removes a two, so this order solves what follows it first.
void Solver::closeBlock() {
  number_ = 0;
  shape_ = shape_.groups() < deck_.groups() ? DeckShape{shape_.fours, shape_.twos + 1}
                                            : DeckShape{shape_.fours + 1, 0};
  handOvers_ = std::vector<double>();
}

// Solves position_ for its share and all its scores at once. When the turn passes the scores swap,
// so the opponent's results are read backwards.
void Solver::solveNext() {
  assert(numberOf(position_) == number_);
  Block& block = blocks_[slotOf(shape_)];
  const int scores = block.scores;
  const int last = scores - 1;
  double* row = &block.rows[block.offsetOf(number_)];
  double* handOver = &handOvers_[block.offsetOf(number_)];
  row[scores] = 1;
  if (shape_.pairs() == 0) {
    std::fill_n(row, scores, 0.5);
    return;
  }

  const AfterPair notOnOffer = {0, kLosses.data()};
  const int unseen = position_.unseenCards();
  const double perSecondCard = unseen > 1 ? 1.0 / (unseen - 1) : 0;
  for (const Kind kind : kKindsWithUnseen) {
    const int cards = position_.unseenCards(kind);
    if (cards == 0) continue;
    const SecondCard second = SecondCard::afterUnseen(position_, kind);
    const int shown = block.offsetOf(numberOf(second.afterStall()));
    const double* opponent = &block.rows[shown];
    const AfterPair match =
        second.canMatch() ? afterPair(second.afterMatch(), block.lowestScore) : notOnOffer;
    const bool canBeLucky = second.partners() > 0;
    const AfterPair lucky =
        canBeLucky ? afterPair(second.afterLuck(), block.lowestScore) : notOnOffer;
    // SecondCard::explore in one step. The shared sum counts a partner as a miss like any other
    // card, and `unlucky` takes that back.
    const double* anySecond = &handOvers_[shown];
    const double* unlucky =
        canBeLucky ? &block.rows[block.offsetOf(numberOf(second.partnerShown()))] : opponent;

    const double chance = static_cast<double>(cards) / unseen;
    const double canStall = second.canStall() ? 1 : 0;
    const double misses = second.misses();
    const double partners = second.partners();
    const auto addFirstCard = [&](int ours, int theirs, double ifMatched, double ifLucky) {
      const double stall = canStall * (1 - opponent[theirs]);
      const double explore =
          (misses - anySecond[ours] + partners * (unlucky[theirs] + ifLucky)) * perSecondCard;
      const double ifMissed = std::max(stall, explore);
      row[ours] += chance * std::max(ifMatched, ifMissed);
      handOver[ours] += cards * opponent[theirs];
    };
    addFirstCard(kShare, kShare, match.share, lucky.share);
    for (int i = 0; i < scores; ++i) addFirstCard(i, last - i, match.results[i], lucky.results[i]);
  }

  for (const Kind kind : kKindsWithPair) {
    if (position_.count(kind) == 0) continue;
    const AfterPair pair = afterPair(position_.take(kind), block.lowestScore);
    row[kShare] = std::max(row[kShare], pair.share);
    for (int i = 0; i < scores; ++i) row[i] = std::max(row[i], pair.results[i]);
  }
}

int Solver::slotOf(DeckShape shape) const {
  return shape.fours * (deck_.groups() + 1) + shape.twos;
}

const Solver::Block& Solver::solvedBlock(DeckShape shape) const {
  assert(solved_ == total_ && shape.fours <= deck_.fours && shape.groups() <= deck_.groups());
  return blocks_[slotOf(shape)];
}

Solver::AfterPair Solver::afterPair(Position position, int lowestScore) const {
  const Block& block = blocks_[slotOf(position.shape())];
  const double* row = &block.rows[block.offsetOf(numberOf(position))];
  return {onePair_ + (1 - onePair_) * row[kShare], row + lowestScore + 1 - block.lowestScore};
}

}  // namespace shinkei
