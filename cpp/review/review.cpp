#include "review/review.hpp"

#include <algorithm>
#include <span>

#include "ai/outlook.hpp"
#include "review/turns.hpp"

namespace shinkei {
namespace {

bool beatsTheMatch(const Table& table, int second, const Solver& solver) {
  const SecondCardResults results = secondCardResults(solver, table);
  const double played = table.places[second].shown ? results.stall : results.explore;
  return played > results.match + kRounding;
}

TurnReview judge(const PlayedTurn& played) {
  const Table& table = played.firstUp;
  const int second = played.second;
  TurnReview turn = {table.mover, *table.first, second, Verdict::miss, std::nullopt};
  if (played.paired()) {
    turn.verdict = table.places[second].shown ? Verdict::pair : Verdict::lucky;
    turn.forced = turn.verdict == Verdict::lucky &&
                  Kind::at(table, turn.first).unseen() == static_cast<int>(table.unseen().size());
    return turn;
  }
  turn.overlooked = overlookedOn(table);
  // Until the next turns show whether it was taken.
  turn.gift = !table.places[second].shown && played.closed.seenPartnersOf(second).size() == 1;
  if (turn.overlooked && !table.setup.faceUp) turn.verdict = Verdict::slip;
  return turn;
}

bool isPair(Verdict verdict) { return verdict == Verdict::pair || verdict == Verdict::lucky; }

// The pairs that another seat took straight after a turn.
std::span<const TurnReview> runAfter(std::span<const TurnReview> turns, int index) {
  const std::span<const TurnReview> later = turns.subspan(index + 1);
  const auto end = std::find_if(later.begin(), later.end(), [&](const TurnReview& turn) {
    return !isPair(turn.verdict) || turn.seat == turns[index].seat || turn.seat != later[0].seat;
  });
  return later.first(end - later.begin());
}

void followUp(Review& review) {
  for (int index = 0; index < static_cast<int>(review.turns.size()); ++index) {
    TurnReview& turn = review.turns[index];
    const std::span<const TurnReview> run = runAfter(review.turns, index);
    turn.gift = turn.gift && std::any_of(run.begin(), run.end(), [&](const TurnReview& pair) {
                  return pair.first == turn.second || pair.second == turn.second;
                });
  }
  if (!review.coach) return;
  for (Lesson& lesson : review.coach->lessons) {
    lesson.thenTaken = static_cast<int>(runAfter(review.turns, lesson.turn).size());
  }
}

bool isCounted(const TurnReview& turn, Count count) {
  if (count == Count::gifts) return turn.gift;
  return turn.mark() == (count == Count::slips ? Verdict::slip : Verdict::lucky);
}

void tally(SeatReview& seat, Verdict verdict) {
  ++seat.turns;
  if (isPair(verdict)) ++seat.pairs;
  if (verdict == Verdict::lucky) ++seat.lucky;
  if (verdict == Verdict::slip) ++seat.slips;
}

double firstPlayersChance(const Table& table, const Solver& solver) {
  const double result = resultOfBestPlay(solver, table);
  return table.mover == 0 ? result : 1 - result;
}

bool hasPar(const Setup& setup) { return setup.seats() == 1 && !setup.faceUp; }

}  // namespace

std::vector<int> Review::countsOf(Count count) const {
  std::vector<int> counts(seats.size());
  for (const TurnReview& turn : turns) {
    if (isCounted(turn, count)) ++counts[turn.seat];
  }
  return counts;
}

std::optional<Count> Review::headline() const {
  if (!coach || coach->margin() == 0) return std::nullopt;
  std::optional<Count> found;
  int widest = 0;
  for (const auto& [count, part] : {std::pair(Count::slips, Part::memory),
                                    {Count::gifts, Part::strategy},
                                    {Count::flukes, Part::luck}}) {
    const std::vector<int> counts = countsOf(count);
    const int firstsExcess = counts.front() - (counts.size() > 1 ? counts.back() : 0);
    const bool winnerHasMore = count == Count::flukes;
    const int gap = winnerHasMore == (coach->margin() > 0) ? firstsExcess : -firstsExcess;
    if (gap > 0 && part == coach->cause()) return count;
    if (gap <= widest) continue;
    widest = gap;
    found = count;
  }
  return found;
}

int Review::drawnFrom() const {
  int from = static_cast<int>(chances.size());
  while (from > 0 && chances[from - 1] == 0.5) --from;
  return from;
}

Summary summaryOf(const Game& game) {
  const Setup& setup = game.setup();
  Summary summary;
  if (hasPar(setup)) summary.par = setup.peek > 0 ? setup.pairs() : par(DeckShape::of(setup));
  replayTurns(game, [&](const PlayedTurn& turn) { summary.marks.push_back(judge(turn).mark()); });
  return summary;
}

Review reviewOf(const Game& game, const Solver& solver) {
  const Setup& setup = game.setup();
  Review review;
  review.seats = std::vector<SeatReview>(setup.players.size());
  const bool isSolved = reviewNeedsSolver(setup);
  std::optional<Coach> coach;
  if (hasPar(setup) || isSolved) coach.emplace(setup, solver);

  replayTurns(game, [&](const PlayedTurn& played) {
    TurnReview turn = judge(played);
    if (isSolved && turn.overlooked && beatsTheMatch(played.firstUp, played.second, solver)) {
      turn.verdict = Verdict::declined;
    }
    review.turns.push_back(turn);
    tally(review.seats[turn.seat], turn.verdict);
    if (isSolved) review.chances.push_back(firstPlayersChance(played.opened, solver));
    if (coach) coach->follow(played);
  });
  if (isSolved) review.chances.push_back(firstPlayersChance(game.table(), solver));
  if (coach) review.coach = coach->coaching();
  if (hasPar(setup)) review.par = review.coach->opening;
  followUp(review);
  return review;
}

std::optional<int> overlookedOn(const Table& table) {
  return table.first ? latestPartnerOf(table, *table.first) : std::nullopt;
}

Game gameAtTurn(const Game& game, int turn) {
  Game replay = game.rewound();
  for (const Move& move : game.moves()) {
    if (replay.turns() > turn) break;
    replay.play(move);
  }
  return replay;
}

}  // namespace shinkei
