#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "rules/setup.hpp"

namespace shinkei {

struct Handicap {
  Setup setup;          // With the tries and the agains that make it most even.
  bool enough = false;  // Whether every seat then gets near its share of the wins.
};

// The computer that someone plays like: itself, or the guess for "small-child", "child" or "adult".
std::optional<Player> strengthNamed(std::string_view name);

// For two to four seats, given the computer that each plays like. The answer never varies.
Handicap evenUp(const Setup& setup, const std::vector<Player>& strengths);

}  // namespace shinkei
