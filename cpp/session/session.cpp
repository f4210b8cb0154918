#include "session/session.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "ai/computer.hpp"
#include "rules/deck.hpp"
#include "session/puzzle.hpp"

namespace shinkei {
namespace {

// Long enough for a person to see each card that a computer turns.
constexpr Millis kComputerPause = 900;
constexpr Millis kSlowComputerPause = 1500;
// Long enough for a room to read a deck's pair aloud.
constexpr Millis kReadingPause = 6000;

constexpr int kPositionsPerSlice = 1000;

void playComputer(Game& game, const Solver& solver, std::uint32_t deal) {
  const Table& table = game.table();
  [[maybe_unused]] const Refusal refusal =
      game.pick(computerPick(table, solver, mindOf(deal, table.mover)));
  assert(refusal == Refusal::none);
}

void solveSlice(Solver& solver, const Setup& setup) {
  solver.aimAt(DeckShape::of(setup));
  solver.work(kPositionsPerSlice);
}

}  // namespace

Session::Session() : game_(Setup{}, shuffledDeck(Setup{}, 0)) {}

void Session::start(const Setup& setup, const Deal& deal) {
  if (deal.origin == Deal::Origin::puzzle) {
    play(puzzleGame(static_cast<int>(deal.number), setup.numbers), deal);
  } else {
    play({setup, shuffledDeck(setup, deal.number, deal.rows)}, deal);
  }
}

void Session::start(const Dealt& dealt) {
  if (!dealt.request.problem) start(dealt.request.setup, dealt.deal);
}

Refusal Session::flip(int place) {
  if (place < 0 || place >= game_.setup().cards) return Refusal::badArgument;
  if (game_.isOver()) return Refusal::gameOver;
  if (game_.awaitsDismissal() || holdsMiss()) {
    const bool alsoPicks = game_.phase() == Phase::miss && game_.setup().seats() == 1 &&
                           game_.table().places[place].state == CardState::down;
    dismiss();
    if (!alsoPicks) return Refusal::none;
  }
  if (game_.table().playerToMove() != Player::human) return Refusal::computersTurn;
  return game_.pick(place);
}

Refusal Session::pickFor(int seat, int place) {
  if (game_.isOver()) return Refusal::gameOver;
  const Table& table = game_.table();
  if (seat != table.mover || table.playerToMove() != Player::human) return Refusal::notYourTurn;
  return game_.pick(place);
}

Refusal Session::dismiss() {
  if (!holdsMiss()) return game_.dismissMiss();
  // People's time counts in full. A computer would take it for its pause, and pick unseen.
  const Millis looked = game_.setup().hasComputer() ? 0 : held_;
  game_.advance(std::max(looked, *game_.untilChange()));
  held_ = 0;
  return Refusal::none;
}

void Session::useBigScreen(bool isBig) {
  if (!isBig && holdsMiss()) dismiss();
  bigScreen_ = isBig;
}

Refusal Session::advance(Millis duration) {
  if (duration < 0) return Refusal::badArgument;
  while (!game_.isOver()) {
    if (holdsMiss()) {
      held_ += duration;
      break;
    }
    if (untilComputerPicks() == 0) {
      playComputer(game_, solver_, deal_.number);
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

void Session::fastForward() {
  if (holdsMiss()) dismiss();
  game_.skipWait();
  while (!game_.isOver() && game_.table().playerToMove() != Player::human) {
    while (!untilComputerPicks()) think();
    advance(*untilComputerPicks());
    game_.skipWait();
  }
}

std::optional<double> Session::think() {
  if (!thinking()) return std::nullopt;
  solveSlice(solver_, game_.setup());
  return thinking();
}

std::vector<Event> Session::takeEvents() {
  std::vector<Event> events = game_.takeEvents();
  if (!rival_ || game_.isOver()) return events;
  const int pairs = rival_->after(game_.sinceFirstPick()).pairs;
  if (std::exchange(rival_->pairsReported, pairs) < pairs) {
    const Event news = {Event::Type::rival, 0, pairs, {}};
    events.push_back(news);
  }
  return events;
}

View Session::view() const {
  View view = viewOf(game_, deal_);
  view.wakeIn = untilChange();
  view.thinking = thinking();
  view.bigScreen = bigScreen_;
  if (holdsMiss()) view.awaitsDismissal = true;
  if (rival_) {
    view.rival = rival_->after(view.elapsed);
    const bool clockRuns = game_.hasBegun() && !game_.isOver() && !holdsMiss();
    if (clockRuns) view.wakeIn = sooner(view.wakeIn, rival_->untilChange(view.elapsed));
  }
  return view;
}

SaveError Session::load(std::string_view save) {
  LoadedSave loaded = readSave(save);
  if (loaded.game) play(std::move(*loaded.game), loaded.deal);
  return loaded.error;
}

void Session::race(const Game& rival) {
  rival_ = Rival::of(rival);
  rival_->pairsReported = rival_->after(game_.sinceFirstPick()).pairs;
}

RaceError Session::race(std::string_view code, Race& race) {
  const Replay replay = readReplayCode(code, game_.setup(), deal_);
  if (!replay.game) return replay.error;
  const Game& rival = *replay.game;
  this->race(rival);
  // As a numbered deal, since someone else's game sets no record here.
  const std::string save = writeSave(rival, {deal_.number, Deal::Origin::numbered, deal_.rows});
  race = {Run::of(rival), save, Run::of(game_), std::nullopt};
  if (game_.isOver()) race.verdict = judgeRace(game_, rival);
  return RaceError::none;
}

void Session::play(Game game, const Deal& deal) {
  game_ = std::move(game);
  deal_ = deal;
  rival_.reset();
  held_ = 0;
  solverWanted_ = needsSolver(game_.setup());
}

bool Session::holdsMiss() const {
  const Setup& setup = game_.setup();
  return bigScreen_ && game_.phase() == Phase::miss && setup.pace == Pace::normal &&
         setup.seconds == 0 && setup.count(Player::human) > 0;
}

std::optional<double> Session::thinking() const {
  if (!solverWanted_) return std::nullopt;
  const double progress = solver_.progressOn(DeckShape::of(game_.setup()));
  return progress < 1 ? std::optional(progress) : std::nullopt;
}

Millis Session::computerPause() const {
  const bool followsPair = game_.run() > 0 && !game_.table().first;
  if (bigScreen_ && followsPair && game_.setup().faces == Faces::deck) return kReadingPause;
  return game_.setup().pace == Pace::slow ? kSlowComputerPause : kComputerPause;
}

std::optional<Millis> Session::untilComputerPicks() const {
  const Player player = game_.table().playerToMove();
  if (game_.phase() != Phase::picking || player == Player::human) return std::nullopt;
  if (player == Player::master && thinking()) return std::nullopt;
  return std::max<Millis>(0, computerPause() - game_.sinceCardsMoved());
}

std::optional<Millis> Session::untilChange() const {
  if (holdsMiss()) return std::nullopt;
  return sooner(game_.untilChange(), untilComputerPicks());
}

}  // namespace shinkei
