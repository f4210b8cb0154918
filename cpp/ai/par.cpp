#include "ai/par.hpp"

#include "ai/numbering.hpp"
#include "ai/second_card.hpp"

namespace shinkei {
namespace {

constexpr double kUnknown = -1;

}  // namespace

Par::Par(DeckShape deck)
    : twosSpreads_(numbering::spreadsOf(2, deck.groups())),
      misses_(static_cast<std::size_t>(numbering::spreadsOf(3, deck.fours)) * twosSpreads_,
              kUnknown) {}

// Every pair costs one turn, so only the misses vary. They are fewest when the player always starts
// a turn with an unseen card, takes its match if that is known, and keeps known pairs for the end:
// while two cards of a four lie known, turning either of the others cannot miss.
double Par::missesFrom(Position position) {
  // A known pair that can no longer save a miss is as good as taken.
  for (const Kind kind : {Kind{4, 4}, Kind{4, 3}, Kind{2, 2}}) {
    while (position.count(kind) > 0) position = position.take(kind);
  }
  // That leaves no two with both cards seen and no four with over two, so the last running total
  // of each size is its number of groups, and one array serves every shape.
  int fours = 0;
  for (int seen = 0; seen < 3; ++seen) {
    fours += numbering::kSpreads[seen + 1][position.seenAtMost({4, seen})];
  }
  double& misses = misses_[fours * twosSpreads_ + numbering::numberAmong(position, 2)];
  if (misses == kUnknown) {
    misses = overUnseenFirstCards(position, [&](const SecondCard& second) {
      return second.canMatch() ? afterPair(second.afterMatch()) : second.explore(*this);
    });
  }
  return misses;
}

double par(DeckShape deck) { return Par(deck).turnsFrom(Position::unseen(deck)); }

}  // namespace shinkei
