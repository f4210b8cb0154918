#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "rules/game.hpp"
#include "session/deal.hpp"

// A game's moves in a link that names its deal. docs/formats.md describes the code.
namespace shinkei {

inline constexpr std::size_t kLongestReplayCode = 100'000;

enum class RaceError : std::uint8_t {
  none,
  cannotRace,
  tooLarge,
  newerVersion,
  damaged,
  otherDeal,
  illegal
};

struct Replay {
  RaceError error = RaceError::none;
  std::optional<Game> game;  // Only with no error.
};

// Of a game from which nobody has withdrawn, as far as it has come.
std::string writeReplayCode(const Game& game, const Deal& deal);
// The game just after the code's last move.
Replay replayOf(std::string_view code, const Setup& setup, const Deal& deal);

// The code with its checksum added.
std::string sealedCode(std::string_view code);

}  // namespace shinkei
