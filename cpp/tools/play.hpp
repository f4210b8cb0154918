#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "rules/deck.hpp"
#include "rules/game.hpp"

namespace shinkei {

// Plays a deal to its end, with pick(table) for every seat.
template <typename Pick>
Game playOut(const Setup& setup, std::uint32_t deal, const Pick& pick) {
  Game game(setup, shuffledDeck(setup, deal));
  if (game.awaitsDismissal()) game.dismissMiss();
  while (!game.isOver()) {
    if (game.phase() == Phase::picking) {
      game.pick(pick(game.table()));
    } else {
      game.advance(*game.untilChange());
    }
  }
  return game;
}

// 1 for a win, which joint winners share.
inline double scoreOf(const Game& game, int seat) {
  const std::vector<int> winners = game.winners();
  return static_cast<double>(std::count(winners.begin(), winners.end(), seat)) /
         static_cast<double>(winners.size());
}

}  // namespace shinkei
