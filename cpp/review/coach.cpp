#include "review/coach.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <utility>

#include "ai/master.hpp"

namespace shinkei {
namespace {

constexpr std::size_t kLessons = 3;
constexpr double kLeastShown = 0.05;  // Less is not worth a word.
constexpr double kNothing = 1e-9;

// One pick beside what else was on offer. Before a first card, `match` is the best known pair.
struct Choice {
  SecondCardResults offers;
  Kind bestPair;
  double played = 0;
  bool usesPair = false;
};

Choice firstChoice(const Table& table, int place, Goal& goal) {
  const Position position = Position::of(table);
  Choice choice;
  for (const Kind kind : kKindsWithPair) {
    if (position.count(kind) == 0) continue;
    const double worth = goal.afterPair(position.take(kind));
    if (worth <= choice.offers.match) continue;
    choice.offers.match = worth;
    choice.bestPair = kind;
  }
  if (position.unseenCards() > 0) {
    choice.offers.explore = overUnseenFirstCards(
        position, [&](const SecondCard& second) { return second.results(goal).best(); });
  }
  choice.played = choice.offers.explore;
  if (table.places[place].shown) {
    const SecondCard second(position, Kind::at(table, place));
    const SecondCardResults results = second.results(goal);
    choice.played = std::max(results.match, results.explore);
    choice.usesPair = second.canMatch();
  }
  return choice;
}

Choice secondChoice(const Table& table, int place, Goal& goal) {
  Choice choice;
  choice.offers = SecondCard(Position::of(table), Kind::at(table, *table.first)).results(goal);
  choice.played = choice.offers.explore;
  if (table.places[place].shown) {
    choice.usesPair = table.groupAt(place) == table.groupAt(*table.first);
    choice.played = choice.usesPair ? choice.offers.match : choice.offers.stall;
  }
  // A pass is valued when it is played, but never asked for. So it can be a gain.
  if (table.places[*table.first].timesShown > 1) choice.offers.stall = kNotOnOffer;
  return choice;
}

Choice choiceOf(const Table& table, int place, Goal& goal) {
  return table.first ? secondChoice(table, place, goal) : firstChoice(table, place, goal);
}

}  // namespace

Parts Coaching::gains() const {
  const Parts first = seats.front();
  const Parts second = seats.size() > 1 ? seats.back() : Parts();
  return {first.memory - second.memory, first.strategy - second.strategy, first.luck - second.luck};
}

double Coaching::margin() const { return seats.size() > 1 ? std::round(final) : opening - final; }

std::optional<Part> Coaching::cause() const {
  const Parts parts = gains();
  std::optional<Part> found;
  double most = kLeastShown;
  for (const auto& [part, gain] : {std::pair(Part::memory, parts.memory),
                                   {Part::strategy, parts.strategy},
                                   {Part::luck, parts.luck}}) {
    const bool isAgainst = gain * margin() < 0;
    if (isAgainst || std::abs(gain) < most) continue;
    most = std::abs(gain);
    found = part;
  }
  return found;
}

struct Coach::Judgement {
  const Table& table;
  int place;
  Choice choice;
  double memory;
  double strategy;
  bool overlooked;  // Most of the loss came from passing over a seen match.

