#include "rules/game.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace shinkei {
namespace {

bool isClockMark(int secondsLeft) {
  return secondsLeft == 60 || secondsLeft == 30 || secondsLeft == 10;
}

}  // namespace

std::optional<Millis> sooner(std::optional<Millis> one, std::optional<Millis> other) {
  if (one && other) return std::min(*one, *other);
  return one ? one : other;
}

Game::Game(const Setup& setup, std::vector<Card> deck) : deck_(std::move(deck)) {
  table_.setup = setup;
  table_.places = std::vector<Place>(deck_.size());
  table_.scores = std::vector<int>(setup.players.size());
}

Refusal Game::pick(int place) {
  if (place < 0 || place >= setup().cards) return Refusal::badArgument;
  if (isOver()) return Refusal::gameOver;
  if (phase_ == Phase::miss) return Refusal::missShowing;
  Place& picked = table_.places[place];
  if (picked.state != CardState::down) return Refusal::notFaceDown;

  picked = {CardState::up, deck_[place], table_.picks++, picked.timesShown + 1};
  moves_.push_back({now_, place});
  cardsMovedAt_ = now_;
  report(Event::Type::flip, place, deck_[place]);

  if (!table_.first) {
    table_.first = place;
    return Refusal::none;
  }
  table_.second = place;
  if (table_.groupAt(*table_.first) == table_.groupAt(place)) {
    takePair();
  } else {
    phase_ = Phase::miss;
    report(Event::Type::miss);
  }
  return Refusal::none;
}

Refusal Game::dismissMiss() {
  if (!awaitsDismissal()) return Refusal::nothingToDismiss;
  moves_.push_back({now_, std::nullopt});
  endMiss();
  return Refusal::none;
}

Refusal Game::play(const Move& move) {
  advance(move.at - now_);
  return move.place ? pick(*move.place) : dismissMiss();
}

void Game::advance(Millis duration) {
  while (duration > 0 && !isOver()) {
    const Millis step = *sooner(duration, untilChange());
    now_ += step;
    duration -= step;
    if (phase_ == Phase::miss && sinceCardsMoved() == setup().missWait()) endMiss();
    if (clockRuns() && sinceFirstPick() % kSecond == 0) tickClock();
  }
}

std::vector<Event> Game::takeEvents() { return std::exchange(events_, {}); }

bool Game::awaitsDismissal() const { return phase_ == Phase::miss && !setup().missWait(); }

std::vector<int> Game::winners() const {
  std::vector<int> seats;
  if (phase_ != Phase::finished) return seats;
  const int top = *std::max_element(table_.scores.begin(), table_.scores.end());
  for (int seat = 0; seat < setup().seats(); ++seat) {
    if (table_.scores[seat] == top) seats.push_back(seat);
  }
  return seats;
}

Millis Game::sinceFirstPick() const { return moves_.empty() ? 0 : now_ - moves_.front().at; }

std::optional<int> Game::secondsLeft() const {
  if (setup().seconds == 0) return std::nullopt;
  return setup().seconds - static_cast<int>(sinceFirstPick() / kSecond);
}

std::optional<Millis> Game::untilChange() const {
  std::optional<Millis> wait;
  if (phase_ == Phase::miss && !awaitsDismissal()) wait = *setup().missWait() - sinceCardsMoved();
  if (clockRuns()) wait = sooner(wait, kSecond - sinceFirstPick() % kSecond);
  return wait;
}

void Game::takePair() {
  clearTurn(CardState::matched);
  report(Event::Type::pair, ++table_.scores[table_.mover]);
  if (std::accumulate(table_.scores.begin(), table_.scores.end(), 0) == setup().pairs()) {
    finish(Phase::finished);
  }
}

void Game::endMiss() {
  clearTurn(CardState::down);
  phase_ = Phase::picking;
  table_.mover = (table_.mover + 1) % setup().seats();
  report(Event::Type::turn);
}

void Game::clearTurn(CardState state) {
  for (std::optional<int>* place : {&table_.first, &table_.second}) {
    if (*place) table_.places[**place].state = state;
    place->reset();
  }
  cardsMovedAt_ = now_;
}

void Game::tickClock() {
  const int left = *secondsLeft();
  if (left == 0) {
    clearTurn(CardState::down);
    finish(Phase::timeUp);
  } else if (isClockMark(left)) {
    report(Event::Type::clock, left);
  }
}

void Game::finish(Phase phase) {
  phase_ = phase;
  report(Event::Type::end);
}

void Game::report(Event::Type type, int value, Card card) {
  events_.push_back({type, table_.mover, value, card});
}

bool Game::clockRuns() const { return setup().seconds > 0 && !moves_.empty() && !isOver(); }

}  // namespace shinkei
