// The yardstick of `npm run bench`: the 54-card game by a plain recursion over a hash map. Prints
// the milliseconds it took and the first player's result.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <unordered_map>

#include "ai/second_card.hpp"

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

    const Leading goal = {*this, lead};
    double best = overUnseenFirstCards(
        position, [&](const SecondCard& second) { return second.results(goal).best(); });
    for (const Kind kind : kKindsWithPair) {
      if (position.count(kind) > 0) best = std::max(best, goal.afterPair(position.take(kind)));
    }
    return known_[key] = best;
  }

 private:
  using Key = std::pair<std::uint64_t, int>;
  struct Hash {
    std::size_t operator()(const Key& key) const noexcept { return key.first * 61 + key.second; }
  };

  struct Leading {
    Recursion& recursion;
    int lead;

    [[nodiscard]] double afterPair(Position next) const { return recursion.result(next, lead + 1); }
    [[nodiscard]] double afterMiss(Position next) const {
      return 1 - recursion.result(next, -lead);
    }
  };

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
