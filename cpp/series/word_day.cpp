#include "series/word_day.hpp"

#include <algorithm>
#include <climits>
#include <tuple>

#include "rules/random.hpp"

namespace shinkei::study {
namespace {

// Before an exam. They go to the weakest words, due or not.
constexpr int kLastDays = 3;

// A forecast begins from one miss in five, and her own answers soon outweigh that.
constexpr int kAssumedMisses = 4;
constexpr int kAssumedAnswers = 20;

int dividedUp(int amount, int parts) { return (amount + parts - 1) / parts; }

template <typename Test>
Rows rowsWhere(const Learning& learning, const Test& test) {
  Rows rows;
  for (int row = 1; row <= std::ssize(learning.words); ++row) {
    if (test(learning.words[row - 1]) && hasCompany(learning.deck, row)) rows.push_back(row);
  }
  return rows;
}

template <typename Test>
int countWhere(const Learning& learning, const Test& test) {
  return static_cast<int>(std::count_if(learning.words.begin(), learning.words.end(), test));
}

template <typename Key>
void sortBy(Rows& rows, const Learning& learning, const Key& key) {
  std::stable_sort(rows.begin(), rows.end(), [&](int one, int other) {
    return key(learning.words[one - 1]) < key(learning.words[other - 1]);
  });
}

bool isAny(const Word& /*word*/) { return true; }
bool isUnmet(const Word& word) { return word.stage == Stage::unmet; }

// Setting a word aside takes no time.
bool wasAsked(const Word& word, Day day) {
  return word.last == day && word.result != Result::setAside;
}

int askedToday(const Learning& learning) {
  return countWhere(learning, [&](const Word& word) { return wasAsked(word, learning.today); });
}

std::optional<int> daysToExam(const Learning& learning) {
  const int days = learning.exam.value_or(-1) - learning.today;
  return days >= 0 && days <= kFurthestExam ? std::optional(days) : std::nullopt;
}

bool isInLastDays(const Learning& learning) {
  const std::optional<int> days = daysToExam(learning);
  return days && *days <= kLastDays;
}

bool wantsMore(const Learning& learning) {
  return learning.more && learning.more->day == learning.today;
}

// Everything that today could still ask.
Work waiting(const Learning& learning) {
  Work work;
  work.fresh = rowsWhere(learning, isUnmet);
  for (const int row : byWeakness(learning)) {
    const Word& word = learning.words[row - 1];
    if (word.last == learning.today) continue;
    (nextDayOf(learning, word) <= learning.today ? work.due : work.weak).push_back(row);
  }
  if (!isInLastDays(learning)) {
    sortBy(work.due, learning, [&](const Word& word) { return nextDayOf(learning, word); });
  }
  return work;
}

// The new words are shared among the first half of the days that are left. So they grow fewer as
// the reviews grow, and the last are met in time to be asked again.
int newWordsOwed(const Learning& learning, int unmet, int days) {
  const int metToday = countWhere(
      learning, [&](const Word& word) { return word.days == 1 && wasAsked(word, learning.today); });
  return std::max(0, dividedUp(unmet + metToday, std::max(1, days / 2)) - metToday);
}

// How many more words the day would take, however long that made it.
int wordsWanted(const Learning& learning, const Work& work) {
  // A game that she played for fun, with words that were not due, leaves the day as long as it was.
  const bool isLast = isInLastDays(learning);
  const int spent = countWhere(learning, [&](const Word& word) {
    return wasAsked(word, learning.today) && (word.wasDue || isLast);
  });
  const std::optional<int> days = daysToExam(learning);
  const bool isLong = days ? isLast : learning.isLongDay;
  const int left = (isLong ? kLongDayMinutes : kShortDayMinutes) * kWordsPerMinute - spent;
  if (!days) return left;
  const int owed = newWordsOwed(learning, static_cast<int>(work.fresh.size()), *days);
  return std::max(left, static_cast<int>(work.due.size()) + owed);
}

int wordsAllowed(const Learning& learning) {
  return kMostMinutes * kWordsPerMinute - askedToday(learning);
}

// Two words of each round are left over, and she misses her share of them all.
void playDay(Learning& learning, int missesPerMille, Random& random) {
  for (const int row : workOf(learning).all()) {
    const WordMark found =
        random.below(kMostPairs) < kLeftOver ? WordMark::leftOver : WordMark::paired;
    const WordMark mark = random.below(1000) < missesPerMille ? WordMark::missed : found;
    learning.words[row - 1].add(learning.today, {mark});
  }
}

int missesPerMille(const Learning& learning) {
  std::int64_t misses = kAssumedMisses;
  std::int64_t answers = kAssumedAnswers;
  for (const Word& word : learning.words) {
    misses += word.misses;
    // A word is hardly ever missed just after it was first shown.
    answers += std::max(word.misses, word.days - 1);
  }
  return static_cast<int>(1000 * misses / answers);
}

}  // namespace

Rows Work::all() const {
  Rows rows = due;
  append(rows, fresh);
  append(rows, weak);
  return rows;
}

Work workOf(const Learning& learning) {
  Work work = waiting(learning);
  if (!wantsMore(learning) && !isInLastDays(learning)) work.weak.clear();
  int room = std::max(0, std::min(wordsWanted(learning, work), wordsAllowed(learning)));
  if (wantsMore(learning)) room = std::max(room, learning.more->words - askedToday(learning));
  for (Rows* rows : {&work.due, &work.fresh, &work.weak}) {
    rows->resize(std::min<std::size_t>(rows->size(), room));
    room -= static_cast<int>(rows->size());
  }
  return work;
}

Rows nextRound(const Learning& learning) {
  Rows wanted = workOf(learning).all();
  if (wanted.empty()) return {};
  Rows fillers = byWeakness(learning);
  std::erase_if(fillers, [&](int row) { return learning.words[row - 1].stage == Stage::setAside; });
  // A word that came last today gets another chance to count, and a missed one some practice.
  sortBy(fillers, learning, [&](const Word& word) {
    const bool isOpen = word.result == Result::unproven || word.result == Result::missed;
    return word.last != learning.today || !isOpen;
  });
  append(wanted, fillers);
  Rows round = roundOf(learning.deck, wanted);
  if (std::ssize(round) > kLeftOver) return round;
  append(wanted, rowsWhere(learning, isAny));
  return roundOf(learning.deck, wanted);
}

std::optional<More> moreFor(const Learning& learning) {
  if (waiting(learning).all().empty()) return std::nullopt;
  return More{learning.today, askedToday(learning) + kShortDayMinutes * kWordsPerMinute};
}

Day nextDayOf(const Learning& learning, const Word& word) {
  if (word.stage != Stage::setAside || !daysToExam(learning)) return word.next();
  return std::clamp(*learning.exam - kLastDays, word.last + 1, word.next());
}

int restDaysOf(const Learning& learning) {
  Day next = INT_MAX;
  for (const int row : rowsWhere(learning, isAny)) {
    next = std::min(next, nextDayOf(learning, learning.words[row - 1]));
  }
  if (daysToExam(learning).value_or(0) > 0) next = std::min(next, *learning.exam - kLastDays);
  return std::max(1, next - learning.today);
}

Rows byWeakness(const Learning& learning) {
  Rows rows = rowsWhere(learning, [](const Word& word) { return !isUnmet(word); });
  sortBy(rows, learning,
         [](const Word& word) { return std::tuple(word.gap, -word.misses, word.last); });
  return rows;
}

std::optional<Forecast> forecastOf(Learning learning) {
  const std::optional<int> days = daysToExam(learning);
  if (!days) return std::nullopt;
  learning.more.reset();
  Forecast forecast{*days};
  forecast.isInTime = *days > 1 || rowsWhere(learning, isUnmet).empty();

  const int missed = missesPerMille(learning);
  const int played = std::max(1, *days);
  Random random(0);
  int words = 0;
  for (int day = 0; day < played; ++day, ++learning.today) {
    if (wordsWanted(learning, waiting(learning)) > wordsAllowed(learning))
      forecast.isInTime = false;
    playDay(learning, missed, random);
    words += askedToday(learning);
  }
  forecast.minutes = std::max(1, dividedUp(words, played * kWordsPerMinute));
  return forecast;
}

}  // namespace shinkei::study
