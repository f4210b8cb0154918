#pragma once

#include <optional>

#include "rules/game.hpp"

// A game, looked back on as whole turns.
namespace shinkei {

struct PlayedTurn {
  const Table& opened;
  const Table& firstUp;
  int second;
  const Table& closed;  // Just after the second card: a miss is still showing.

  [[nodiscard]] bool paired() const { return closed.places[second].state == CardState::matched; }
};

// Calls visit(PlayedTurn) for each turn that got its second card.
template <typename Visit>
void replayTurns(const Game& game, const Visit& visit) {
  Game replay = game.rewound();
  Table opened = replay.table();
  for (const Move& move : game.moves()) {
    replay.advance(move.at - replay.now());
    const Table before = replay.table();
    replay.play(move);
    if (!move.place) continue;
    if (before.first) {
      visit(PlayedTurn{opened, before, *move.place, replay.table()});
    } else {
      opened = before;
    }
  }
}

// Of the face-down cards that have been shown and are wanted, the one that was shown last.
template <typename Predicate>
std::optional<int> latestShown(const Table& table, const Predicate& wanted) {
  std::optional<int> latest;
  for (int place = 0; place < table.setup.cards; ++place) {
    const Place& card = table.places[place];
    if (card.state != CardState::down || !card.shown || !wanted(place)) continue;
    if (!latest || card.shownAt > table.places[*latest].shownAt) latest = place;
  }
  return latest;
}

inline std::optional<int> latestPartnerOf(const Table& table, int card) {
  return latestShown(table, [&](int place) {
    return place != card && table.groupAt(place) == table.groupAt(card);
  });
}

}  // namespace shinkei
