#pragma once

#include <cstdint>
#include <vector>

#include "rules/deck.hpp"

// Choosing one game's rows from a deck. Rows that share a side are never in one game, so that every
// card has exactly one partner.
namespace shinkei {

// One row of a deck. Equal numbers are the same side, whatever it shows.
struct Sides {
  std::uint32_t front = 0;
  std::uint32_t back = 0;
};

// `wanted` rows or, if the deck has no such set, as many as its largest: the deal number decides
// which rows, but never how many.
Rows drawRows(const std::vector<Sides>& deck, int wanted, std::uint32_t deal);

// The most cards that a game of this deck can have.
inline int mostCardsOf(const std::vector<Sides>& deck) {
  return 2 * static_cast<int>(drawRows(deck, kFullDeck / 2, 0).size());
}

}  // namespace shinkei
