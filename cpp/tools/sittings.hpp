#pragma once

#include <array>
#include <cstdint>

#include "ai/ranks.hpp"
#include "series/sitting.hpp"
#include "tools/people.hpp"

// Whole sittings between two simulated people, who asked for their games to be evened up.
namespace shinkei {

struct Member {
  const char* age;
  Person person;
};

// The weaker, and then the stronger.
using Family = std::array<Member, 2>;

// Each is a share, from 0 to 1.
struct SittingFigures {
  double weakersScore = 0;
  double changes = 0;  // Of the rematches.
  double injustices =
      0;               // Of the games: those in which the stronger had help that the weaker lacked.
  bool enough = true;  // What newcomers are told.
};

// Plays the plan, and adds it to the sitting's score and to both ranks. Returns the weaker's score.
inline double playNext(Sitting& sitting, const Plan& plan, const Family& family,
                       std::uint32_t deal) {
  std::array minds = {Mind(family[0].person, mindOf(deal, 0)),
                      Mind(family[1].person, mindOf(deal, 1))};
  const Game game = playOut(plan.setup, deal, [&](const Table& table) {
    const int place = minds[table.mover].pick(table);
    for (Mind& mind : minds) mind.see(table, place);
    return place;
  });
  sitting.games.push_back(playedAs(viewOf(game, {}), {"weaker", "stronger"}));
  const std::vector<Recalls> recalls = recallsOf(game, deal);
  for (const int seat : {0, 1}) sitting.sitters[seat].progress.add(recalls[seat]);
  return scoreOf(game, 0);
}

// Each family comes new, and keeps its ranks for a second sitting.
inline SittingFigures measureSittings(const Family& family, int cards, int families) {
  constexpr int kSittings = 2;
  constexpr int kGames = 6;
  const double sittings = families * kSittings;
  SittingFigures figures;
  std::uint32_t deal = 0;
  for (int life = 0; life < families; ++life) {
    Sitting sitting;
    sitting.asked = {.faces = Faces::pictures, .cards = cards, .first = life % 2};
    sitting.evensUp = true;
    sitting.sitters = {{.id = "weaker", .progress = Progress(rankForAge(family[0].age))},
                       {.id = "stronger", .progress = Progress(rankForAge(family[1].age))}};
    for (int game = 0; game < kSittings * kGames; ++game) {
      if (game == kGames) sitting.games.clear();
      const Plan plan = nextGame(sitting);
      const Setup& rules = plan.setup;
      if (game == 0) figures.enough = plan.enough;
      if (plan.changed) figures.changes += 1 / (sittings * (kGames - 1));
      if (rules.tries[1] > rules.tries[0] || (rules.again[1] && !rules.again[0])) {
        figures.injustices += 1 / (sittings * kGames);
      }
      figures.weakersScore += playNext(sitting, plan, family, deal++) / (sittings * kGames);
    }
  }
  return figures;
}

}  // namespace shinkei
