#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rules/card.hpp"

namespace shinkei {

using Millis = std::int64_t;
inline constexpr Millis kSecond = 1000;

inline constexpr int kMostSeats = 4;
inline constexpr int kFullDeck = 54;
inline constexpr int kSmallDeck = 24;
inline constexpr int kFewestCards = 4;
inline constexpr int kMostTries = 5;
inline constexpr const char* kNoDeck = "none";

enum class Mode : std::uint8_t { duel, timeAttack };
// clang-format off
enum class Player : std::uint8_t {
  human, easy, normal, hard, master,
  kyu10, kyu9, kyu8, kyu7, kyu6, kyu5, kyu4, kyu3, kyu2, kyu1,  // The ranks, weakest first.
  dan1, dan2, dan3, dan4, dan5, dan6, dan7, dan8, dan9,
};
// clang-format on
enum class Faces : std::uint8_t { cards, letters, pictures, deck };
enum class Pace : std::uint8_t { normal, slow, manual };
enum class Layout : std::uint8_t { grid, scattered };

struct Grid {
  int columns = 0;
  int rows = 0;

  bool operator==(const Grid&) const = default;
};

// Everything about a game except the order of its cards. The default is the duel.
struct Setup {
  Mode mode = Mode::duel;
  std::vector<Player> players = std::vector<Player>(2, Player::human);
  Faces faces = Faces::cards;
  int cards = kFullDeck;
  Match match = Match::rank;
  int seconds = 0;  // 0 is no limit.
  Pace pace = Pace::normal;
  std::string deck = kNoDeck;  // With Faces::deck, a name that only the shell can look up.
  // By seat: the misses after which the turn passes, and whether a pair earns another go. An empty
  // seat keeps the default.
  std::array<int, kMostSeats> tries = {1, 1, 1, 1};
  std::array<bool, kMostSeats> again = {true, true, true, true};
  int first = 0;  // The seat that moves first.
  int peek = 0;   // Seconds for which every card shows before the first pick.
  Layout layout = Layout::grid;
  bool faceUp = false;   // Every card shows all the time.
  bool numbers = false;  // On the cards. It is only for display, and changes no game.

  static Setup preset(Mode mode);

  [[nodiscard]] int seats() const { return static_cast<int>(players.size()); }
  [[nodiscard]] int count(Player player) const;
  [[nodiscard]] bool hasComputer() const { return count(Player::human) < seats(); }
  // Playing cards come in fours, and jokers make up the rest.
  [[nodiscard]] bool hasJokers() const { return faces == Faces::cards && cards % 4 != 0; }
  [[nodiscard]] int pairs() const { return cards / 2; }
  [[nodiscard]] Grid grid() const;
  // How long a miss stays up. Nothing, when it stays until it is dismissed.
  [[nodiscard]] std::optional<Millis> missWait() const;

  bool operator==(const Setup&) const = default;
};

// The setup without what is only for display.
Setup withoutDisplay(Setup setup);

// Whether this is the duel or the time attack as they come, whoever moves first.
bool isClassic(Setup setup);

// Whether this is the game that the solver solves: two seats, one try each, and a pair goes again.
bool canSolve(const Setup& setup);

}  // namespace shinkei
