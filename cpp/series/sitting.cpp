#include "series/sitting.hpp"

#include <algorithm>

#include "ai/handicap.hpp"

namespace shinkei {
namespace {

// Those whose rules are known and still matter, the latest first.
using Recent = std::vector<const Played*>;

Recent recentOf(const Sitting& sitting) {
  Recent recent;
  for (int game = static_cast<int>(sitting.games.size()) - 1; game >= sitting.since; --game) {
    if (sitting.games[game].setup) recent.push_back(&sitting.games[game]);
  }
  return recent;
}

bool isPerson(const Sitter& sitter) {
  return sitter.player == Player::human && !sitter.isJustRight;
}

Help helpAt(const Setup& setup, int seat) { return {setup.tries[seat], setup.again[seat]}; }

void give(Help help, Setup& setup, int seat) {
  setup.tries[seat] = help.tries;
  setup.again[seat] = help.again;
}

std::optional<Help> helpIn(const Played& game, const Sitter& sitter) {
  const std::optional<int> seat = game.seatOf(sitter.id);
  return seat && game.setup ? std::optional(helpAt(*game.setup, *seat)) : std::nullopt;
}

Help lastHelpOf(const Sitter& sitter, const Recent& recent) {
  for (const Played* game : recent) {
    if (const std::optional<Help> help = helpIn(*game, sitter)) return *help;
  }
  return {};
}

Recent ofSameCompany(Recent recent, const std::vector<Sitter>& sitters) {
  std::erase_if(recent, [&](const Played* game) {
    const auto played = [&](const Sitter& sitter) { return game->seatOf(sitter.id).has_value(); };
    return game->seats.size() != sitters.size() ||
           !std::all_of(sitters.begin(), sitters.end(), played);
  });
  return recent;
}

// Of one company's games, since anyone's help last changed.
Tally tallyLately(const Recent& games, const std::vector<Sitter>& sitters) {
  std::vector<std::string> ids;
  ids.reserve(sitters.size());
  for (const Sitter& sitter : sitters) ids.push_back(sitter.id);
  std::vector<Played> lately;
  for (const Played* game : games) {
    const auto isAsNow = [&](const Sitter& one) {
      return helpIn(*game, one) == helpIn(*games.front(), one);
    };
    if (!std::all_of(sitters.begin(), sitters.end(), isAsNow)) break;
    lately.push_back(*game);
  }
  const Wins wins = winsOf(ids, lately);
  Tally tally = {wins.games, {}};
  std::copy(wins.bySeat.begin(), wins.bySeat.end(), tally.wins.begin());
  return tally;
}

Player justRightFor(const std::vector<Sitter>& sitters) {
  const auto first = std::find_if(sitters.begin(), sitters.end(), isPerson);
  return (first == sitters.end() ? Progress() : first->progress).opponent();
}

// The seat after that of whoever moved first last time.
int firstAfter(const Played& last, const std::vector<Sitter>& sitters) {
  const int first = last.setup.value_or(Setup()).first;
  const auto found = std::find_if(sitters.begin(), sitters.end(),
                                  [&](const Sitter& one) { return one.id == last.seats[first]; });
  return found == sitters.end() ? first : static_cast<int>(found - sitters.begin()) + 1;
}

void evenOut(const std::vector<Sitter>& sitters, const Recent& recent, Plan& plan) {
  Setup& setup = plan.setup;
  const Recent together = ofSameCompany(recent, sitters);
  std::vector<Player> strengths = setup.players;
  for (int seat = 0; seat < setup.seats(); ++seat) {
    const Sitter& sitter = sitters[seat];
    give(lastHelpOf(sitter, together.empty() ? recent : together), setup, seat);
    if (!isPerson(sitter)) continue;
    strengths[seat] = sitter.progress.opponent();
    if (!sitter.progress.isKnown()) plan.strangers.push_back(seat);
  }

  if (!together.empty()) {
    const Setup before = setup;
    plan.changed = adjust(setup, strengths, tallyLately(together, sitters));
    if (plan.changed) plan.before = helpAt(before, *plan.changed);
  } else if (plan.strangers.empty()) {
    for (int seat = 0; seat < setup.seats(); ++seat) give({}, setup, seat);
    const Handicap handicap = evenUp(setup, strengths);
    setup = handicap.setup;
    plan.enough = handicap.enough;
  }
}

}  // namespace

Plan nextGame(const Sitting& sitting) {
  const std::vector<Sitter>& sitters = sitting.sitters;
  Plan plan;
  Setup& setup = plan.setup = sitting.asked;
  setup.players.clear();
  for (int seat = 0; seat < kMostSeats; ++seat) give({}, setup, seat);
  for (const Sitter& sitter : sitters) {
    if (sitters.size() > 1) give(sitter.help, setup, setup.seats());
    setup.players.push_back(sitter.isJustRight ? justRightFor(sitters) : sitter.player);
  }

  const Recent recent = recentOf(sitting);
  if (!recent.empty()) setup.first = firstAfter(*recent.front(), sitters);
  setup.first %= setup.seats();
  // Face up, memory does not come into it.
  if (sitting.evensUp && setup.seats() > 1 && !setup.faceUp) evenOut(sitters, recent, plan);
  return plan;
}

}  // namespace shinkei
