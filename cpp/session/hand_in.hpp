#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "review/evidence.hpp"
#include "session/race.hpp"

// A pupil's game in as few characters as can be: its picks and how long it took. Whoever marks it
// already knows the deal. docs/formats.md describes the code.
namespace shinkei {

inline constexpr std::size_t kLongestHandIn = 10'000;

// Of a game that can be raced, and is over.
std::string writeHandIn(const Game& game);

struct Marked {
  RaceError error = RaceError::none;
  Run run = {};
  std::vector<RowEvidence> evidence = {};  // NOLINT(readability-redundant-member-init)
};

// Replays the picks. Only the time is taken on trust, and it is never less than the misses took.
Marked markHandIn(std::string_view handIn, const Setup& setup, const Deal& deal);

}  // namespace shinkei
