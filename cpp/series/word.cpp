#include "series/word.hpp"

#include <algorithm>

namespace shinkei::study {
namespace {

constexpr Millis kHour = 3600 * kSecond;
constexpr Millis kDayTurnsAt = 4 * kHour;

// A first success earns 4 days, and each further one three times as many.
constexpr int kFirstGap = 4;
constexpr int kGrowth = 3;

bool has(const std::vector<WordMark>& marks, WordMark mark) {
  return std::find(marks.begin(), marks.end(), mark) != marks.end();
}

Result resultOf(Stage before, const std::vector<WordMark>& marks) {
  if (has(marks, WordMark::missed)) return Result::missed;
  if (has(marks, WordMark::setAside) && before == Stage::unmet) return Result::setAside;
  if (before == Stage::unmet) return Result::met;
  if (has(marks, WordMark::wrongPartner) || !has(marks, WordMark::paired)) return Result::unproven;
  return before == Stage::known ? Result::kept : Result::learnt;
}

}  // namespace

Day dayOf(Millis localTime) { return static_cast<Day>((localTime - kDayTurnsAt) / (24 * kHour)); }

std::optional<Answer> Answer::ofCode(int code) {
  const int digit = code % 10;
  if (digit < static_cast<int>(WordMark::paired) || digit > static_cast<int>(WordMark::setAside))
    return {};
  return Answer{code / 10, static_cast<WordMark>(digit)};
}

void Word::add(Day day, const std::vector<WordMark>& marks) {
  result = resultOf(stage, marks);
  wasDue = day >= next();
  last = day;
  ++days;
  switch (result) {
    case Result::missed: ++misses; [[fallthrough]];
    case Result::met:
      stage = Stage::learning;
      gap = 0;
      due = day + 1;
      break;
    case Result::setAside:
      stage = Stage::setAside;
      gap = kFirstGap;
      due = day + kFirstGap * kGrowth;
      break;
    case Result::unproven: isDoubted = isDoubted || has(marks, WordMark::wrongPartner); break;
    case Result::learnt:
    case Result::kept:
      stage = Stage::known;
      isDoubted = false;
      // Asked before its time, it has not yet shown that it lasts longer.
      if (day < due) break;
      gap = std::max(kFirstGap, kGrowth * gap);
      due = day + gap;
      break;
  }
}

Day Word::next() const { return isDoubted ? last + 1 : std::max(due, last + 1); }

Word wordOf(std::vector<Answer> answers, Day today) {
  std::sort(answers.begin(), answers.end(), [](Answer a, Answer b) { return a.day < b.day; });
  Word word;
  for (auto answer = answers.begin(); answer != answers.end() && answer->day <= today;) {
    const Day day = answer->day;
    std::vector<WordMark> marks;
    for (; answer != answers.end() && answer->day == day; ++answer) marks.push_back(answer->mark);
    word.add(day, marks);
  }
  if (word.stage == Stage::unmet && !answers.empty()) {
    word.stage = Stage::learning;
    word.due = today;
  }
  return word;
}

}  // namespace shinkei::study
