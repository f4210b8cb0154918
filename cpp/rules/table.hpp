#pragma once

#include <cassert>
#include <cstdint>
#include <optional>
#include <vector>

#include "rules/card.hpp"
#include "rules/setup.hpp"

namespace shinkei {

// Only a view has `open`: an unpicked card of a face-up game, or a seen card of a puzzle. To the
// rules it is `down`, and shown.
enum class CardState : std::uint8_t { down, up, matched, open };

// One card's place on the board, numbered in the reading order of the wide grid.
struct Place {
  CardState state = CardState::down;
  std::optional<Card> shown;  // Nothing until the card has been turned up once.
  int shownAt = 0;            // The pick that last turned it up. A peek is picks before pick 0.
  int timesShown = 0;
  int taker = 0;  // Once matched.
};

// All that an attentive onlooker knows. It never holds a card that has not been shown, so code that
// is handed a Table cannot cheat.
struct Table {
  Setup setup;
  std::vector<Place> places;
  std::vector<int> scores;
  int mover = 0;
  int picks = 0;
  int misses = 0;            // Since the turn passed to the mover.
  std::optional<int> first;  // The places turned up in this turn.
  std::optional<int> second;

  [[nodiscard]] Player playerToMove() const { return setup.players[mover]; }

  // Nothing, for a mover who has one try.
  [[nodiscard]] std::optional<int> triesLeft() const {
    return setup.tries[mover] > 1 ? std::optional(setup.tries[mover] - misses) : std::nullopt;
  }

  // Only for a place that has been shown.
  [[nodiscard]] Group groupAt(int place) const {
    assert(places[place].shown);
    return groupOf(*places[place].shown, setup.match);
  }

  template <typename Predicate>
  [[nodiscard]] std::vector<int> faceDownWhere(Predicate wanted) const {
    std::vector<int> found;
    for (int place = 0; place < setup.cards; ++place) {
      if (places[place].state == CardState::down && wanted(place)) found.push_back(place);
    }
    return found;
  }

  // Face-down places that have never been shown.
  [[nodiscard]] std::vector<int> unseen() const;
  // Face-down places that have been shown, and pair with the card shown at `place`.
  [[nodiscard]] std::vector<int> seenPartnersOf(int place) const;
};

}  // namespace shinkei
