#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "series/dojo.hpp"
#include "tools/people.hpp"

// Simulated newcomers to the dojo, who have given no age.
namespace shinkei {

// The step against which a person scores nearest to half on 54 cards. It is found by play, and owes
// nothing to the estimate that the dojo uses.
inline int strengthOf(Person person) {
  constexpr int kGames = 300;
  const auto surplusOver = [&](int step) {
    double score = 0;
    for (int deal = 0; deal < kGames; ++deal) {
      const Setup setup = {.players = {Player::human, rankAt(step)}, .first = deal % 2};
      score += scoreOf(playAgainst(person, setup, deal), 0);
    }
    return score / kGames - 0.5;
  };
  int low = 0;
  int high = kRankSteps - 1;
  while (high - low > 1) {
    const int middle = (low + high) / 2;
    (surplusOver(middle) > 0 ? low : high) = middle;
  }
  return std::abs(surplusOver(low)) < std::abs(surplusOver(high)) ? low : high;
}

// The share of first games that are won outright.
inline double firstWinsOf(Person person, int games) {
  double wins = 0;
  for (int deal = 0; deal < games; ++deal) {
    if (scoreOf(playAgainst(person, boutAt(0), deal), 0) == 1) ++wins;
  }
  return wins / games;
}

// The belt after each game, with -1 for none.
using Climb = std::vector<int>;

inline std::vector<Climb> climbsBy(Person person, int newcomers, int games, const Solver& solver) {
  std::vector<Climb> climbs(newcomers);
  std::uint32_t deal = 0;
  for (Climb& climb : climbs) {
    Dojo dojo;
    Progress progress;
    for (int played = 0; played < games; ++played, ++deal) {
      const Game game = playAgainst(person, boutAt(dojo.next), deal, solver);
      progress.add(recallsOf(game, deal).front());
      dojo = settle(dojo, game, Deal::Origin::fresh, progress).dojo;
      climb.push_back(dojo.belt.value_or(-1));
    }
  }
  return climbs;
}

// How far above a strength the belts are.
struct Spread {
  int median = 0;
  double within = 0;  // The share that is no more than so many steps away.
};

inline Spread spreadAfter(const std::vector<Climb>& climbs, int games, int strength, int steps) {
  std::vector<int> gaps;
  gaps.reserve(climbs.size());
  for (const Climb& climb : climbs) gaps.push_back(climb[games - 1] - strength);
  std::sort(gaps.begin(), gaps.end());
  const auto near =
      std::count_if(gaps.begin(), gaps.end(), [&](int gap) { return std::abs(gap) <= steps; });
  return {gaps[gaps.size() / 2], static_cast<double>(near) / static_cast<double>(gaps.size())};
}

}  // namespace shinkei
