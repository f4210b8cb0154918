#pragma once

#include <vector>

#include "rules/draw.hpp"

namespace shinkei {

// Whether the deck has those rows, and a game can be of that size.
bool canShareOut(const std::vector<Sides>& deck, const Rows& rows, int mostPairs);

// Shares rows of a deck out, in the order given, into rounds as even in size as can be. Rows that
// share a side go into different rounds. A row that would be alone gets another for company, or is
// left out if the deck has none that can lie beside it.
std::vector<Rows> roundsOf(const std::vector<Sides>& deck, Rows rows, int mostPairs);

}  // namespace shinkei
