#include "rules/setup.hpp"

#include <algorithm>
#include <cstdlib>

namespace shinkei {
namespace {

constexpr Millis kDuelWait = 1200;
constexpr Millis kTimeAttackWait = 1000;
constexpr Millis kFaceUpWait = 2000;
constexpr Millis kSlowWait = 2500;

constexpr Grid kTimeAttackGrid = {8, 3};
// Turned upright, the most that leaves cards 44 px wide on a phone.
constexpr Grid kLargestGrid = {9, 6};

}  // namespace

Setup Setup::preset(Mode mode) {
  if (mode == Mode::duel) return {};
  return {.mode = mode,
          .players = {Player::human},
          .faces = Faces::letters,
          .cards = kSmallDeck,
          .seconds = 60};
}

int Setup::count(Player player) const {
  return static_cast<int>(std::count(players.begin(), players.end(), player));
}

Grid Setup::grid() const {
  if (mode == Mode::timeAttack && cards == kSmallDeck) return kTimeAttackGrid;
  // An empty place is as bad as being two columns away from the shape 3 : 2.
  const auto flaws = [&](Grid grid) {
    return 4 * (grid.columns * grid.rows - cards) + std::abs(2 * grid.columns - 3 * grid.rows);
  };
  Grid best = kLargestGrid;
  for (int rows = kLargestGrid.rows; rows >= 2; --rows) {
    const Grid grid = {(cards + rows - 1) / rows, rows};
    if (grid.columns <= kLargestGrid.columns && flaws(grid) <= flaws(best)) best = grid;
  }
  return best;
}

std::optional<Millis> Setup::missWait() const {
  // Face up the wait is what a wrong pair costs, so against the clock no tap cuts it short.
  const bool isPenalty = faceUp && seconds > 0;
  if (pace == Pace::manual && count(Player::human) > 0 && !isPenalty) return std::nullopt;
  if (pace == Pace::slow) return kSlowWait;
  if (faceUp) return kFaceUpWait;
  return mode == Mode::timeAttack ? kTimeAttackWait : kDuelWait;
}

Setup withoutDisplay(Setup setup) {
  setup.numbers = false;
  return setup;
}

bool isClassic(Setup setup) {
  setup.first = 0;
  return withoutDisplay(setup) == Setup::preset(setup.mode);
}

bool canSolve(const Setup& setup) {
  const auto playsPlain = [&](int seat) { return setup.tries[seat] == 1 && setup.again[seat]; };
  return setup.seats() == 2 && playsPlain(0) && playsPlain(1);
}

}  // namespace shinkei