  [[nodiscard]] double gain() const { return memory + strategy; }
};

Coach::Coach(const Setup& setup, const Solver& solver) : solver_(solver) {
  assert(setup.seats() <= 2);
  if (setup.seats() == 1) par_.emplace(DeckShape::of(setup));
  coaching_.seats = std::vector<Parts>(setup.players.size());
  // Until a first turn says otherwise, which it does after a peek or with the second seat first.
  const Position start = Position::unseen(DeckShape::of(setup));
  coaching_.opening = coaching_.final = par_ ? par_->turnsFrom(start) : solver.lead(start);
}

void Coach::follow(const PlayedTurn& turn) {
  const auto& [opened, firstUp, second, closed] = turn;
  const int seat = opened.mover;
  const Judgement one = judge(opened, *firstUp.first);
  const Judgement two = judge(firstUp, second);
  const Position next = Position::of(closed);
  const double outcome = turn.paired() ? afterPair(next) : afterMiss(next);

  Parts& parts = coaching_.seats[seat];
  // A pass is one play: what its second card gains is set against what its first one lost.
  const double regained = std::max(0.0, std::min(two.strategy, -one.memory));
  parts.memory += one.memory + two.memory + regained;
  parts.strategy += one.strategy + two.strategy - regained;
  parts.luck += (two.choice.offers.best() - one.choice.played) + (outcome - two.choice.played);

  const int sign = par_ || seat == 1 ? -1 : 1;
  if (turns_ == 0) {
    const Position start = Position::of(opened);
    coaching_.opening = par_ ? par_->turnsFrom(start) : sign * solver_.lead(start);
  }
  coaching_.final = (par_ ? turns_ : opened.scores[0] - opened.scores[1]) + sign * outcome;

  if (opened.playerToMove() == Player::human || opened.setup.count(Player::human) == 0) {
    note(one.gain() < two.gain() ? one : two, -one.gain() - two.gain(), closed);
  }
  ++turns_;
}

double Coach::afterPair(Position next) {
  return par_ ? -1 - par_->turnsFrom(next) : 1 + solver_.lead(next);
}

double Coach::afterMiss(Position next) { return par_ ? afterPair(next) : -solver_.lead(next); }

Coach::Judgement Coach::judge(const Table& table, int place) {
  const Choice choice = choiceOf(table, place, *this);
  const SecondCardResults& offers = choice.offers;
  // A first card needed memory only if no new card was as good as the known pair.
  const double withoutMemory = table.first ? choice.played : offers.explore;
  bool forgot = !choice.usesPair && offers.match > withoutMemory + kNothing;
  const double gain = choice.played - offers.best();
  bool turnedInVain = table.places[place].shown && !choice.usesPair && gain < -kNothing;
  if ((forgot || turnedInVain) && !par_) {
    // Whoever plays so because that wins more often has forgotten nothing.
    ToWin toWin(solver_, table);
    const Choice forTheWin = choiceOf(table, place, toWin);
    const auto beats = [&](double offer) { return forTheWin.played > offer + kRounding / 2; };
    forgot = forgot && !beats(forTheWin.offers.match);
    turnedInVain =
        turnedInVain && !beats(std::max(forTheWin.offers.match, forTheWin.offers.explore));
  }
  const double byOverlooking = forgot ? choice.played - offers.match : 0;
  const double memory = turnedInVain ? gain : byOverlooking;
  return {table, place, choice, memory, gain - memory, byOverlooking < gain - byOverlooking};
}

Lesson Coach::lessonOf(const Judgement& pick, double cost, const Table& closed) const {
  const Table& table = pick.table;
  const SecondCardResults& offers = pick.choice.offers;
  const bool usesPair = pick.choice.usesPair;
  Lesson lesson = {turns_, cost, Reason::missedMatch, {}};
  if (pick.overlooked || offers.match > std::max(offers.explore, offers.stall)) {
    if (table.first) {
      lesson.better = {*latestPartnerOf(table, *table.first)};
    } else {
      const int card = *latestShown(
          table, [&](int place) { return Kind::at(table, place) == pick.choice.bestPair; });
      lesson.better = {card, *latestPartnerOf(table, card)};
      lesson.reason = usesPair ? Reason::otherPair : Reason::missedPair;
    }
  } else if (offers.explore >= offers.stall) {
    // Any unseen card is as good as another, but the one that the turn went on to show would
    // confuse.
    const std::vector<int> unseen = closed.unseen();
    lesson.better = {(unseen.empty() ? table.unseen() : unseen).front()};
    const Reason ifPair = table.first ? Reason::decline : Reason::keepPair;
    const Reason ifNone = table.first ? Reason::newSecond : Reason::newFirst;
    lesson.reason = usesPair ? ifPair : ifNone;
  } else {
    const Group first = table.groupAt(*table.first);
    lesson.better = {*latestShown(table, [&](int place) { return table.groupAt(place) != first; })};
    const bool showedPair = closed.second && !closed.seenPartnersOf(pick.place).empty();
    lesson.reason = showedPair ? Reason::showedPair : Reason::riskedPair;
    if (usesPair) lesson.reason = Reason::decline;
  }
  return lesson;
}

void Coach::note(const Judgement& pick, double cost, const Table& closed) {
  std::vector<Lesson>& lessons = coaching_.lessons;
  const Table& table = pick.table;
  const bool mattered =
      par_ || 2 * std::max(table.scores[0], table.scores[1]) <= table.setup.pairs();
  const auto outranked = std::find_if(lessons.begin(), lessons.end(), [&](const Lesson& other) {
    return mattered == other.mattered ? cost > other.cost + kNothing : mattered;
  });
  if (cost < kLeastShown || (outranked == lessons.end() && lessons.size() == kLessons)) return;

  Lesson lesson = lessonOf(pick, cost, closed);
  lesson.mattered = mattered;
  if (!par_) {
    const auto worthOf = [&](int place) { return choiceOf(table, place, *this).played; };
    const int masters = pickToWin(table, solver_, Random(0));
    lesson.masterDiffers = std::abs(worthOf(masters) - worthOf(lesson.better.front())) > kNothing;
  }

  lessons.insert(outranked, std::move(lesson));
  if (lessons.size() > kLessons) lessons.pop_back();
}

}  // namespace shinkei
