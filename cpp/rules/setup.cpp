#include "rules/setup.hpp"

#include <algorithm>

namespace shinkei {
namespace {

constexpr Millis kDuelWait = 1200;
constexpr Millis kTimeAttackWait = 1000;
constexpr Millis kSlowWait = 2500;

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
  switch (cards) {
    case 12: return {4, 3};
    case 24: return mode == Mode::timeAttack ? Grid{8, 3} : Grid{6, 4};
    case 36: return {9, 4};
    default: return {9, 6};
  }
}

std::optional<Millis> Setup::missWait() const {
  if (pace == Pace::manual && count(Player::human) > 0) return std::nullopt;
  if (pace == Pace::slow) return kSlowWait;
  return mode == Mode::timeAttack ? kTimeAttackWait : kDuelWait;
}

}  // namespace shinkei
