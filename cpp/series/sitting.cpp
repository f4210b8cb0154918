#include "series/sitting.hpp"

#include "rules/standing.hpp"

namespace shinkei {
namespace {

bool isPerson(const Sitting& sitting, int seat) {
  return sitting.asked.players[seat] == Player::human && !sitting.sitters[seat].isJustRight;
}

Player justRightFor(const Sitting& sitting) {
  for (int seat = 0; seat < sitting.asked.seats(); ++seat) {
    if (isPerson(sitting, seat)) return sitting.sitters[seat].progress.opponent();
  }
  return Progress().opponent();
}

void evenOut(const Sitting& sitting, Plan& plan) {
  Setup& setup = plan.setup;
  const Score& score = sitting.score;
  const Setup plain;
  setup.tries = (score.last ? *score.last : plain).tries;
  setup.again = (score.last ? *score.last : plain).again;

  std::vector<Player> strengths = setup.players;
  for (int seat = 0; seat < setup.seats(); ++seat) {
    if (!isPerson(sitting, seat)) continue;
    const Progress& progress = sitting.sitters[seat].progress;
    strengths[seat] = progress.opponent();
    if (!progress.isKnown()) plan.strangers.push_back(seat);
  }

  if (score.last) {
    plan.changed = adjust(setup, strengths, score.lately);
  } else if (plan.strangers.empty()) {
    const Handicap handicap = evenUp(setup, strengths);
    setup = handicap.setup;
    plan.enough = handicap.enough;
  }
}

}  // namespace

void Score::add(const Game& game, Deal::Origin origin) {
  if (!game.isOver() || origin == Deal::Origin::retry) return;
  const Setup& setup = game.setup();
  if (!last || last->tries != setup.tries || last->again != setup.again) lately = {};
  last = setup;
  const std::vector<Standing> standings = standingsOf(game.table().scores);
  for (Tally* tally : {&all, &lately}) {
    ++tally->games;
    for (int seat = 0; seat < setup.seats(); ++seat) {
      if (standings[seat] == Standing::won) ++tally->wins[seat];
    }
  }
}

Plan nextGame(const Sitting& sitting) {
  Plan plan;
  Setup& setup = plan.setup = sitting.asked;
  for (int seat = 0; seat < setup.seats(); ++seat) {
    if (sitting.sitters[seat].isJustRight) setup.players[seat] = justRightFor(sitting);
  }
  if (sitting.score.last) setup.first = (sitting.score.last->first + 1) % setup.seats();
  // Face up, memory does not come into it.
  if (sitting.evensUp && setup.seats() > 1 && !setup.faceUp) evenOut(sitting, plan);
  return plan;
}

}  // namespace shinkei
