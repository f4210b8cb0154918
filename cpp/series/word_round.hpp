#pragma once

#include <vector>

#include "rules/deck.hpp"
#include "rules/game.hpp"
#include "series/word.hpp"

// One round of a deck's words: which can lie together, and what playing it shows of each.
namespace shinkei::study {

inline constexpr int kMostPairs = 8;
// So many pairs at the end of a round can be found without knowing them.
inline constexpr int kLeftOver = 2;

// All that the engine knows of a row's text.
struct Entry {
  std::vector<int> senses;  // A number for each thing that either side can mean.
  int room = kMostPairs;    // The most pairs of a round in which it can still be read.
};
using Entries = std::vector<Entry>;

bool canBeConfused(const Entry& one, const Entry& other);

// The first of these rows that fit in one round. It may be a single row.
Rows roundOf(const Entries& deck, const Rows& wanted);

// Whether some other row can lie beside it.
bool hasCompany(const Entries& deck, int row);

// Whether the deck has a round that is large enough to prove anything.
bool canBeStudied(const Entries& deck);

struct RowMark {
  int row = 0;
  Mark mark = Mark::paired;

  bool operator==(const RowMark&) const = default;
};

// What one person's face-up game has shown so far. Any other game shows nothing. Nor does a wrong
// try between two rows that can be confused, which only a game dealt by its number can hold.
std::vector<RowMark> marksOf(const Game& game, const Entries& deck);

}  // namespace shinkei::study
