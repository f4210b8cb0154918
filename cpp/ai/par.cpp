#include "ai/par.hpp"

#include <vector>

#include "ai/numbering.hpp"

namespace shinkei {
namespace {

// Every pair costs one turn, so only the misses vary. They are fewest when the player always starts
// a turn with an unseen card, takes its match if that is known, and keeps known pairs for the end:
// while two cards of a four lie known, turning either of the others cannot miss.
class Misses {
 public:
  explicit Misses(DeckShape deck)
      : twosSpreads_(numbering::spreadsOf(2, deck.groups())),
        known_(static_cast<std::size_t>(numbering::spreadsOf(3, deck.fours)) * twosSpreads_, -1) {}

  double from(Position position) {
    // A known pair that can no longer save a miss is as good as taken.
    for (const Kind kind : {Kind{4, 3}, Kind{2, 2}}) {
      if (position.count(kind) > 0) position = position.take(kind);
    }
    double& misses = known_[slotOf(position)];
    if (misses < 0) misses = overFirstCards(position);
    return misses;
  }

 private:
  double overFirstCards(Position position) {
    double misses = 0;
    for (const Kind kind : kKindsWithUnseen) {
      const int cards = position.unseenCards(kind);
      if (cards == 0) continue;
      const Position shown = position.reveal(kind);
      const Kind first = kind.revealed();
      misses += cards * (kind.seen > 0 ? from(shown.take(first)) : overSecondCards(shown, first)) /
                position.unseenCards();
    }
    return misses;
  }

  double overSecondCards(Position position, Kind first) {
    double misses = first.unseen() * from(position.reveal(first).take(first.revealed()));
    for (const Kind kind : kKindsWithUnseen) {
      const int cards = position.unseenMisses(kind, first);
      if (cards > 0) misses += cards * (1 + from(position.reveal(kind)));
    }
    return misses / position.unseenCards();
  }

  // With those pairs taken, no group has more than two cards seen, which makes the numbers small.
  [[nodiscard]] int slotOf(Position position) const {
    int fours = 0;
    for (int seen = 0; seen < 3; ++seen) {
      fours += numbering::kSpreads[seen + 1][position.seenAtMost({4, seen})];
    }
    return fours * twosSpreads_ + numbering::numberAmong(position, 2);
  }

  int twosSpreads_;
  std::vector<double> known_;
};

}  // namespace

double par(DeckShape deck) { return deck.pairs() + Misses(deck).from(Position::unseen(deck)); }

}  // namespace shinkei
