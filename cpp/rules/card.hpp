#pragma once

#include <cstdint>
#include <string>

namespace shinkei {

// Letters and pictures count as suits of their own, so that one type serves every deck.
enum class Suit : std::uint8_t { spades, hearts, diamonds, clubs, joker, letter, picture };

struct Card {
  Suit suit = Suit::joker;
  int rank = 0;  // From 1. A joker has none.

  bool operator==(const Card&) const = default;
};

enum class Match : std::uint8_t { rank, colour };

// Any two cards of one group are a pair.
using Group = int;
inline constexpr int kGroups = 27;

Group groupOf(Card card, Match match);

// "S07", "JOKER", "A" or "apple".
std::string faceOf(Card card);

}  // namespace shinkei
