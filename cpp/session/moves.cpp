#include "session/moves.hpp"

#include <utility>

namespace shinkei {

Timeline stepsOf(const Game& game) {
  Timeline steps;
  Millis before = 0;
  for (const Move& move : game.moves()) {
    steps.push_back({move.at - std::exchange(before, move.at), move.place, move.withdraws});
  }
  return steps;
}

std::vector<int> picksOf(const Game& game) {
  std::vector<int> picks;
  for (const Move& move : game.moves()) {
    if (move.place) picks.push_back(*move.place);
  }
  return picks;
}

bool replay(Game& game, const Timeline& steps) {
  for (const auto& [wait, place, withdraws] : steps) {
    if (game.play({game.now() + wait, place, withdraws}) != Refusal::none) return false;
  }
  game.takeEvents();
  return true;
}

bool replay(Game& game, const std::vector<int>& picks) {
  for (const int place : picks) {
    game.skipWait();
    if (game.pick(place) != Refusal::none) return false;
  }
  game.takeEvents();
  return true;
}

bool runOut(Game& game) {
  game.advance(game.setup().seconds * kSecond);
  game.takeEvents();
  return game.isOver();
}

}  // namespace shinkei
