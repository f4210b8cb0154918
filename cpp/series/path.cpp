#include "series/path.hpp"

#include <algorithm>
#include <array>

#include "review/turns.hpp"

namespace shinkei {
namespace {

constexpr auto kPathSizes = std::to_array({kFewestCards, 6, 8, 10, 12, 16, 20, kSmallDeck});
// More would be too small for a child's finger on a phone.
constexpr int kMostPathCards = 20;
// With fewer, whoever finds the first pair takes them all.
constexpr int kFewestTogether = 8;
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

Plan nextOnPath(Sitting sitting, int pictures) {
  std::vector<PathGame> alone;
  for (const Played& game : sitting.games) {
    if (game.setup && game.seats.size() == 1) {
      alone.push_back({game.setup->cards, game.turns, game.finished});
    }
  }
  const int most = std::min(kMostPathCards, 2 * pictures);
  const int fewest = sitting.sitters.size() > 1 ? std::min(kFewestTogether, most) : kFewestCards;
  sitting.asked.cards = std::max(fewest, nextCardsAfter(alone, most));
  sitting.asked.pace = Pace::slow;
  sitting.evensUp = true;
  // Help that was right for another size is worked out afresh.
  std::erase_if(sitting.games, [&](const Played& game) {
    return !game.setup || game.setup->cards != sitting.asked.cards ||
           game.seats.size() != sitting.sitters.size();
  });
  return nextGame(sitting);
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
