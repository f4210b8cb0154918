#pragma once

#include <optional>
#include <vector>

#include "series/word.hpp"
#include "series/word_round.hpp"

// Today's words: the most overdue first, and new ones in what is left of the day.
namespace shinkei::study {

// Reading the new ones included. It is a guess, by which days are told in minutes.
inline constexpr int kWordsPerMinute = 8;
inline constexpr int kShortDayMinutes = 3;
inline constexpr int kLongDayMinutes = 6;
inline constexpr int kMostMinutes = 60;
inline constexpr int kFurthestExam = 366;

// She has asked to go on until so many words have been asked on that day.
struct More {
  Day day = 0;
  int words = 0;
};

// One person, one deck, one day.
struct Learning {
  Entries deck;
  std::vector<Word> words;  // One for each entry.
  Day today = 0;
  bool isLongDay = false;
  std::optional<Day> exam;  // It takes the place of the day's length, until it has passed.
  std::optional<More> more;
};

// What is left of the day, in the order in which it is asked.
struct Work {
  Rows due;
  Rows fresh;
  Rows weak;  // Not yet due.

  [[nodiscard]] Rows all() const;
};

Work workOf(const Learning& learning);

// The next round of the day's work, filled up with words already met. Empty when the day is done.
Rows nextRound(const Learning& learning);

// A short day's worth beyond what has been asked today, unless every word has been.
std::optional<More> moreFor(const Learning& learning);

// The day on which a word that has been met is next asked, if the day has room.
Day nextDayOf(const Learning& learning, const Word& word);

// How many days from today there is next something to do, once today is done.
int restDaysOf(const Learning& learning);

// The rows that have been met, the weakest first.
Rows byWeakness(const Learning& learning);

struct Forecast {
  int days = 0;     // Until the exam.
  int minutes = 0;  // Of an average day until then.
  // Every word will have been met and asked again on a later day, with no day over kMostMinutes.
  bool isInTime = true;
};

// Plays the days until the exam, missing as often as she has so far. Nothing without an exam to
// come.
std::optional<Forecast> forecastOf(Learning learning);

}  // namespace shinkei::study
