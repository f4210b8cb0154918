#pragma once

#include <array>
#include <optional>
#include <vector>

#include "review/recalls.hpp"
#include "rules/setup.hpp"

namespace shinkei {

// One person's rank, game by game: that of the computer which would have taken as many of the same
// chances. Who won does not come into it.
class Progress {
 public:
  // Oldest first. Returns whether the game counted, which a deal met before does not.
  bool add(const Recalls& game);

  // After each game that counted.
  [[nodiscard]] const std::vector<Player>& ranks() const { return ranks_; }
  [[nodiscard]] bool isProvisional() const;
  // Whether the last game that counted raised the rank.
  [[nodiscard]] bool wasPromoted() const;
  // The even match, also for someone who has no rank yet.
  [[nodiscard]] Player opponent() const;
  // The forgetting curve, over every game that counted.
  [[nodiscard]] const std::array<Band, kBands>& curve() const { return curve_; }

 private:
  [[nodiscard]] bool isRepeat(const Recalls& game) const;
  [[nodiscard]] double surplusOver(int step) const;
  [[nodiscard]] double estimate() const;

  std::vector<std::uint64_t> deals_;
  std::vector<Player> ranks_;
  std::array<Band, kBands> curve_{};

  // Sums in which old games fade.
  std::array<double, kBands> chances_{};
  double taken_ = 0;
  double guesses_ = 0;
  double doubt_ = 1;  // The weight left to knowing nothing.
};

}  // namespace shinkei
