// What JavaScript can ask about puzzles.
#include "session/puzzle.hpp"

#include <algorithm>

#include "rules/text.hpp"
#include "wasm/series.hpp"

namespace shinkei {

const char* nameOf(Idea idea) {
  switch (idea) {
    case Idea::keepPair: return "keep-pair";
    case Idea::playSafe: return "play-safe";
    case Idea::takeRisk: return "take-risk";
    case Idea::takePair: return "take-pair";
  }
  return "";
}

const char* nameOf(PickKind pick) {
  switch (pick) {
    case PickKind::pair: return "pair";
    case PickKind::unseen: return "unseen";
    case PickKind::seen: return "seen";
  }
  return "";
}

val plain(const Prospect& prospect) {
  return Object().with("pick", prospect.pick).with("chance", prospect.chance).done();
}

namespace {

constexpr std::size_t kLongestDate = 10;

val answerOf(const Endgame& endgame, PickKind played) {
  const Unseen unseen = endgame.unseen();
  return Object()
      .with("played", played)
      .with("right", played == endgame.prospects.front().pick)
      .with("prospects", endgame.prospects)
      .with("idea", endgame.idea)
      .with("unseen", endgame.position.unseenCards())
      .with("matches", unseen.matches)
      .with("partners", unseen.partners)
      .with("strangers", unseen.strangers)
      .done();
}

val puzzle(Session& session) {
  if (session.deal().origin != Deal::Origin::puzzle) return val::null();
  const auto number = static_cast<int>(session.deal().number);
  const Endgame& endgame = endgameOf(number);
  const std::optional<PickKind> played = answerIn(session.game(), number);
  return Object()
      .with("number", number)
      .with("asks", endgame.up ? "second" : "first")
      .with("unseen", unseenNumbers(session.game().table()))
      .with("answer", played ? answerOf(endgame, *played) : val::null())
      .done();
}

val puzzleOfDay(const val& date) {
  if (!date.isString()) return failure(Refusal::badArgument);
  const Request request = parseQuery(edited("", Parameter::daily, textOf(date, kLongestDate)));
  return request.problem ? failure(Refusal::badArgument) : plain(puzzleOn(*request.deal));
}

val course() { return plain(std::vector(kIdeas.begin(), kIdeas.end())); }

val nextPuzzle(const val& numbers, const val& daily) {
  const std::optional<std::vector<int>> answered = countsOf(numbers, kLastPuzzle);
  if (!answered || count(daily) < 1) return failure(Refusal::badArgument);
  return plain(puzzleAfter(*answered, count(daily)));
}

val samePuzzle(const Series& series) {
  const std::string number = text::digits(std::max(0, count(series.asked("number"))));
  return Object().with("query", edited("", Parameter::puzzle, number)).done();
}

// Only its first pick matters. The rest is practice, and leaves no result.
val concludePuzzle(const Series& /*series*/, Session& /*session*/) { return val::null(); }

}  // namespace

SeriesKind puzzleKind() { return {"puzzle", &samePuzzle, &concludePuzzle}; }

void bindPuzzles(const EngineClass& engine) {
  engine.function("puzzle", &puzzle)
      .class_function("puzzleOn", &puzzleOfDay)
      .class_function("puzzleCourse", &course)
      .class_function("nextPuzzle", &nextPuzzle);
}

}  // namespace shinkei
