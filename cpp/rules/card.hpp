#pragma once

#include <cstdint>
#include <string>

namespace shinkei {

// Letters, pictures and the two sides of a deck's rows count as suits of their own, so that one
// type serves every deck.
enum class Suit : std::uint8_t {
  spades,
  hearts,
  diamonds,
  clubs,
  joker,
  letter,
  picture,
  front,
  back
};

struct Card {
  Suit suit = Suit::joker;
  int rank = 0;  // From 1, and for a side its row. A joker has none.

  bool operator==(const Card&) const = default;
};

enum class Match : std::uint8_t { rank, colour };

// Any two cards of one group are a pair.
using Group = int;

Group groupOf(Card card, Match match);

const char* nameOf(Suit suit);
// "S07", "JOKER", "A", "apple" or "front-12".
std::string faceOf(Card card);

}  // namespace shinkei
