#pragma once

#include <array>
#include <optional>
#include <vector>

#include "review/recalls.hpp"
#include "rules/setup.hpp"

namespace shinkei {

// One person's strength, game by game: the rank of the computer which would have taken as many of
// the same chances. Who won does not come into it, and it is never shown.
class Progress {
 public:
  Progress() : Progress(std::nullopt) {}
  // `guess` is the rank to start from, for someone whose age is known.
  explicit Progress(std::optional<Player> guess);

  // Oldest first. Returns whether the game counted, which a deal met before does not, nor a game
  // that left no evidence.
  bool add(const std::optional<Recalls>& game);

  // After each game that counted.
  [[nodiscard]] const std::vector<Player>& ranks() const { return ranks_; }
  [[nodiscard]] bool isProvisional() const;
  // Whether there is enough to choose a handicap by: an age, or a settled rank.
  [[nodiscard]] bool isKnown() const { return guess_ || !isProvisional(); }
  // The even match, also for someone who has no rank yet.
  [[nodiscard]] Player opponent() const;
  // The forgetting curve, over every game that counted.
  [[nodiscard]] const std::array<Band, kBands>& curve() const { return curve_; }

 private:
  void weigh(const Recalls& game);
  [[nodiscard]] Player start() const;
  [[nodiscard]] bool isRepeat(const Recalls& game) const;
  [[nodiscard]] double surplusOver(int step) const;
  [[nodiscard]] double estimate() const;

  std::optional<Player> guess_;
  std::vector<std::uint64_t> deals_;
  std::vector<Player> ranks_;
  std::array<Band, kBands> curve_{};

  // Sums in which old games fade.
  std::array<double, kBands> chances_{};
  double taken_ = 0;
  double guesses_ = 0;
  double doubt_;  // The taken chances that each step from the start has to overcome.
};

}  // namespace shinkei
