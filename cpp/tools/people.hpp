#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <vector>

#include "ai/computer.hpp"
#include "ai/memory.hpp"
#include "ai/ranks.hpp"
#include "review/progress.hpp"
#include "tools/play.hpp"

// Simulated people, who forget in ways that the computers do not.
namespace shinkei {

struct Person {
  enum class Kind : std::uint8_t {
    // Recalls a card with the chance 1 / (1 + (age / amount)²), tried afresh at every pick.
    fading,
    // Holds `amount` cards. A new one pushes out any of them, at random.
    slots,
    // Takes in `amount` percent of the showings, and never forgets those.
    inattentive,
    // Plays as the rank does whose step is `amount`.
    computer,
  };

  Kind kind;
  double amount;
};

// One person's memory during one game.
class Mind {
 public:
  Mind(Person person, Random dice) : person_(person), dice_(dice) {}

  void see(const Table& table, int place) {
    std::erase_if(held_, [&](int card) { return table.places[card].state == CardState::matched; });
    if (std::find(held_.begin(), held_.end(), place) != held_.end()) return;
    if (person_.kind == Person::Kind::inattentive && !happens(person_.amount / 100)) return;
    if (person_.kind == Person::Kind::slots &&
        static_cast<double>(held_.size()) >= person_.amount) {
      held_.erase(held_.begin() + dice_.below(static_cast<int>(held_.size())));
    }
    held_.push_back(place);
  }

  int pick(const Table& table) {
    if (person_.kind == Person::Kind::computer) {
      return pickFromMemory(table, memoryOf(rankAt(static_cast<int>(person_.amount))), dice_);
    }
    std::vector<int> recalled;
    for (const int place : held_) {
      if (table.places[place].state != CardState::down) continue;
      const double faded = (table.picks - table.places[place].shownAt) / person_.amount;
      if (person_.kind != Person::Kind::fading || happens(1 / (1 + faded * faded))) {
        recalled.push_back(place);
      }
    }
    return pickRemembering(table, recalled, 0, dice_);
  }

 private:
  bool happens(double chance) { return dice_.below(1'000'000) < chance * 1'000'000; }

  Person person_;
  Random dice_;
  std::vector<int> held_;
};

// The person in the first seat against the computer in the second, which needs `solver` only if it
// is the Master.
inline Game playAgainst(Person person, const Setup& setup, std::uint32_t deal,
                        const Solver& solver = {}) {
  Mind mind(person, mindOf(deal, 0));
  return playOut(setup, deal, [&](const Table& table) {
    const int place =
        table.mover == 0 ? mind.pick(table) : computerPick(table, solver, mindOf(deal, 1));
    mind.see(table, place);
    return place;
  });
}

// A game against the rank that matches the person so far, which then counts towards their rank.
// Returns the person's score.
inline double playJustRight(Person person, Progress& progress, Setup setup, std::uint32_t deal) {
  setup.players = {Player::human, progress.opponent()};
  setup.first = static_cast<int>(deal % 2);
  const Game game = playAgainst(person, setup, deal);
  progress.add(recallsOf(game, deal).front());
  return scoreOf(game, 0);
}

}  // namespace shinkei
