// What a session says of its game once that is over.
#include <utility>

#include "session/hand_in.hpp"
#include "session/session.hpp"

namespace shinkei {

Refusal Session::summary(Summary& summary) const {
  if (!game_.isOver()) return Refusal::gameOn;
  summary = summaryOf(game_);
  return Refusal::none;
}

Refusal Session::evidence(std::vector<RowEvidence>& rows) const {
  if (!game_.isOver()) return Refusal::gameOn;
  rows = evidenceOf(game_, deck());
  return Refusal::none;
}

Refusal Session::replayCode(std::string& code) const {
  const Refusal refusal = refusalToShare();
  if (refusal == Refusal::none) code = writeReplayCode(game_, deal_);
  return refusal;
}

Refusal Session::handIn(std::string& code) const {
  const Refusal refusal = refusalToShare();
  if (refusal == Refusal::none) code = writeHandIn(game_);
  return refusal;
}

Refusal Session::review(Review& review) {
  if (!game_.isOver()) return Refusal::gameOn;
  solverWanted_ = reviewNeedsSolver(game_.setup());
  if (thinking()) return Refusal::thinking;
  review = reviewOf(game_, solver_);
  return Refusal::none;
}

Refusal Session::viewTurn(int turn, View& view) const {
  const std::optional<int> overlooked = overlookedOn(gameAtTurn(game_, turn).table());
  return viewTurn(turn, std::vector<int>(overlooked ? 1 : 0, overlooked.value_or(0)), view);
}

Refusal Session::viewTurn(int turn, const std::vector<int>& pointedOut, View& view) const {
  if (!game_.isOver()) return Refusal::gameOn;
  if (turn < 0 || turn >= game_.turns()) return Refusal::badArgument;
  const Game then = gameAtTurn(game_, turn);
  view = viewOf(then, deal_);
  view.bigScreen = bigScreen_;
  for (const int index : pointedOut) {
    if (index < 0 || index >= then.setup().cards) return Refusal::badArgument;
    const Place& place = then.table().places[index];
    const bool isHidden = view.cards[index].state == CardState::down;
    if (isHidden && place.shown) view.cards[index] = CardView::of(place, CardState::up);
  }
  return Refusal::none;
}

Refusal Session::viewAt(Millis elapsed, View& view) const {
  if (!game_.isOver()) return Refusal::gameOn;
  if (elapsed < 0) return Refusal::badArgument;
  const Millis moment = game_.now() - game_.sinceFirstPick() + elapsed;
  Game then = game_.rewound();
  auto next = game_.moves().begin();
  for (; next != game_.moves().end() && next->at <= moment; ++next) then.play(*next);
  then.advance(moment - then.now());
  view = viewOf(then, deal_);
  view.bigScreen = bigScreen_;
  view.wakeIn = then.untilChange();
  if (next != game_.moves().end()) view.wakeIn = sooner(view.wakeIn, next->at - moment);
  return Refusal::none;
}

Refusal Session::retry(int turn) {
  if (!game_.isOver()) return Refusal::gameOn;
  if (turn < 0 || turn >= game_.turns()) return Refusal::badArgument;
  Game then = game_.rewound();
  for (const Move& move : game_.moves()) {
    if (move.place && then.turns() == turn) break;
    then.play(move);
  }
  while (then.phase() == Phase::miss) then.advance(*then.untilChange());
  then.takeEvents();
  play(std::move(then), {deal_.number, Deal::Origin::retry, deal_.rows});
  return Refusal::none;
}

std::vector<Card> Session::deck() const {
  return shuffledDeck(game_.setup(), deal_.number, deal_.rows);
}

Refusal Session::refusalToShare() const {
  if (!canRace(game_.setup(), deal_)) return Refusal::cannotRace;
  return game_.isOver() ? Refusal::none : Refusal::gameOn;
}

}  // namespace shinkei
