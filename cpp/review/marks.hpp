#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "rules/deck.hpp"
#include "rules/setup.hpp"

// What a class's marks say: of each pupil, of the words, and of who did best.
namespace shinkei {

struct MissedWord {
  int row = 0;
  Rows mistakenFor;

  bool operator==(const MissedWord&) const = default;
};

// Of one attempt at an assignment.
struct Mark {
  int right = 0;  // Words with no miss.
  int misses = 0;
  Millis time = 0;
  std::vector<MissedWord> missed;

  // Most words, then fewest misses, then least time.
  [[nodiscard]] bool beats(const Mark& other) const;

  bool operator==(const Mark&) const = default;
};

// What has come from one device.
struct MarkedEntry {
  std::uint32_t firstEnded = 0;  // In seconds.
  int tries = 0;                 // A link holds fewer marks than there were tries.
  std::vector<Mark> marks;       // In the order played.
};

struct PupilResult {
  // Places among the marks of all the entries, in the order given.
  int first = 0;
  int best = 0;
  int tries = 0;

  bool operator==(const PupilResult&) const = default;
};

// Of one pupil, however many devices she used. Nothing, if she has no mark.
std::optional<PupilResult> resultOf(const std::vector<MarkedEntry>& entries);

struct HardWord {
  int row = 0;
  int pupils = 0;
  Rows mistakenFor;  // By the most pupils first.

  bool operator==(const HardWord&) const = default;
};

// From each pupil's first attempt, so that practice does not hide what was hard. The hardest first.
std::vector<HardWord> hardWordsOf(const std::vector<Mark>& firsts);

// The places of the best three, but never of the last, who would be shown up.
std::vector<int> podiumOf(const std::vector<Mark>& firsts);

}  // namespace shinkei
