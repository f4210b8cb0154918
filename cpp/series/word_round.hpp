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

Rows allRows(const Entries& deck);
void append(Rows& rows, const Rows& others);

bool canBeConfused(const Entry& one, const Entry& other);

// The first of these rows that fit in one round. It may be a single row.
Rows roundOf(const Entries& deck, const Rows& wanted);

// Whether some other row can lie beside it.
bool hasCompany(const Entries& deck, int row);

// Whether the deck has a round that is large enough to prove anything.
bool canBeStudied(const Entries& deck);

struct RowMark {
  int row = 0;
  WordMark mark = WordMark::paired;

  bool operator==(const RowMark&) const = default;
};

// What the latest turn of one person's face-up game has shown. Each turn is noted as it is played,
// so neither Reset nor finishing on another day changes it. Any other game shows nothing. Nor does
// a wrong try between two rows that can be confused, which a game outside a series can hold.
std::vector<RowMark> latestMarks(const Game& game, const Entries& deck);

}  // namespace shinkei::study
