#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "review/marks.hpp"

// An assignment: every word once, in rounds that are the same for the whole class.
namespace shinkei {

struct Paper {
  std::string query;
  // The rows that are asked. A round may hold another, as company for a row that would be alone.
  int first = 1;
  int count = 0;
  // The rounds of each edition. Mending a word makes a new one if it parts or joins two rows'
  // sides.
  std::vector<std::vector<Rows>> editions;
};

struct Attempt {
  // Of its first round, and each next round has the next. It also says which edition was played.
  std::uint32_t deal = 0;
  std::vector<std::string> rounds;  // The hand-in code of each that is over.
};

// Deals are short, since a hand-in spells them out. Each edition has this many of its own.
inline constexpr std::uint32_t kDealsAnEdition = 100'000;

// At the latest edition.
Attempt beginAttempt(const Paper& paper, std::uint32_t freshNumber);

struct NextRound {
  std::uint32_t deal = 0;
  Rows rows;

  bool operator==(const NextRound&) const = default;
};

// Nothing, once the attempt is over. A round is never dealt anew, which would wipe out its misses.
std::optional<NextRound> nextRoundOf(const Paper& paper, const Attempt& attempt);

// False, and nothing is added, unless the game is the round that comes next: one that another tab
// has finished must not stand for the round after it.
bool addRound(const Paper& paper, Attempt& attempt, std::uint32_t deal, std::string moves);

// Replays the attempt. Nothing, unless it clears every round.
std::optional<Mark> markOf(const Paper& paper, const Attempt& attempt);

}  // namespace shinkei
