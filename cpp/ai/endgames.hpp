#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "ai/position.hpp"

// The endings that make good puzzles: one kind of pick wins much more often than any other, and
// for a reason that can be counted on the board. docs/dojo.md gives the conditions. A puzzle's
// number rests on them and on the order of finding, so neither may change.
namespace shinkei {

enum class Idea : std::uint8_t {
  keepPair,  // Leave a known pair, and turn an unseen card.
  playSafe,  // Finish the turn with a seen card, which gives nothing away.
  takeRisk,  // Finish it with an unseen one.
  takePair,  // The pair that looks like one to keep, and is not.
};
inline constexpr std::array kIdeas = {Idea::keepPair, Idea::playSafe, Idea::takeRisk,
                                      Idea::takePair};

enum class PickKind : std::uint8_t {
  pair,    // A seen card with a seen partner.
  unseen,  // A card that has never been shown.
  seen,    // Any other.
};

// The mover's chance to win after a kind of pick, if both play perfectly from then on.
struct Prospect {
  PickKind pick = PickKind::unseen;
  double chance = 0;
};

// The unseen cards, by what they would do.
struct Unseen {
  int matches = 0;    // They pair with the card that is up.
  int partners = 0;   // They pair with a seen card that is face down.
  int strangers = 0;  // They pair with no seen card.
};

struct Endgame {
  Idea idea = Idea::keepPair;
  // Always with jokers, which the mover has taken. The pairs are odd, so there is no draw.
  DeckShape deck;
  Position position = Position::unseen({});
  int moversPairs = 0;
  std::optional<Kind> up;           // The turn's first card, which `position` counts as seen.
  std::vector<Prospect> prospects;  // Of the picks on offer, the best first.

  [[nodiscard]] int rivalsPairs() const {
    return deck.pairs() - position.shape().pairs() - moversPairs;
  }
  [[nodiscard]] Unseen unseen() const;
};

// Every endgame of an idea, the smallest decks first. They are found at the first call.
const std::vector<Endgame>& endgamesOf(Idea idea);

}  // namespace shinkei
