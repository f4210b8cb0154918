#include "rules/game.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>
#include <utility>

#include "rules/standing.hpp"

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
  table_.mover = setup.first;
  if (setup.faceUp) showAll(CardState::down);
  if (setup.peek > 0) phase_ = Phase::ready;
  if (setup.peek > 0 && setup.count(Player::human) == 0) beginPeek();  // Nobody is there to tap.
  assert(isConsistent());
}

Refusal Game::pick(int place) {
  if (place < 0 || place >= setup().cards) return Refusal::badArgument;
  if (isOver()) return Refusal::gameOver;
  if (phase_ == Phase::miss) return Refusal::missShowing;
  if (phase_ != Phase::picking) return Refusal::peeking;
  Place& picked = table_.places[place];
  if (picked.state != CardState::down) return Refusal::notFaceDown;

  if (!hasBegun()) firstPickAt_ = now_;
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
    ++table_.misses;
    run_ = runs_[table_.mover] = 0;
    report(Event::Type::miss);
  }
  assert(isConsistent());
  return Refusal::none;
}

Refusal Game::dismissMiss() {
  if (!awaitsDismissal()) return Refusal::nothingToDismiss;
  moves_.push_back({now_, std::nullopt});
  if (phase_ == Phase::ready) {
    beginPeek();
  } else {
    endMiss();
  }
  assert(isConsistent());
  return Refusal::none;
}

Refusal Game::withdraw() {
  if (phase_ != Phase::picking) return Refusal::notYourTurn;
  if (!canSpareSeat()) return Refusal::tooFewLeft;
  if (table_.first) forgetLastMove();
  moves_.push_back({now_, std::nullopt, true});
  isWithdrawn_[table_.mover] = true;
  cardsMovedAt_ = now_;
  passTurn();
  announceTurn();
  assert(isConsistent());
  return Refusal::none;
}

Refusal Game::handOver(Player computer) {
  if (phase_ != Phase::picking) return Refusal::notYourTurn;
  if (!canSparePerson()) return Refusal::tooFewLeft;
  table_.setup.players[table_.mover] = computer;
  cardsMovedAt_ = now_;
  announceTurn();
  return Refusal::none;
}

Refusal Game::play(const Move& move) {
  advance(move.at - now_);
  if (move.withdraws) return withdraw();
  return move.place ? pick(*move.place) : dismissMiss();
}

void Game::advance(Millis duration) {
  while (duration > 0 && !isOver()) {
    const Millis step = *sooner(duration, untilChange());
    now_ += step;
    duration -= step;
    if (phase_ == Phase::miss && sinceCardsMoved() == showingTime()) endMiss();
    if (phase_ == Phase::peek && sinceCardsMoved() == showingTime()) endPeek();
    if (clockRuns() && sinceFirstPick() % kSecond == 0) tickClock();
    assert(isConsistent());
  }
}

void Game::skipWait() {
  while (phase_ != Phase::picking && !isOver()) {
    if (dismissMiss() != Refusal::none) advance(*untilChange());
  }
}

std::vector<Event> Game::takeEvents() { return std::exchange(events_, {}); }

bool Game::awaitsDismissal() const {
  return phase_ == Phase::ready || (phase_ == Phase::miss && !showingTime());
}

bool Game::canSpareSeat() const {
  return setup().seats() - std::count(isWithdrawn_.begin(), isWithdrawn_.end(), true) > 2;
}

// Among computers alone a peek begins with no tap, so the save would not replay.
bool Game::canSparePerson() const { return setup().count(Player::human) > 1; }

std::vector<int> Game::winners() const {
  std::vector<int> seats;
  if (phase_ != Phase::finished) return seats;
  const std::vector<Standing> standings = standingsOf(table_.scores);
  for (int seat = 0; seat < setup().seats(); ++seat) {
    if (standings[seat] != Standing::lost) seats.push_back(seat);
  }
  return seats;
}

Millis Game::sinceFirstPick() const { return hasBegun() ? now_ - firstPickAt_ : 0; }

std::optional<int> Game::secondsLeft() const {
  if (setup().seconds == 0) return std::nullopt;
  return setup().seconds - static_cast<int>(sinceFirstPick() / kSecond);
}

std::optional<Millis> Game::untilChange() const {
  std::optional<Millis> wait = showingTime();
  if (wait) *wait -= sinceCardsMoved();
  if (clockRuns()) wait = sooner(wait, kSecond - sinceFirstPick() % kSecond);
  return wait;
}

// To a memory it is one look at each card, the last of them just before the first pick.
void Game::showAll(CardState state) {
  for (int place = 0; place < setup().cards; ++place) {
    table_.places[place] = {state, deck_[place], place - setup().cards, 1};
  }
}

void Game::beginPeek() {
  showAll(CardState::up);
  phase_ = Phase::peek;
  cardsMovedAt_ = now_;
  report(Event::Type::peek, setup().peek);
}

void Game::endPeek() {
  for (Place& place : table_.places) place.state = CardState::down;
  cardsMovedAt_ = now_;
  announceTurn();
}

void Game::takePair() {
  for (const int place : {*table_.first, *table_.second}) table_.places[place].taker = table_.mover;
  clearTurn(CardState::matched);
  run_ = ++runs_[table_.mover];
  report(Event::Type::pair, ++table_.scores[table_.mover]);
  if (std::accumulate(table_.scores.begin(), table_.scores.end(), 0) == setup().pairs()) {
    finish(Phase::finished);
  } else if (!setup().again[table_.mover]) {
    passTurn();
    announceTurn();
  }
}

void Game::endMiss() {
  clearTurn(CardState::down);
  if (table_.misses == setup().tries[table_.mover]) passTurn();
  announceTurn();
}

void Game::passTurn() {
  table_.mover = (table_.mover + 1) % setup().seats();
  table_.misses = 0;
  if (isWithdrawn_[table_.mover]) passTurn();
}

void Game::forgetLastMove() {
  Game before = rewound();
  moves_.pop_back();
  for (const Move& move : moves_) before.play(move);
  before.advance(now_ - before.now_);
  before.events_ = takeEvents();
  *this = std::move(before);
}

void Game::announceTurn() {
  phase_ = Phase::picking;
  report(Event::Type::turn, table_.triesLeft().value_or(0));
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

bool Game::clockRuns() const { return setup().seconds > 0 && hasBegun() && !isOver(); }

std::optional<Millis> Game::showingTime() const {
  if (phase_ == Phase::peek) return setup().peek * kSecond;
  return phase_ == Phase::miss ? setup().missWait() : std::nullopt;
}

bool Game::isConsistent() const {
  const auto cardsThatAre = [&](CardState state) {
    return std::count_if(table_.places.begin(), table_.places.end(),
                         [&](const Place& place) { return place.state == state; });
  };
  const int picked = (table_.first ? 1 : 0) + (table_.second ? 1 : 0);
  const int pairsTaken = std::accumulate(table_.scores.begin(), table_.scores.end(), 0);
  return static_cast<int>(deck_.size()) == setup().cards && table_.mover < setup().seats() &&
         table_.misses <= setup().tries[table_.mover] &&
         cardsThatAre(CardState::up) == (phase_ == Phase::peek ? setup().cards : picked) &&
         cardsThatAre(CardState::matched) == 2 * pairsTaken &&
         (phase_ == Phase::miss) == (picked == 2) &&
         (phase_ == Phase::finished) == (pairsTaken == setup().pairs());
}

}  // namespace shinkei
