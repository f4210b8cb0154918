#pragma once

#include <cstdint>
#include <vector>

#include "series/word_round.hpp"

// Rounds outside the schedule: of words that were asked for, or of any.
namespace shinkei::study {

// With fewer there is next to nothing to choose from.
inline constexpr int kFewestPairs = 4;

// Rounds that ask each wanted row, in order. A short one is filled up, with spare rows first.
std::vector<Rows> roundsOf(const Entries& deck, Rows wanted, const Rows& spare);

// Rows at random. It is as large as any of the deck's rounds can be, so that its times compare.
Rows anyRound(const Entries& deck, std::uint32_t seed);

// Whether any two rows can be confused. If not, any deal of the deck is a fair round.
bool hasLookalikes(const Entries& deck);

}  // namespace shinkei::study
