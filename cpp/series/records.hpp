#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rules/setup.hpp"
#include "session/view.hpp"

// What many results add up to: bests, runs of days, and a person's career.
namespace shinkei {

struct Result {
  std::optional<Outcome> outcome;  // Nothing, for a daily deal that was only begun.
  bool setsBest = false;
  bool relaxed = false;
  Millis time = 0;
  int turns = 0;
};

// What a best goes by, where lower is better: the time or, with no clock, the turns.
std::optional<std::int64_t> bestMarkOf(const Result& result);

struct Meetings {
  int won = 0;
  int lost = 0;
  int drawn = 0;

  bool operator==(const Meetings&) const = default;
};

// Of one setup's results. It points to them by their places.
struct Totals {
  int clears = 0;
  int timeUps = 0;
  Meetings againstComputers;
  std::optional<int> fastest;  // Of equals, the earliest.
  std::optional<int> shortest;
  std::vector<int> trend;  // The latest that were played to the last pair.
};

// Oldest first.
Totals totalsOf(const std::vector<Result>& results);

struct RunOfDays {
  int days = 0;
  bool isTodayDone = false;

  bool operator==(const RunOfDays&) const = default;
};

// How many days in a row, up to today or else yesterday, are among these. Days are counted from any
// one date.
RunOfDays runOf(std::vector<int> days, int today);

struct Sat {
  std::string person;  // Empty for a computer, a guest or nobody.
  int pairs = 0;
};

struct Career {
  int games = 0;
  Meetings withOthers;
  // Who took more pairs when they met each other person, in the order that they first did.
  std::vector<std::pair<std::string, Meetings>> against;
};

Career careerOf(const std::string& person, const std::vector<std::vector<Sat>>& games);

}  // namespace shinkei
