#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "rules/setup.hpp"

namespace shinkei {

struct Handicap {
  Setup setup;          // With the tries and the agains that make it most even.
  bool enough = false;  // Whether every seat then gets near its share of the wins.
};

// Games won, by seat. A draw is nobody's.
struct Tally {
  int games = 0;
  std::array<int, kMostSeats> wins{};

  bool operator==(const Tally&) const = default;
};

// The computer that someone plays like: itself, or the guess for an age.
std::optional<Player> strengthNamed(std::string_view name);

// For two to four seats, given the computer that each plays like. The answer never varies.
Handicap evenUp(const Setup& setup, const std::vector<Player>& strengths);

// Given how the games under a setup's handicap have gone: while they are close it stays, and
// otherwise it may move one step against the leader. Returns the seat whose rule changed.
std::optional<int> adjust(Setup& setup, const std::vector<Player>& strengths, const Tally& tally);

}  // namespace shinkei
