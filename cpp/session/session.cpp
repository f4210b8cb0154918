#include "session/session.hpp"

#include <algorithm>
#include <utility>

#include "ai/computer.hpp"
#include "rules/deck.hpp"

namespace shinkei {
namespace {

// Long enough for a person to see each card that a computer turns.
constexpr Millis kComputerPause = 900;
constexpr Millis kSlowComputerPause = 1500;

constexpr int kPositionsPerSlice = 2000;

}  // namespace

Session::Session() : game_(Setup{}, shuffledDeck(Setup{}, 0)) {}

void Session::start(const Setup& setup, Deal deal) {
  play({setup, shuffledDeck(setup, deal.number)}, deal);
}

Refusal Session::flip(int place) {
  if (place < 0 || place >= game_.setup().cards) return Refusal::badArgument;
  if (game_.isOver()) return Refusal::gameOver;
  if (game_.awaitsDismissal()) {
    const bool alsoPicks =
        game_.setup().seats() == 1 && game_.table().places[place].state == CardState::down;
    game_.dismissMiss();
    if (!alsoPicks) return Refusal::none;
  }
  if (game_.table().playerToMove() != Player::human) return Refusal::computersTurn;
  return game_.pick(place);
}

Refusal Session::advance(Millis duration) {
  if (duration < 0) return Refusal::badArgument;
  while (!game_.isOver()) {
    if (untilComputerPicks() == 0) {
      const Table& table = game_.table();
      game_.pick(computerPick(table, solver_, mindOf(deal_.number, table.mover)));
    } else if (duration > 0) {
      const Millis step = *sooner(duration, untilChange());
      game_.advance(step);
      duration -= step;
    } else {
      break;
    }
  }
  return Refusal::none;
}

std::optional<double> Session::think() {
  if (!thinking()) return std::nullopt;
  solver_.aimAt(DeckShape::of(game_.setup()));
  solver_.work(kPositionsPerSlice);
  return thinking();
}

View Session::view() const {
  View view = viewOf(game_, deal_);
  view.wakeIn = untilChange();
  view.thinking = thinking();
  return view;
}

SaveError Session::load(std::string_view save) {
  LoadedSave loaded = readSave(save);
  if (loaded.game) play(std::move(*loaded.game), loaded.deal);
  return loaded.error;
}

Refusal Session::review(Review& review) {
  if (!game_.isOver()) return Refusal::gameOn;
  solverWanted_ = reviewNeedsSolver(game_.setup());
  if (thinking()) return Refusal::thinking;
  review = reviewOf(game_, solver_);
  return Refusal::none;
}

Refusal Session::viewTurn(int turn, View& view) const {
  if (!game_.isOver()) return Refusal::gameOn;
  if (turn < 0 || turn >= game_.turns()) return Refusal::badArgument;
  const Game then = gameAtTurn(game_, turn);
  view = viewOf(then, deal_);
  if (const std::optional<int> place = overlookedOn(then.table())) {
    view.cards[*place] = {CardState::up, faceOf(*then.table().places[*place].shown)};
  }
  return Refusal::none;
}

void Session::play(Game game, Deal deal) {
  game_ = std::move(game);
  deal_ = deal;
  solverWanted_ = needsSolver(game_.setup());
}

std::optional<double> Session::thinking() const {
  if (!solverWanted_) return std::nullopt;
  const double progress = solver_.progressOn(DeckShape::of(game_.setup()));
  return progress < 1 ? std::optional(progress) : std::nullopt;
}

std::optional<Millis> Session::untilComputerPicks() const {
  const Player player = game_.table().playerToMove();
  if (game_.phase() != Phase::picking || player == Player::human) return std::nullopt;
  if (player == Player::master && thinking()) return std::nullopt;
  const Millis pause = game_.setup().pace == Pace::slow ? kSlowComputerPause : kComputerPause;
  return std::max<Millis>(0, pause - game_.sinceCardsMoved());
}

std::optional<Millis> Session::untilChange() const {
  return sooner(game_.untilChange(), untilComputerPicks());
}

}  // namespace shinkei
