#include "session/misses.hpp"

#include <algorithm>

#include "rules/deck.hpp"

namespace shinkei {

std::vector<PairMisses> pairsByMisses(const Game& game, const std::vector<Card>& deck) {
  constexpr int kNotDealt = -1;
  std::vector<int> misses(kMostRows + 1, kNotDealt);
  for (const Card card : deck) misses[card.rank] = 0;

  Game replay = game.rewound();
  for (const Move& move : game.moves()) {
    replay.play(move);
    if (replay.phase() != Phase::miss) continue;
    const int first = deck[*replay.table().first].rank;
    const int second = deck[*replay.table().second].rank;
    ++misses[first];
    if (second != first) ++misses[second];
  }

  std::vector<PairMisses> pairs;
  for (int number = 0; number <= kMostRows; ++number) {
    if (misses[number] == kNotDealt) continue;
    const auto isMissedLess = [&](PairMisses pair) { return pair.misses < misses[number]; };
    pairs.insert(std::find_if(pairs.begin(), pairs.end(), isMissedLess), {number, misses[number]});
  }
  return pairs;
}

}  // namespace shinkei
