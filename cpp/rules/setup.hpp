#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "rules/card.hpp"

namespace shinkei {

using Millis = std::int64_t;
inline constexpr Millis kSecond = 1000;

inline constexpr int kMostSeats = 4;
inline constexpr int kFullDeck = 54;
inline constexpr int kSmallDeck = 24;

enum class Mode : std::uint8_t { duel, timeAttack };
enum class Player : std::uint8_t { human, easy, normal, hard, master };
enum class Faces : std::uint8_t { cards, letters, pictures };
enum class Pace : std::uint8_t { normal, slow, manual };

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

  static Setup preset(Mode mode);

  [[nodiscard]] int seats() const { return static_cast<int>(players.size()); }
  [[nodiscard]] int count(Player player) const;
  [[nodiscard]] int pairs() const { return cards / 2; }
  [[nodiscard]] Grid grid() const;
  // How long a miss stays up. Nothing, when it stays until it is dismissed.
  [[nodiscard]] std::optional<Millis> missWait() const;

  bool operator==(const Setup&) const = default;
};

}  // namespace shinkei
