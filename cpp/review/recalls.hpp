#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/game.hpp"

// What one game shows of one player's memory. It is plain counts, stored with results for good, so
// that a later way of ranking can still read it: docs/opponents.md defines it, and it cannot
// change.
namespace shinkei {

// Chances are counted in bands, by how many turns before the partner had been shown.
inline constexpr int kBands = 8;
inline constexpr std::array<int, kBands> kBandStarts = {1, 2, 3, 4, 6, 9, 14, 22};
inline constexpr std::size_t kLongestRecalls = 200;

struct Band {
  int chances = 0;
  int taken = 0;

  bool operator==(const Band&) const = default;
};

struct Recalls {
  std::uint32_t deal = 0;  // With `cards`, this tells a repeated deal.
  int cards = 0;
  int guessTenths = 0;  // How many of the chances blind guesses would take, in tenths.
  std::array<Band, kBands> bands{};

  bool operator==(const Recalls&) const = default;
};

// By seat. A chance arises when a card is shown whose partner had been shown before. It is a seat's
// if the pair is still there on its turn, and is taken if the seat pairs them before it misses.
std::vector<Recalls> recallsOf(const Game& game, std::uint32_t deal);

// The same where it counts for a rank: for a person, in a game that was played to its end at the
// first attempt, with every card hidden.
std::vector<std::optional<Recalls>> rankedRecallsOf(const Game& game, std::uint32_t deal,
                                                    bool isRetry);

std::string writeRecalls(const Recalls& recalls);
std::optional<Recalls> readRecalls(std::string_view line);

}  // namespace shinkei
