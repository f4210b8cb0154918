#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "ai/ranks.hpp"
#include "review/progress.hpp"
#include "rules/game.hpp"
#include "session/deal.hpp"

// The dojo: twenty opponents to beat in turn, as steps from 0 (10kyu) to 19 (the Master).
namespace shinkei {

inline constexpr int kDojoSteps = kRankSteps + 1;

// The game at a step. The person has the first seat and the first move.
Setup boutAt(int step);

// The step whose game this is, at any pace.
std::optional<int> stepOfBout(Setup setup);

// One person's place on the path. It is settled after each challenge and then kept, so that a game
// elsewhere cannot change the terms that they were shown.
struct Dojo {
  std::optional<int> belt;  // The highest step won. It never falls.
  int next = 0;             // Whom to challenge. The Master stays, once beaten.
  int winsNeeded = 1;       // Running, for the belt of `next`.
  int wins = 0;

  // For someone who had a rank before there were belts.
  static Dojo startingFrom(Player rank);

  // Whether play could have led here. Check what was stored.
  [[nodiscard]] bool isSound() const;
  [[nodiscard]] bool hasWon(int step) const { return belt && step <= *belt; }

  bool operator==(const Dojo&) const = default;
};

// Of two copies of one person's place, the one that is further along, in either order.
Dojo furtherOf(const Dojo& one, const Dojo& other);

// Card backs and cloths are each numbered from 1, in the order that they are won.
struct Prize {
  enum class Kind : std::uint8_t { back, cloth };

  Kind kind = Kind::back;
  int number = 1;

  bool operator==(const Prize&) const = default;
};

// What a step's belt brings.
std::optional<Prize> prizeAt(int step);

// What a game counted for.
enum class Bout : std::uint8_t {
  friendly,  // Nothing was at stake.
  lost,
  drawn,  // A run of wins stands.
  won,    // More wins are needed.
  belt,
};

struct Settled {
  Dojo dojo;
  Bout bout = Bout::friendly;
  // Of the belt, and of any that were skipped on the way to it.
  std::vector<Prize> prizes = {};  // NOLINT(readability-redundant-member-init): may be left out.
};

// Only a finished game on a fresh deal against `next` is a challenge. `progress` is the person's
// estimate, with this game counted.
Settled settle(const Dojo& dojo, const Game& game, Deal::Origin origin, const Progress& progress);

}  // namespace shinkei
