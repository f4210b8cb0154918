#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "rules/game.hpp"
#include "session/deal.hpp"

// A save is a replay, written as one line. docs/formats.md describes it.
namespace shinkei {

inline constexpr std::size_t kLongestSave = 200'000;

enum class SaveError : std::uint8_t { none, notASave, newerVersion, damaged, illegal, tooLarge };

struct LoadedSave {
  SaveError error = SaveError::none;
  Deal deal;
  std::optional<Game> game;  // Only when every move of the save was legal.
};

std::string writeSave(const Game& game, const Deal& deal);
LoadedSave readSave(std::string_view save);

// The line with its checksum added.
std::string sealed(std::string_view line);

}  // namespace shinkei
