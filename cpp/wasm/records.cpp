// What JavaScript can ask about stored results.
#include "series/records.hpp"

#include "wasm/plain.hpp"

namespace shinkei {

val plain(const Meetings& meetings) {
  return Object()
      .with("won", meetings.won)
      .with("lost", meetings.lost)
      .with("drawn", meetings.drawn)
      .done();
}

namespace {

constexpr int kMostResults = 10'000'000;
constexpr std::size_t kLongestPerson = 100;

std::string personIn(const val& id) { return textIn(id, kLongestPerson); }

Result resultIn(const val& stored) {
  Result result;
  const std::string name = personIn(fieldOf(stored, "outcome"));
  for (const Outcome outcome : {Outcome::cleared, Outcome::timeUp, Outcome::won, Outcome::drawn,
                                Outcome::lost, Outcome::played}) {
    if (name == nameOf(outcome)) result.outcome = outcome;
  }
  result.setsBest = fieldOf(stored, "setsBest").isTrue();
  result.relaxed = fieldOf(stored, "relaxed").isTrue();
  result.time = wholeNumber(fieldOf(stored, "ms"), UINT32_MAX).value_or(UINT32_MAX);
  result.turns = std::max(0, count(fieldOf(stored, "turns")));
  return result;
}

val bestMark(const val& result) { return plain(bestMarkOf(resultIn(result))); }

val totals(const val& list) {
  const std::optional<int> length = lengthOf(list, kMostResults);
  if (!length) return failure(Refusal::badArgument);
  std::vector<Result> results(*length);
  for (int place = 0; place < *length; ++place) results[place] = resultIn(list[place]);
  const Totals found = totalsOf(results);
  return Object()
      .with("clears", found.clears)
      .with("timeUps", found.timeUps)
      .with("againstComputers", found.againstComputers)
      .with("fastest", found.fastest)
      .with("shortest", found.shortest)
      .with("trend", found.trend)
      .done();
}

val run(const val& days, const val& today) {
  const std::optional<std::vector<int>> played = countsOf(days, kMostResults);
  if (!played || count(today) < 0) return failure(Refusal::badArgument);
  const RunOfDays found = runOf(*played, count(today));
  return Object().with("days", found.days).with("isTodayDone", found.isTodayDone).done();
}

val career(const val& person, const val& list) {
  const std::optional<int> length = lengthOf(list, kMostResults);
  if (!length || !person.isString()) return failure(Refusal::badArgument);
  std::vector<std::vector<Sat>> games(*length);
  for (int game = 0; game < *length; ++game) {
    const val seats = fieldOf(list[game], "seats");
    for (int seat = 0; seat < lengthOf(seats, kMostSeats).value_or(0); ++seat) {
      games[game].push_back(
          {personIn(fieldOf(seats[seat], "person")), count(fieldOf(seats[seat], "pairs"))});
    }
  }
  const Career found = careerOf(personIn(person), games);
  std::vector<val> against;
  against.reserve(found.against.size());
  for (const auto& [other, meetings] : found.against) {
    against.push_back(Object().with("person", other).with("meetings", meetings).done());
  }
  return Object()
      .with("games", found.games)
      .with("withOthers", found.withOthers)
      .with("against", against)
      .done();
}

}  // namespace

void bindRecords(const EngineClass& engine) {
  engine.class_function("bestMark", &bestMark)
      .class_function("totals", &totals)
      .class_function("runOf", &run)
      .class_function("career", &career);
}

}  // namespace shinkei
