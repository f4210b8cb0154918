#pragma once

#include <algorithm>
#include <limits>

#include "ai/position.hpp"

namespace shinkei {

inline constexpr double kNotOnOffer = -std::numeric_limits<double>::infinity();

// What each way to finish a turn is worth to the mover.
struct SecondCardResults {
  double match = kNotOnOffer;    // A seen card that pairs with the first.
  double explore = kNotOnOffer;  // An unseen card.
  double stall = kNotOnOffer;    // A seen card that does not pair, which gives nothing away.

  [[nodiscard]] constexpr double best() const { return std::max({match, explore, stall}); }
};

// The model of a turn's second card: what is on offer, where it leads and how likely that is.
// Whatever is played for comes in as a `goal`, whose afterPair(position) and afterMiss(position)
// say what it is worth to the mover to end the turn in that way and leave that position.
class SecondCard {
 public:
  // `position` counts the first card, now of kind `first`, as seen.
  constexpr SecondCard(Position position, Kind first)
      : SecondCard(position, first, position.unseenCards(), position.seenCards()) {}
  // Once an unseen card of `kind` has begun a turn in `position`.
  static constexpr SecondCard afterUnseen(Position position, Kind kind) {
    return {position.reveal(kind), kind.revealed(), position.unseenCards() - 1,
            position.seenCards() + 1};
  }

  [[nodiscard]] constexpr bool canMatch() const { return first_.seen >= 2; }
  [[nodiscard]] constexpr Position afterMatch() const { return position_.take(first_); }

  [[nodiscard]] constexpr bool canStall() const { return seen_ > first_.seen; }
  [[nodiscard]] constexpr Position afterStall() const { return position_; }

  // The unseen cards that pair with the first, and those that do not.
  [[nodiscard]] constexpr int partners() const { return first_.unseen(); }
  [[nodiscard]] constexpr int misses() const { return unseen_ - partners(); }
  [[nodiscard]] constexpr Position partnerShown() const { return position_.reveal(first_); }
  [[nodiscard]] constexpr Position afterLuck() const {
    return partnerShown().take(first_.revealed());
  }

  // The average over the unseen cards, of which there must be one.
  template <typename Goal>
  [[nodiscard]] double explore(Goal& goal) const {
    double sum = partners() > 0 ? partners() * goal.afterPair(afterLuck()) : 0;
    for (const Kind kind : kKindsWithUnseen) {
      const int cards = position_.unseenMisses(kind, first_);
      if (cards > 0) sum += cards * goal.afterMiss(position_.reveal(kind));
    }
    return sum / unseen_;
  }

  template <typename Goal>
  [[nodiscard]] SecondCardResults results(Goal& goal) const {
    SecondCardResults results;
    if (canMatch()) results.match = goal.afterPair(afterMatch());
    if (unseen_ > 0) results.explore = explore(goal);
    if (canStall()) results.stall = goal.afterMiss(afterStall());
    return results;
  }

 private:
  constexpr SecondCard(Position position, Kind first, int unseen, int seen)
      : position_(position), first_(first), unseen_(unseen), seen_(seen) {}

  Position position_;
  Kind first_;
  int unseen_;
  int seen_;
};

// The average of worth(SecondCard) over the unseen cards that could begin a turn, or 0 with none.
template <typename Worth>
double overUnseenFirstCards(Position position, const Worth& worth) {
  double average = 0;
  for (const Kind kind : kKindsWithUnseen) {
    const int cards = position.unseenCards(kind);
    if (cards == 0) continue;
    average += cards * worth(SecondCard::afterUnseen(position, kind)) / position.unseenCards();
  }
  return average;
}

}  // namespace shinkei
