#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rules/game.hpp"
#include "session/deal.hpp"

namespace shinkei {

// How a game ended for the people in it.
enum class Outcome : std::uint8_t {
  cleared,  // Alone.
  timeUp,
  won,  // Against computers.
  drawn,
  lost,
  played,  // Among people.
};

struct CardView {
  CardState state = CardState::down;
  Card card = {};  // Unless it is face down.
  int taker = 0;   // Once matched.

  // With a state of its own, since a review shows a card that lay face down.
  static CardView of(const Place& place, CardState state);

  bool operator==(const CardView&) const = default;
};

// Where the other player in a race was, after as much time as this game has taken.
struct RivalView {
  int pairs = 0;
  bool over = false;

  bool operator==(const RivalView&) const = default;
};

// All that the page draws.
struct View {
  Setup setup;
  Deal deal;
  std::vector<CardView> cards;
  std::vector<int> scores;
  int mover = 0;
  std::optional<int> triesLeft;
  Phase phase = Phase::picking;
  bool over = false;
  bool awaitsDismissal = false;
  std::vector<int> winners;
  std::optional<Outcome> outcome;  // Once a game with a person in it is over.
  bool setsBest = false;           // Not a defeat, nor a deal that may be known.
  int turns = 0;
  int run = 0;
  Millis elapsed = 0;
  std::optional<int> secondsLeft;
  std::optional<Millis> wakeIn;    // When the page should next report the time.
  std::optional<double> thinking;  // The solver's progress, while it wants more calls to think.
  std::optional<RivalView> rival;
  bool bigScreen = false;

  bool operator==(const View&) const = default;
};

// Leaves wakeIn, thinking, rival and bigScreen to the session.
View viewOf(const Game& game, const Deal& deal);

}  // namespace shinkei
