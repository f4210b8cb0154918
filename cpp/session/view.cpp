#include "session/view.hpp"

namespace shinkei {
namespace {

std::optional<Outcome> outcomeOf(const Game& game) {
  const Setup& setup = game.setup();
  const int people = setup.count(Player::human);
  if (!game.isOver() || people == 0) return std::nullopt;
  if (game.phase() == Phase::timeUp) return Outcome::timeUp;
  if (setup.seats() == 1) return Outcome::cleared;
  if (setup.seats() == people) return Outcome::played;

  bool personOnTop = false;
  bool computerOnTop = false;
  for (const int seat : game.winners()) {
    (setup.players[seat] == Player::human ? personOnTop : computerOnTop) = true;
  }
  if (!personOnTop) return Outcome::lost;
  return computerOnTop ? Outcome::drawn : Outcome::won;
}

}  // namespace

CardView CardView::of(const Place& place, CardState state) {
  if (state == CardState::down) return {};
  return {state, faceOf(*place.shown), *place.shown, place.taker};
}

View viewOf(const Game& game, const Deal& deal) {
  const Table& table = game.table();
  View view;
  view.setup = table.setup;
  view.deal = deal;
  view.cards = std::vector<CardView>(table.places.size());
  for (std::size_t index = 0; index < table.places.size(); ++index) {
    view.cards[index] = CardView::of(table.places[index], table.places[index].state);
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
  view.elapsed = game.sinceFirstPick();
  view.secondsLeft = game.secondsLeft();
  return view;
}

}  // namespace shinkei
