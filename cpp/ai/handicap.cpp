#include "ai/handicap.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <utility>

#include "ai/ranks.hpp"
#include "ai/rehearsal.hpp"
#include "rules/options.hpp"

namespace shinkei {
namespace {

constexpr int kGamesPerRound = 400;
constexpr int kFewestGames = 4;
// How far from an equal share of the wins a seat may be: between two, 35% to 65%.
constexpr double kEvenEnough = 0.15;
// A little unevenness is put up with for a better game: one with fewer extra tries and lost goes,
// in which someone still goes again after a pair, and which is not always drawn.
constexpr double kPerRule = 0.009;
constexpr double kNobodyGoesAgain = 0.03;
constexpr double kAlwaysDrawn = 0.15;
constexpr double kSteepness = 10;  // So that much unevenness is not.

// One choice of tries and agains, and how it has fared.
struct Candidate {
  std::array<int, kMostSeats> tries = Setup{}.tries;
  std::array<bool, kMostSeats> again = Setup{}.again;
  int games = 0;
  int draws = 0;
  std::array<double, kMostSeats> wins{};  // Joint winners share one.
  std::array<double, kMostSeats> pairs{};
  double fault = 0;
};

// The longer memory is the stronger, and of two as long the one with fewer mix-ups.
int mightOf(const Memory& memory) { return 100 * memory.longestSpan - memory.mixUpPercent; }

class Trials {
 public:
  Trials(Setup setup, const std::vector<Player>& strengths) : setup_(std::move(setup)) {
    for (int seat = 0; seat < seats_; ++seat) memories_[seat] = memoryOf(strengths[seat]);
  }

  // Every choice in which no seat is helped more than a weaker one, and equals are treated alike.
  void enter(Candidate candidate, int seat, std::vector<Candidate>& field) const {
    if (seat == seats_) {
      field.push_back(candidate);
      return;
    }
    for (int choice = 0; choice < 2 * kMostTries; ++choice) {
      candidate.tries[seat] = 1 + choice / 2;
      candidate.again[seat] = choice % 2 == 0;
      int other = 0;
      while (other < seat && isFair(candidate, seat, other) && isFair(candidate, other, seat)) {
        ++other;
      }
      if (other == seat) enter(candidate, seat + 1, field);
    }
  }

  void play(Candidate& candidate, int games) {
    setup_.tries = candidate.tries;
    setup_.again = candidate.again;
    for (; games > 0; --games) {
      const Scores scores = rehearse(setup_, memories_, candidate.games++ % seats_, dice_);
      const int top = *std::max_element(scores.begin(), scores.end());
      const auto winners = static_cast<double>(std::count(scores.begin(), scores.end(), top));
      if (winners > 1) ++candidate.draws;
      for (int seat = 0; seat < seats_; ++seat) {
        candidate.pairs[seat] += scores[seat];
        if (scores[seat] == top) candidate.wins[seat] += 1 / winners;
      }
    }
    candidate.fault = faultOf(candidate);
  }

  [[nodiscard]] bool isEnough(const Candidate& candidate) const {
    return std::all_of(candidate.wins.begin(), candidate.wins.begin() + seats_, [&](double wins) {
      return std::abs(wins / candidate.games - 1.0 / seats_) <= kEvenEnough;
    });
  }

 private:
  [[nodiscard]] bool isFair(const Candidate& candidate, int one, int rival) const {
    return mightOf(memories_[one]) < mightOf(memories_[rival]) ||
           (candidate.tries[one] <= candidate.tries[rival] &&
            (candidate.again[rival] || !candidate.again[one]));
  }

  // Wins are what counts. Pairs say much the same with less noise, and still speak when wins are 0.
  [[nodiscard]] double faultOf(const Candidate& candidate) const {
    double fault = kAlwaysDrawn * candidate.draws / candidate.games;
    bool someoneGoesAgain = false;
    for (int seat = 0; seat < seats_; ++seat) {
      const double share = (candidate.wins[seat] + 2 * candidate.pairs[seat] / setup_.pairs()) /
                           (3 * candidate.games);
      const int rules = candidate.tries[seat] - 1 + (candidate.again[seat] ? 0 : 1);
      const double uneven = std::abs(share - 1.0 / seats_);
      fault += uneven * (1 + kSteepness * uneven) + kPerRule * rules;
      someoneGoesAgain = someoneGoesAgain || candidate.again[seat];
    }
    return someoneGoesAgain ? fault : fault + kNobodyGoesAgain;
  }

  Setup setup_;
  int seats_ = setup_.seats();
  Memories memories_{};
  Random dice_{0};
};

}  // namespace

std::optional<Player> strengthNamed(std::string_view name) {
  if (name == "small-child") return Player::kyu7;
  if (name == "child") return Player::kyu2;
  if (name == "adult") return Player::dan3;
  const std::optional<Player> player = playerNamed(name);
  return player == Player::human ? std::nullopt : player;
}

// A knock-out: each round shares its games among the field, and the more uneven half drops out.
// The final is twice as long.
Handicap evenUp(const Setup& setup, const std::vector<Player>& strengths) {
  assert(setup.seats() > 1 && strengths.size() == setup.players.size());
  Trials trials(setup, strengths);
  std::vector<Candidate> field;
  trials.enter({}, 0, field);
  // In the plain game, which is entered first, one Master of two is far more than its memory.
  if (setup.seats() == 2 && (strengths[0] == Player::master) != (strengths[1] == Player::master)) {
    field.erase(field.begin());
  }

  for (int left = static_cast<int>(field.size()); left > 1; left = (left + 1) / 2) {
    for (int at = 0; at < left; ++at) {
      trials.play(field[at],
                  left == 2 ? kGamesPerRound : std::max(kFewestGames, kGamesPerRound / left));
      for (int to = at; to > 0 && field[to].fault < field[to - 1].fault; --to) {
        std::swap(field[to], field[to - 1]);
      }
    }
  }

  Handicap handicap = {setup, trials.isEnough(field.front())};
  handicap.setup.tries = field.front().tries;
  handicap.setup.again = field.front().again;
  return handicap;
}

}  // namespace shinkei
