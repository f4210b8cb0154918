#include "review/path.hpp"

#include <algorithm>
#include <array>

#include "review/turns.hpp"

namespace shinkei {
namespace {

constexpr auto kPathSizes = std::to_array({kFewestCards, 6, 8, 10, 12, 16, 20, kSmallDeck});
constexpr int kLastStep = kPathSizes.size() - 1;

// A perfect memory needs about 1.6 turns a pair, and none at all as many as there are pairs.
bool coped(PathGame game) { return game.finished && game.turns < game.cards * 5 / 4; }
bool struggled(PathGame game) { return !game.finished || game.turns >= 2 * game.cards; }

int stepWithin(int cards) {
  int step = kLastStep;
  while (step > 0 && kPathSizes[step] > cards) --step;
  return step;
}

}  // namespace

int nextCardsAfter(const std::vector<PathGame>& games, int mostCards) {
  std::array<bool, kPathSizes.size()> wasStruggle{};
  int next = 0;
  int goodRun = 0;
  for (const PathGame game : games) {
    const int step = stepWithin(game.cards);
    const int above = std::min(step + 1, kLastStep);
    wasStruggle[step] = struggled(game);
    goodRun = coped(game) ? goodRun + 1 : 0;
    next = struggled(game) ? std::max(step - 1, 0) : step;
    if (goodRun < (wasStruggle[above] ? 2 : 1)) continue;
    next = above;
    goodRun = 0;
  }
  return kPathSizes[std::min(next, stepWithin(mostCards))];
}

std::optional<int> stickerOf(const Game& game, const std::vector<int>& owned) {
  std::optional<int> last;
  std::optional<int> lastNew;
  replayTurns(game, [&](const PlayedTurn& turn) {
    if (!turn.paired()) return;
    last = turn.closed.places[turn.second].shown->rank;
    if (std::find(owned.begin(), owned.end(), *last) == owned.end()) lastNew = last;
  });
  return lastNew ? lastNew : last;
}

}  // namespace shinkei
