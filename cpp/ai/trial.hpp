#pragma once

#include <array>
#include <vector>

#include "ai/rehearsal.hpp"
#include "rules/setup.hpp"

// Trying a handicap out, in rehearsals.
namespace shinkei {

using Shares = std::array<double, kMostSeats>;

// One choice of tries and agains, and how it has fared.
struct Trial {
  std::array<int, kMostSeats> tries = Setup{}.tries;
  std::array<bool, kMostSeats> again = Setup{}.again;
  int games = 0;
  int draws = 0;
  Shares wins{};  // Joint winners share one.
  Shares pairs{};
  double firstMoversWins = 0;
  double fault = 0;

  [[nodiscard]] double shareOf(int seat) const { return wins[seat] / games; }
  // Whether in either way one seat has help that another lacks.
  [[nodiscard]] bool favours(int seat, int rival) const {
    return tries[seat] > tries[rival] || (again[seat] && !again[rival]);
  }
};

// Seats of known strength, who play whatever rules they are given. The dice never vary.
class StandIns {
 public:
  StandIns(Setup setup, const std::vector<Player>& strengths);

  // More games, with the first move passed round.
  void play(Trial& trial, int games);

  [[nodiscard]] const Setup& setup() const { return setup_; }
  [[nodiscard]] bool isWeaker(int seat, int rival) const;

 private:
  Setup setup_;
  Memories memories_{};
  Random dice_{0};
};

}  // namespace shinkei
