#include "ai/handicap.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "ai/ranks.hpp"
#include "ai/trial.hpp"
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
// On so few cards, some rules hand the game to whoever moves first, or second.
constexpr int kFirstMoveMatters = 16;

// Games are close until one seat is so many wins ahead of another.
constexpr int kClearLead = 2;
// The rehearsals count for as much as this many real games.
constexpr double kTrustInRehearsal = 3;

// A small game is quicker to rehearse, and leaves more to chance.
int gamesPerRound(const Setup& setup) {
  return kGamesPerRound * kSmallDeck / std::min(setup.cards, kSmallDeck);
}

// Every choice in which no seat is helped more than a weaker one, and equals are treated alike.
void enter(const StandIns& standIns, Trial trial, int seat, std::vector<Trial>& field) {
  if (seat == standIns.setup().seats()) {
    field.push_back(trial);
    return;
  }
  const auto isFair = [&](int one, int rival) {
    return standIns.isWeaker(one, rival) || !trial.favours(one, rival);
  };
  for (int choice = 0; choice < 2 * kMostTries; ++choice) {
    trial.tries[seat] = 1 + choice / 2;
    trial.again[seat] = choice % 2 == 0;
    int other = 0;
    while (other < seat && isFair(seat, other) && isFair(other, seat)) ++other;
    if (other == seat) enter(standIns, trial, seat + 1, field);
  }
}

// Wins are what counts. Pairs say much the same with less noise, and still speak when wins are 0.
double faultOf(const Trial& trial, const Setup& setup) {
  const auto costOf = [&](double share) {
    const double uneven = std::abs(share - 1.0 / setup.seats());
    return uneven * (1 + kSteepness * uneven);
  };
  double fault = kAlwaysDrawn * trial.draws / trial.games;
  if (setup.cards <= kFirstMoveMatters) fault += costOf(trial.firstMoversWins / trial.games) / 2;
  bool someoneGoesAgain = false;
  for (int seat = 0; seat < setup.seats(); ++seat) {
    const int rules = trial.tries[seat] - 1 + (trial.again[seat] ? 0 : 1);
    fault += costOf((trial.wins[seat] + 2 * trial.pairs[seat] / setup.pairs()) / (3 * trial.games));
    fault += kPerRule * rules;
    someoneGoesAgain = someoneGoesAgain || trial.again[seat];
  }
  return someoneGoesAgain ? fault : fault + kNobodyGoesAgain;
}

// How many times a seat has help that a weaker one lacks or, but for a rout, that an equal does.
int injusticesOf(const Trial& trial, const StandIns& standIns, bool isRout) {
  int injustices = 0;
  for (int one = 0; one < standIns.setup().seats(); ++one) {
    for (int other = 0; other < standIns.setup().seats(); ++other) {
      const bool mayBeHelped =
          isRout ? !standIns.isWeaker(other, one) : standIns.isWeaker(one, other);
      if (!mayBeHelped && trial.favours(one, other)) ++injustices;
    }
  }
  return injustices;
}

// The same rules with one of a seat's made kinder or harsher, if it can be.
std::optional<Trial> stepped(Trial trial, int seat, bool inTries, bool kinder) {
  if (!inTries) {
    if (std::exchange(trial.again[seat], kinder) == kinder) return std::nullopt;
    return trial;
  }
  trial.tries[seat] += kinder ? 1 : -1;
  if (trial.tries[seat] < 1 || trial.tries[seat] > kMostTries) return std::nullopt;
  return trial;
}

}  // namespace

std::optional<Player> strengthNamed(std::string_view name) {
  const std::optional<Player> player = playerNamed(name);
  return player && player != Player::human ? player : rankForAge(name);
}

// A knock-out: each round shares its games among the field, and the more uneven half drops out.
// The final is twice as long.
Handicap evenUp(const Setup& setup, const std::vector<Player>& strengths) {
  StandIns standIns(setup, strengths);
  std::vector<Trial> field;
  enter(standIns, {}, 0, field);
  // In the plain game, which is entered first, one Master of two is far more than its memory.
  if (setup.seats() == 2 && (strengths[0] == Player::master) != (strengths[1] == Player::master)) {
    field.erase(field.begin());
  }

  const int games = gamesPerRound(setup);
  for (int left = static_cast<int>(field.size()); left > 1; left = (left + 1) / 2) {
    for (int at = 0; at < left; ++at) {
      standIns.play(field[at], left == 2 ? games : std::max(kFewestGames, games / left));
      field[at].fault = faultOf(field[at], setup);
      for (int to = at; to > 0 && field[to].fault < field[to - 1].fault; --to) {
        std::swap(field[to], field[to - 1]);
      }
    }
  }

  const Trial& best = field.front();
  Handicap handicap = {setup, true};
  handicap.setup.tries = best.tries;
  handicap.setup.again = best.again;
  for (int seat = 0; seat < setup.seats(); ++seat) {
    if (std::abs(best.shareOf(seat) - 1.0 / setup.seats()) > kEvenEnough) handicap.enough = false;
  }
  return handicap;
}

std::optional<int> adjust(Setup& setup, const std::vector<Player>& strengths, const Tally& tally) {
  const int seats = setup.seats();
  const auto [fewest, most] = std::minmax_element(tally.wins.begin(), tally.wins.begin() + seats);
  if (*most - *fewest < kClearLead) return std::nullopt;

  StandIns standIns(setup, strengths);
  const Trial rules = {setup.tries, setup.again};
  Trial present = rules;
  standIns.play(present, gamesPerRound(setup));
  // What the real games say that the rehearsals do not is taken to hold under other rules too.
  const double draws = tally.games - std::accumulate(tally.wins.begin(), tally.wins.end(), 0);
  const auto unevennessOf = [&](const Trial& trial) {
    double unevenness = 0;
    for (int seat = 0; seat < seats; ++seat) {
      const double surprise =
          tally.wins[seat] + draws / seats - tally.games * present.shareOf(seat);
      const double share = trial.shareOf(seat) + surprise / (tally.games + kTrustInRehearsal);
      unevenness += std::abs(share - 1.0 / seats);
    }
    return unevenness;
  };

  const bool isRout = *most - *fewest > kClearLead;
  const int injustices = injusticesOf(rules, standIns, isRout);
  double least = unevennessOf(present);
  std::optional<int> changed;
  for (int choice = 0; choice < 2 * seats; ++choice) {
    const int seat = choice / 2;
    const bool trails = tally.wins[seat] == *fewest;
    if (!trails && tally.wins[seat] != *most) continue;
    std::optional<Trial> step = stepped(rules, seat, choice % 2 == 0, trails);
    if (!step || injusticesOf(*step, standIns, isRout) > injustices) continue;
    standIns.play(*step, gamesPerRound(setup));
    if (unevennessOf(*step) >= least) continue;
    least = unevennessOf(*step);
    changed = seat;
    setup.tries = step->tries;
    setup.again = step->again;
  }
  return changed;
}

}  // namespace shinkei
