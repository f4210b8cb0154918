// The yardstick of `npm run bench`: the 54-card game by a plain recursion over a hash map. Prints
// the milliseconds it took and the first player's result.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <unordered_map>

#include "ai/position.hpp"

using namespace shinkei;

namespace {

class Recursion {
 public:
  double result(Position position, int lead) {
    const int pairsLeft = position.shape().pairs();
    if (std::abs(lead) > pairsLeft) return lead > 0 ? 1 : 0;
    if (pairsLeft == 0) return 0.5;
    const Key key = {position.key(), lead};
    if (const auto found = known_.find(key); found != known_.end()) return found->second;

    double best = 0;
    for (const Kind kind : kKindsWithUnseen) {
      const int cards = position.unseenCards(kind);
      if (cards == 0) continue;
      best += cards * afterFirstCard(position.reveal(kind), kind.revealed(), lead) /
              position.unseenCards();
    }
    for (const Kind kind : kKindsWithPair) {
      if (position.count(kind) > 0) best = std::max(best, result(position.take(kind), lead + 1));
    }
    return known_[key] = best;
  }

 private:
  using Key = std::pair<std::uint64_t, int>;
  struct Hash {
    std::size_t operator()(const Key& key) const noexcept { return key.first * 61 + key.second; }
  };

  double afterFirstCard(Position position, Kind first, int lead) {
    double best = first.seen >= 2 ? result(position.take(first), lead + 1) : 0;
    if (position.seenCards() > first.seen) best = std::max(best, 1 - result(position, -lead));
    if (position.unseenCards() == 0) return best;

    double sum = 0;
    if (first.unseen() > 0) {
      sum = first.unseen() * result(position.reveal(first).take(first.revealed()), lead + 1);
    }
    for (const Kind kind : kKindsWithUnseen) {
      const int cards = position.unseenMisses(kind, first);
      if (cards > 0) sum += cards * (1 - result(position.reveal(kind), -lead));
    }
    return std::max(best, sum / position.unseenCards());
  }

  std::unordered_map<Key, double, Hash> known_;
};

}  // namespace

int main() {
  Recursion recursion;
  const auto start = std::chrono::steady_clock::now();
  const double result = recursion.result(Position::unseen(DeckShape::of(Setup{})), 0);
  const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - start;
  std::printf("%.1f %.9f\n", took.count(), result);
}
