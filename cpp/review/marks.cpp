#include "review/marks.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <tuple>

namespace shinkei {
namespace {

constexpr int kPodium = 3;

// How many pupils there are for each row.
using Counts = std::map<int, int>;

// The lower row comes first among equals.
Rows commonestFirst(const Counts& counts) {
  Rows rows;
  for (const auto& [row, pupils] : counts) rows.push_back(row);
  std::stable_sort(rows.begin(), rows.end(),
                   [&](int one, int other) { return counts.at(one) > counts.at(other); });
  return rows;
}

}  // namespace

bool Mark::beats(const Mark& other) const {
  return std::tuple(-right, misses, time) < std::tuple(-other.right, other.misses, other.time);
}

std::optional<PupilResult> resultOf(const std::vector<MarkedEntry>& entries) {
  PupilResult result;
  const MarkedEntry* earliest = nullptr;
  const Mark* best = nullptr;
  int place = 0;
  for (const MarkedEntry& entry : entries) {
    if (entry.marks.empty()) continue;
    if (!earliest || entry.firstEnded < earliest->firstEnded) {
      earliest = &entry;
      result.first = place;
    }
    for (const Mark& mark : entry.marks) {
      if (!best || mark.beats(*best)) {
        best = &mark;
        result.best = place;
      }
      ++place;
    }
    result.tries += entry.tries;
  }
  return best ? std::optional(result) : std::nullopt;
}

std::vector<HardWord> hardWordsOf(const std::vector<Mark>& firsts) {
  Counts missedBy;
  std::map<int, Counts> mistakenBy;
  for (const Mark& mark : firsts) {
    for (const auto& [row, mistakenFor] : mark.missed) {
      ++missedBy[row];
      for (const int other : std::set(mistakenFor.begin(), mistakenFor.end())) {
        ++mistakenBy[row][other];
      }
    }
  }
  std::vector<HardWord> words;
  for (const int row : commonestFirst(missedBy)) {
    words.push_back({row, missedBy[row], commonestFirst(mistakenBy[row])});
  }
  return words;
}

std::vector<int> podiumOf(const std::vector<Mark>& firsts) {
  std::vector<int> places(firsts.size());
  std::iota(places.begin(), places.end(), 0);
  std::stable_sort(places.begin(), places.end(),
                   [&](int one, int other) { return firsts[one].beats(firsts[other]); });
  places.resize(std::clamp(static_cast<int>(places.size()) - 1, 0, kPodium));
  return places;
}

}  // namespace shinkei
