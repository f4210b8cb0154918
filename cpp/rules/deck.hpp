#pragma once

#include <cstdint>
#include <vector>

#include "rules/card.hpp"
#include "rules/setup.hpp"

namespace shinkei {

// The rows of a deck that are in one game: numbers from 1, rising. None stands for its first rows.
using Rows = std::vector<int>;
inline constexpr int kMostRows = 1000;

std::vector<Card> orderedDeck(const Setup& setup, const Rows& rows = {});
std::vector<Card> shuffledDeck(const Setup& setup, std::uint32_t deal, const Rows& rows = {});

// How a scattered card lies in its cell of the grid, each in hundredths from -100 to 100.
struct Askew {
  int x = 0;
  int y = 0;
  int turn = 0;

  bool operator==(const Askew&) const = default;
};

// One for each place, or none when the cards lie straight. It says nothing about their faces.
std::vector<Askew> askewOf(const Setup& setup, std::uint32_t deal);

}  // namespace shinkei
