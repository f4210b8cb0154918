#include "ai/trial.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "ai/ranks.hpp"

namespace shinkei {
namespace {

// The longer memory is the stronger, and of two as long the one with fewer mix-ups.
int mightOf(const Memory& memory) { return 100 * memory.longestSpan - memory.mixUpPercent; }

}  // namespace

StandIns::StandIns(Setup setup, const std::vector<Player>& strengths) : setup_(std::move(setup)) {
  assert(setup_.seats() > 1 && strengths.size() == setup_.players.size());
  for (int seat = 0; seat < setup_.seats(); ++seat) memories_[seat] = memoryOf(strengths[seat]);
}

void StandIns::play(Trial& trial, int games) {
  setup_.tries = trial.tries;
  setup_.again = trial.again;
  for (; games > 0; --games) {
    const int first = trial.games++ % setup_.seats();
    const Scores scores = rehearse(setup_, memories_, first, dice_);
    const int top = *std::max_element(scores.begin(), scores.end());
    const auto winners = static_cast<double>(std::count(scores.begin(), scores.end(), top));
    if (winners > 1) ++trial.draws;
    if (scores[first] == top) trial.firstMoversWins += 1 / winners;
    for (int seat = 0; seat < setup_.seats(); ++seat) {
      trial.pairs[seat] += scores[seat];
      if (scores[seat] == top) trial.wins[seat] += 1 / winners;
    }
  }
}

bool StandIns::isWeaker(int seat, int rival) const {
  return mightOf(memories_[seat]) < mightOf(memories_[rival]);
}

}  // namespace shinkei
