#include "series/dojo.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <tuple>

#include "rules/standing.hpp"

namespace shinkei {
namespace {

constexpr int kMastersStep = kDojoSteps - 1;

// Each size fills its grid.
constexpr std::array<int, kDojoSteps> kBoards = {12, 12, 16, 16, 18, 18, 20, 20, 24, 24,
                                                 30, 30, 30, 36, 36, 42, 42, 48, 48, kFullDeck};

constexpr auto kStepsWithBack = std::to_array({0, 4, 8, 12, 16});
constexpr auto kStepsWithCloth = std::to_array({2, 6, 10, 14, kMastersStep});
static_assert(kStepsWithBack.size() == kStepsWithCloth.size());

// An opponent this far below a person's estimate is no test, and those further below are skipped.
constexpr int kWellBelow = 2;
constexpr int kLongestLeap = 4;
constexpr int kMostWins = 3;

// The higher above a person's estimate, the more likely that a win was luck.
int winsNeededAt(int stepsAboveEstimate) {
  if (stepsAboveEstimate <= -kWellBelow) return 1;
  return stepsAboveEstimate <= 1 ? 2 : kMostWins;
}

int stepAbove(std::optional<int> belt) { return belt ? std::min(*belt + 1, kMastersStep) : 0; }

// The terms for someone who holds `belt`, against an opponent no higher than `ceiling`.
Dojo challengeFor(std::optional<int> belt, Player estimate, int ceiling) {
  if (!belt) return {};
  const int next = std::max(stepAbove(belt), std::min(stepOf(estimate) - kWellBelow, ceiling));
  return {belt, next, winsNeededAt(next - stepOf(estimate))};
}

std::vector<Prize> prizesUpToNext(const Dojo& dojo) {
  std::vector<Prize> prizes;
  for (int step = stepAbove(dojo.belt); step <= dojo.next; ++step) {
    if (const std::optional<Prize> prize = prizeAt(step)) prizes.push_back(*prize);
  }
  return prizes;
}

}  // namespace

std::optional<Prize> prizeAt(int step) {
  for (int index = 0; index < static_cast<int>(kStepsWithBack.size()); ++index) {
    if (kStepsWithBack[index] == step) return Prize{Prize::Kind::back, index + 1};
    if (kStepsWithCloth[index] == step) return Prize{Prize::Kind::cloth, index + 1};
  }
  return std::nullopt;
}

Setup boutAt(int step) {
  assert(step >= 0 && step < kDojoSteps);
  return {.players = {Player::human, step == kMastersStep ? Player::master : rankAt(step)},
          .cards = kBoards[step]};
}

std::optional<int> stepOfBout(Setup setup) {
  setup.pace = Pace::normal;
  for (int step = 0; step < kDojoSteps; ++step) {
    if (withoutDisplay(setup) == boutAt(step)) return step;
  }
  return std::nullopt;
}

Dojo Dojo::startingFrom(Player rank) { return challengeFor(stepOf(rank), rank, 0); }

bool Dojo::isSound() const {
  if (belt && (*belt < 0 || *belt > kMastersStep)) return false;
  return next >= stepAbove(belt) && next <= kMastersStep && wins >= 0 && wins < winsNeeded &&
         winsNeeded <= kMostWins;
}

Dojo furtherOf(const Dojo& one, const Dojo& other) {
  const auto reach = [](const Dojo& dojo) {
    return std::tuple(dojo.belt.value_or(-1), dojo.next, dojo.wins, -dojo.winsNeeded);
  };
  return reach(one) < reach(other) ? other : one;
}

Settled settle(const Dojo& dojo, const Game& game, Deal::Origin origin, const Progress& progress) {
  const bool isChallenge = game.isOver() && origin == Deal::Origin::fresh &&
                           stepOfBout(game.setup()) == dojo.next && !dojo.hasWon(dojo.next);
  if (!isChallenge) return {dojo, Bout::friendly};

  const Standing standing = standingsOf(game.table().scores).front();
  if (standing == Standing::drawn) return {dojo, Bout::drawn};
  if (standing == Standing::lost) {
    // Someone who skipped ahead and lost comes back a step, or further if the estimate has fallen.
    return {challengeFor(dojo.belt, progress.opponent(), dojo.next - 1), Bout::lost};
  }
  if (dojo.wins + 1 < dojo.winsNeeded) {
    return {{dojo.belt, dojo.next, dojo.winsNeeded, dojo.wins + 1}, Bout::won};
  }
  // A stranger's estimate starts in the middle, and is no reason to skip while it is coming down.
  const bool mayLeap = progress.isKnown() || progress.opponent() >= Progress().opponent();
  const int ceiling = dojo.next + (mayLeap ? kLongestLeap : 1);
  return {challengeFor(dojo.next, progress.opponent(), ceiling), Bout::belt, prizesUpToNext(dojo)};
}

}  // namespace shinkei
