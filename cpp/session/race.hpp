#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/game.hpp"
#include "session/deal.hpp"
#include "session/replay_code.hpp"
#include "session/view.hpp"

// Racing someone's finished game, which travels in a link.
namespace shinkei {

// All that a race shows of the other game: when its pairs came, counted from its first pick.
struct Rival {
  std::vector<Millis> pairTimes;
  Millis end = 0;
  int pairsReported = 0;

  static Rival of(const Game& game);

  [[nodiscard]] RivalView after(Millis elapsed) const;
  [[nodiscard]] std::optional<Millis> untilChange(Millis elapsed) const;
};

// One person alone, from the first turn on.
bool canRace(const Setup& setup, const Deal& deal);

// How one person's game went.
struct Run {
  int pairs = 0;
  int turns = 0;
  Millis time = 0;
  bool cleared = false;

  static Run of(const Game& game);

  [[nodiscard]] int misses() const { return turns - pairs; }

  bool operator==(const Run&) const = default;
};

enum class Measure : std::uint8_t { pairs, turns, time };

struct RaceVerdict {
  Outcome outcome = Outcome::drawn;
  std::optional<Measure> decidedBy;
};

// More pairs win. Then, face up or with no time limit, fewer turns do; and then less time.
RaceVerdict judgeRace(const Game& own, const Game& rival);
inline Outcome outcomeOfRace(const Game& own, const Game& rival) {
  return judgeRace(own, rival).outcome;
}

// A race as it stands.
struct Race {
  Run rival;
  std::string rivalSave;
  Run own;
  std::optional<RaceVerdict> verdict;  // Once the own game is over.
};

// A code that can be raced: of one person's game, to its end.
Replay readReplayCode(std::string_view code, const Setup& setup, const Deal& deal);

}  // namespace shinkei
