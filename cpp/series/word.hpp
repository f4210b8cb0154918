#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "rules/setup.hpp"

// How one person stands with one word, which follows from their answers alone.
namespace shinkei::study {

// Counted from 1 January 1970. A day turns at 4 in the morning.
using Day = int;
// `localTime` is what the person's own clock shows, read as if it were UTC.
Day dayOf(Millis localTime);

// The numbers are stored.
enum class WordMark : std::uint8_t {
  paired = 1,        // With no wrong try, while there were still others to choose from.
  missed = 2,        // It was picked first, and given the wrong partner.
  wrongPartner = 3,  // It was picked as the partner of another word.
  leftOver = 4,      // It was one of the last pairs, which can be found without knowing them.
  setAside = 5,      // "I know this one."
};

// A day's marks have no order and no count, so noting one twice changes nothing, and two devices'
// answers merge as a set.
struct Answer {
  Day day = 0;
  WordMark mark = WordMark::paired;

  // As it is stored: the day, with the mark as one more decimal digit.
  [[nodiscard]] int code() const { return 10 * day + static_cast<int>(mark); }
  static std::optional<Answer> ofCode(int code);

  bool operator==(const Answer&) const = default;
};

enum class Stage : std::uint8_t { unmet, learning, setAside, known };

// What a day's answers came to.
enum class Result : std::uint8_t { met, learnt, kept, missed, unproven, setAside };

struct Word {
  Stage stage = Stage::unmet;
  int gap = 0;  // The days that the last success earned. None after a miss.
  Day due = 0;
  bool isDoubted = false;  // It was a wrong partner, and has not been paired on a day since.
  int days = 0;            // On which it was answered.
  int misses = 0;          // Those of them on which it was missed.

  // Of the last of those days.
  Day last = -1;
  Result result = Result::met;
  bool wasDue = false;  // Or new.

  // Days are added in order.
  void add(Day day, const std::vector<WordMark>& marks);
  // No word is due twice on one day.
  [[nodiscard]] Day next() const;
};

// Answers dated after today were given under a wrong clock. They show only that the word was met.
Word wordOf(std::vector<Answer> answers, Day today);

}  // namespace shinkei::study
