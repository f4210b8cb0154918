// A learner's words, as JavaScript stores and shows them.
#include "wasm/study.hpp"

#include <algorithm>
#include <array>

namespace shinkei {
namespace {

using namespace study;

constexpr int kMostSenses = 1000;
constexpr int kMostAnswers = 100'000;
constexpr std::size_t kLongestMark = 20;
constexpr double kLatestTime = 1e14;
constexpr Day kLatestDay = 2'000'000;

// In the enums' order.
constexpr std::array kStages = {"unmet", "learning", "set-aside", "known"};
constexpr std::array kMarks = {"paired", "missed", "wrong-partner", "left-over", "set-aside"};
constexpr std::array kResults = {"met", "learnt", "kept", "missed", "unproven", "set-aside"};

std::optional<Day> dayAt(const val& localTime) {
  if (!localTime.isNumber()) return std::nullopt;
  const auto time = localTime.as<double>();
  if (time >= 0 && time <= kLatestTime) return dayOf(static_cast<Millis>(time));
  return std::nullopt;
}

std::optional<Day> dayFrom(const val& day) { return wholeNumber(day, kLatestDay); }

std::optional<Entry> entryOf(const val& entry) {
  if (!entry) return std::nullopt;
  const std::optional<std::vector<int>> senses = countsOf(entry["senses"], kMostSenses);
  const int room = count(entry["room"]);
  if (!senses || room < kLeftOver) return std::nullopt;
  return Entry{*senses, room};
}

// An answer of a kind that only a later release knows is passed over.
std::optional<Word> wordFrom(const val& list, Day today) {
  const std::optional<std::vector<int>> codes = countsOf(list, kMostAnswers);
  if (!codes) return std::nullopt;
  std::vector<Answer> answers;
  for (const int code : *codes) {
    if (const std::optional<Answer> answer = Answer::ofCode(code)) answers.push_back(*answer);
  }
  return wordOf(answers, today);
}

val written(const Word& word, const Learning& learning) {
  const bool isToday = word.last == learning.today;
  return Object()
      .with("stage", kStages[static_cast<int>(word.stage)])
      .with("misses", word.misses)
      .with("dueIn", std::max(0, nextDayOf(learning, word) - learning.today))
      .with("today", isToday ? plain(kResults[static_cast<int>(word.result)]) : val::null())
      .done();
}

val written(const std::optional<Forecast>& forecast) {
  if (!forecast) return val::null();
  return Object()
      .with("days", forecast->days)
      .with("minutes", forecast->minutes)
      .with("isInTime", forecast->isInTime)
      .done();
}

val written(const std::optional<More>& more) {
  return more ? Object().with("day", more->day).with("words", more->words).done() : val::null();
}

val progress(const val& asked) {
  const std::optional<Learning> learning = learningOf(asked);
  if (!learning) return failure(Refusal::badArgument);
  std::vector<val> words;
  for (const Word& word : learning->words) words.push_back(written(word, *learning));
  const Work work = workOf(*learning);
  const val minutes = Object().with("short", kShortDayMinutes).with("long", kLongDayMinutes).done();
  return Object()
      .with("words", words)
      .with("byWeakness", byWeakness(*learning))
      .with("reviews", static_cast<int>(work.due.size() + work.weak.size()))
      .with("fresh", static_cast<int>(work.fresh.size()))
      .with("restDays", work.all().empty() ? restDaysOf(*learning) : 0)
      .with("more", written(moreFor(*learning)))
      .with("minutes", minutes)
      .with("exam", written(forecastOf(*learning)))
      .done();
}

val canStudy(const val& entries) {
  const std::optional<Entries> deck = entriesOf(entries);
  return deck ? plain(canBeStudied(*deck)) : failure(Refusal::badArgument);
}

val studyDay(const val& localTime) {
  const std::optional<Day> day = dayAt(localTime);
  return day ? plain(*day) : failure(Refusal::badArgument);
}

val latestAnswers(Session& session, const val& entries, const val& today) {
  const std::optional<int> length = lengthOf(entries, kMostRows);
  const std::optional<Day> day = dayFrom(today);
  if (!length || !day) return failure(Refusal::badArgument);
  // It is asked at every turn, so only the rows on the table are read.
  Entries deck(*length);
  for (const int row : session.deal().rows) {
    const std::optional<Entry> entry = entryOf(entries[row - 1]);
    if (!entry) return failure(Refusal::badArgument);
    deck[row - 1] = *entry;
  }
  std::vector<val> found;
  if (session.deal().origin == Deal::Origin::retry) return plain(found);
  for (const RowMark mark : latestMarks(session.game(), deck)) {
    found.push_back(
        Object().with("row", mark.row).with("answer", Answer{*day, mark.mark}.code()).done());
  }
  return plain(found);
}

val wordAnswer(const val& today, const val& mark) {
  const std::optional<Day> day = dayFrom(today);
  const auto* const name = std::find(kMarks.begin(), kMarks.end(), textIn(mark, kLongestMark));
  if (!day || name == kMarks.end()) return failure(Refusal::badArgument);
  return plain(Answer{*day, static_cast<WordMark>(1 + name - kMarks.begin())}.code());
}

}  // namespace

std::optional<Entries> entriesOf(const val& list) {
  const std::optional<int> length = lengthOf(list, kMostRows);
  if (!length) return std::nullopt;
  Entries deck;
  for (int index = 0; index < *length; ++index) {
    std::optional<Entry> entry = entryOf(list[index]);
    if (!entry) return std::nullopt;
    deck.push_back(std::move(*entry));
  }
  return deck;
}

std::optional<Learning> learningOf(const val& given) {
  if (!given) return std::nullopt;
  const std::optional<Entries> deck = entriesOf(given["entries"]);
  const std::optional<Day> today = dayFrom(given["today"]);
  const val histories = given["answers"];
  if (!deck || !today || lengthOf(histories, kMostRows) != std::ssize(*deck)) return std::nullopt;

  Learning learning;
  learning.deck = *deck;
  learning.today = *today;
  learning.isLongDay = given["isLongDay"].isTrue();
  learning.exam = dayFrom(given["exam"]);
  for (int index = 0; index < std::ssize(*deck); ++index) {
    const std::optional<Word> word = wordFrom(histories[index], *today);
    if (!word) return std::nullopt;
    learning.words.push_back(*word);
  }
  return learning;
}

void bindStudy(const EngineClass& engine) {
  engine.class_function("studyDay", &studyDay)
      .class_function("canStudy", &canStudy)
      .class_function("wordProgress", &progress)
      .class_function("wordAnswer", &wordAnswer)
      .function("latestAnswers", &latestAnswers);
}

}  // namespace shinkei
