// An assignment and its marks.
#include "series/class_work.hpp"

#include <utility>

#include "session/hand_in.hpp"
#include "wasm/series.hpp"

namespace shinkei {

val plain(const Attempt& attempt) {
  return Object()
      .with("deal", static_cast<double>(attempt.deal))
      .with("rounds", attempt.rounds)
      .done();
}

val plain(const MissedWord& word) {
  return Object().with("row", word.row).with("mistakenFor", word.mistakenFor).done();
}

val plain(const Mark& mark) {
  return Object()
      .with("right", mark.right)
      .with("misses", mark.misses)
      .with("ms", mark.time)
      .with("missed", mark.missed)
      .done();
}

val plain(const PupilResult& result) {
  return Object()
      .with("first", result.first)
      .with("best", result.best)
      .with("tries", result.tries)
      .done();
}

val plain(const HardWord& word) {
  return Object()
      .with("row", word.row)
      .with("pupils", word.pupils)
      .with("mistakenFor", word.mistakenFor)
      .done();
}

namespace {

constexpr int kLongestList = 1000;

// Nothing, unless it is an array and every item can be read.
template <typename T>
std::optional<std::vector<T>> listOf(const val& array, std::optional<T> (*read)(const val&)) {
  const std::optional<int> length = lengthOf(array, kLongestList);
  if (!length) return std::nullopt;
  std::vector<T> items;
  for (int index = 0; index < *length; ++index) {
    std::optional<T> item = read(array[index]);
    if (!item) return std::nullopt;
    items.push_back(std::move(*item));
  }
  return items;
}

std::optional<Rows> rowsIn(const val& rows) { return countsOf(rows, kMostRows); }
std::optional<std::vector<Rows>> roundsIn(const val& rounds) { return listOf(rounds, rowsIn); }

std::optional<Paper> paperIn(const val& paper) {
  if (!paper || !paper["query"].isString()) return std::nullopt;
  const auto editions = listOf(paper["editions"], roundsIn);
  const int first = count(paper["first"]);
  const int words = count(paper["count"]);
  if (!editions || editions->empty() || first < 0 || words < 0) return std::nullopt;
  return Paper{textOf(paper["query"], kLongestQuery), first, words, *editions};
}

std::optional<std::string> handInIn(const val& code) {
  return code.isString() ? std::optional(textOf(code, kLongestHandIn)) : std::nullopt;
}

std::optional<std::string> movesIn(const val& game) { return handInIn(fieldOf(game, "moves")); }

std::optional<Attempt> attemptIn(const val& attempt) {
  if (!attempt) return std::nullopt;
  const auto deal = wholeNumber(attempt["deal"], UINT32_MAX);
  const auto rounds = listOf(attempt["rounds"], handInIn);
  return deal && rounds ? std::optional(Attempt{*deal, *rounds}) : std::nullopt;
}

std::optional<MissedWord> missedWordIn(const val& word) {
  if (!word) return std::nullopt;
  const int row = count(word["row"]);
  const auto others = rowsIn(word["mistakenFor"]);
  return row > 0 && others ? std::optional(MissedWord{row, *others}) : std::nullopt;
}

// Without its missed words, which a ranking has no use for.
std::optional<Mark> meritIn(const val& mark) {
  if (!mark || !mark["ms"].isNumber()) return std::nullopt;
  const int right = count(mark["right"]);
  const int misses = count(mark["misses"]);
  if (right < 0 || misses < 0) return std::nullopt;
  return Mark{right, misses, wholeNumber(mark["ms"], UINT32_MAX).value_or(UINT32_MAX), {}};
}

std::optional<Mark> markIn(const val& from) {
  std::optional<Mark> mark = meritIn(from);
  const auto missed = mark ? listOf(from["missed"], missedWordIn) : std::nullopt;
  if (!missed) return std::nullopt;
  mark->missed = *missed;
  return mark;
}

std::optional<MarkedEntry> entryIn(const val& entry) {
  if (!entry) return std::nullopt;
  const auto at = wholeNumber(entry["at"], UINT32_MAX);
  const auto tries = wholeNumber(entry["tries"], kLongestList);
  const auto marks = listOf(entry["marks"], meritIn);
  if (!at || !tries || !marks) return std::nullopt;
  return MarkedEntry{*at, static_cast<int>(*tries), *marks};
}

val begin(const val& asked, const val& freshDeal) {
  const auto paper = paperIn(asked);
  const auto fresh = wholeNumber(freshDeal, UINT32_MAX);
  if (!paper || !fresh) return failure(Refusal::badArgument);
  return plain(beginAttempt(*paper, *fresh));
}

// A series is one attempt, and each of its games keeps the moves of a round.
std::optional<Attempt> attemptOf(const Series& series) {
  const auto deal = wholeNumber(series.asked("deal"), UINT32_MAX);
  const auto rounds = listOf(series.stored["games"], movesIn);
  return deal && rounds ? std::optional(Attempt{*deal, *rounds}) : std::nullopt;
}

val nextOfAttempt(const Series& series) {
  const auto paper = paperIn(series.known["paper"]);
  const auto attempt = attemptOf(series);
  if (!paper || !attempt) return failure(Refusal::badArgument);
  const std::optional<NextRound> next = nextRoundOf(*paper, *attempt);
  if (!next) return Object().with("isOver", true).with("attempt", *attempt).done();
  return Object()
      .with("query", paper->query)
      .with("deal", static_cast<double>(next->deal))
      .with("rows", next->rows)
      .done();
}

// The last round gives the whole attempt.
val concludeRound(const Series& series, Session& session) {
  const auto paper = paperIn(series.known["paper"]);
  auto attempt = attemptOf(series);
  if (!paper || !attempt) return failure(Refusal::badArgument);
  std::string moves;
  if (!session.game().isOver() || session.handIn(moves) != Refusal::none) return val::null();
  if (!addRound(*paper, *attempt, session.deal().number, moves)) return val::null();
  return concluded(series, session, false)
      .with("moves", moves)
      .with("attempt", nextRoundOf(*paper, *attempt) ? std::nullopt : attempt)
      .done();
}

val markAttempt(const val& asked, const val& played) {
  const auto paper = paperIn(asked);
  const auto attempt = attemptIn(played);
  if (!paper || !attempt) return failure(Refusal::badArgument);
  const std::optional<Mark> mark = markOf(*paper, *attempt);
  return mark ? plain(*mark) : failure("illegal");
}

val pupilResult(const val& list) {
  const auto entries = listOf(list, entryIn);
  return entries ? plain(resultOf(*entries)) : failure(Refusal::badArgument);
}

val hardWords(const val& list) {
  const auto firsts = listOf(list, markIn);
  return firsts ? plain(hardWordsOf(*firsts)) : failure(Refusal::badArgument);
}

val podium(const val& list) {
  const auto firsts = listOf(list, meritIn);
  return firsts ? plain(podiumOf(*firsts)) : failure(Refusal::badArgument);
}

}  // namespace

SeriesKind classKind() { return {"class", &nextOfAttempt, &concludeRound}; }

void bindClassWork(const EngineClass& engine) {
  engine.class_function("beginAttempt", &begin)
      .class_function("markAttempt", &markAttempt)
      .class_function("pupilResult", &pupilResult)
      .class_function("hardWords", &hardWords)
      .class_function("podium", &podium);
}

}  // namespace shinkei
