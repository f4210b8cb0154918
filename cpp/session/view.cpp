#include "session/view.hpp"

#include "rules/standing.hpp"

namespace shinkei {
namespace {

std::optional<Outcome> outcomeOf(const Game& game) {
  const Setup& setup = game.setup();
  const int people = setup.count(Player::human);
  if (!game.isOver() || people == 0) return std::nullopt;
  if (game.phase() == Phase::timeUp) return Outcome::timeUp;
  if (setup.seats() == 1) return Outcome::cleared;
  if (setup.seats() == people) return Outcome::played;

  const std::vector<Standing> standings = standingsOf(game.table().scores);
  for (int seat = 0; seat < setup.seats(); ++seat) {
    if (setup.players[seat] != Player::human || standings[seat] == Standing::lost) continue;
    return standings[seat] == Standing::won ? Outcome::won : Outcome::drawn;
  }
  return Outcome::lost;
}

}  // namespace

CardView CardView::of(const Place& place, CardState state) {
  if (state == CardState::down) return {};
  return {state, *place.shown, place.taker};
}

View viewOf(const Game& game, const Deal& deal) {
  const Table& table = game.table();
  View view;
  view.setup = table.setup;
  view.deal = deal;
  const bool showsSeenCards = table.setup.faceUp || deal.origin == Deal::Origin::puzzle;
  view.cards = std::vector<CardView>(table.places.size());
  for (std::size_t index = 0; index < table.places.size(); ++index) {
    const Place& place = table.places[index];
    const bool isOpen = showsSeenCards && place.shown && place.state == CardState::down;
    view.cards[index] = CardView::of(place, isOpen ? CardState::open : place.state);
  }
  view.scores = table.scores;
  view.mover = table.mover;
  view.triesLeft = table.triesLeft();
  view.phase = game.phase();
  view.over = game.isOver();
  view.awaitsDismissal = game.awaitsDismissal();
  view.winners = game.winners();
  view.outcome = outcomeOf(game);
  view.setsBest =
      game.phase() == Phase::finished && view.outcome != Outcome::lost && !deal.mayBeKnown();
  view.turns = game.turns();
  // A puzzle begins after pairs that nobody played.
  view.run = deal.origin == Deal::Origin::puzzle ? 0 : game.run();
  view.elapsed = game.sinceFirstPick();
  view.secondsLeft = game.secondsLeft();
  return view;
}

}  // namespace shinkei
