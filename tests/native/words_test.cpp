// The schedule of today's words.
#include <algorithm>
#include <numeric>

#include "series/word_day.hpp"
#include "series/word_drill.hpp"
#include "support.hpp"

using namespace shinkei;
using namespace shinkei::study;

namespace {

constexpr Day kFirst = 20'454;  // 1 January 2026.
constexpr Millis kMinute = 60 * kSecond;

// Days count from the first.
Word after(std::vector<Answer> answers, int today) {
  for (Answer& answer : answers) answer.day += kFirst;
  return wordOf(answers, kFirst + today);
}

Rows rowsFrom(int first, int count) {
  Rows rows(count);
  std::iota(rows.begin(), rows.end(), first);
  return rows;
}

Learning unmet(int words) {
  Learning learning;
  learning.today = kFirst;
  learning.words.resize(words);
  for (int row = 1; row <= words; ++row) learning.deck.push_back({{row}});
  return learning;
}

// Somebody who plays rounds, and whose answers are kept as the page keeps them.
struct Learner {
  Learning learning;
  std::vector<std::vector<Answer>> answers;
  Random dice{1};
  int missesInTen = 0;

  explicit Learner(int words) : learning(unmet(words)), answers(words) {}

  void note(int row, WordMark mark) {
    answers[row - 1].push_back({learning.today, mark});
    learning.words[row - 1] = wordOf(answers[row - 1], learning.today);
  }

  void goTo(Day day) {
    learning.today = day;
    for (std::size_t row = 0; row < answers.size(); ++row) {
      learning.words[row] = wordOf(answers[row], day);
    }
  }

  void sleep() { goTo(learning.today + 1); }

  // The rows of each of the day's rounds.
  std::vector<Rows> study() {
    std::vector<Rows> rounds;
    for (Rows round; !(round = nextRound(learning)).empty();) {
      rounds.push_back(round);
      REQUIRE(rounds.size() <= answers.size());
      dice.shuffle(round);
      int left = static_cast<int>(round.size());
      for (const int row : round) {
        const WordMark found = left-- > kLeftOver ? WordMark::paired : WordMark::leftOver;
        note(row, dice.below(10) < missesInTen ? WordMark::missed : found);
      }
    }
    return rounds;
  }

  [[nodiscard]] int count(Stage stage) const {
    return static_cast<int>(std::count_if(learning.words.begin(), learning.words.end(),
                                          [&](const Word& word) { return word.stage == stage; }));
  }
};

// Rows 1 to 5, each with its front at an even place and its back just after.
Game faceUp(const std::string& more = "") {
  return unshuffled("deck=d-test&faceup=yes&cards=10" + more);
}

}  // namespace

TEST_CASE("a day turns at 4 in the morning") {
  const auto at = [](int hour, int minute) {
    return dayOf(((Millis{kFirst} * 24 + hour) * 60 + minute) * kMinute);
  };
  CHECK(at(4, 0) == kFirst);
  CHECK(at(23, 50) == kFirst);
  CHECK(at(24, 5) == kFirst);
  CHECK(at(27, 59) == kFirst);
  CHECK(at(28, 0) == kFirst + 1);
}

TEST_CASE("an answer is stored as its day and one more digit") {
  CHECK(Answer{kFirst, WordMark::paired}.code() == 204'541);
  CHECK(Answer::ofCode(204'542) == Answer{kFirst, WordMark::missed});
  CHECK(Answer::ofCode(204'544) == Answer{kFirst, WordMark::leftOver});
  CHECK(!Answer::ofCode(204'540));
  CHECK(!Answer::ofCode(204'549));
}

TEST_CASE("a word is known once it is paired on a later day than it was met or missed") {
  std::vector<Answer> answers = {{0, WordMark::paired}, {0, WordMark::paired}};
  CHECK(after(answers, 0).stage == Stage::learning);
  answers.push_back({1, WordMark::leftOver});
  CHECK(after(answers, 1).stage == Stage::learning);
  answers.push_back({2, WordMark::paired});
  CHECK(after(answers, 2).stage == Stage::known);
  CHECK(after(answers, 2).result == study::Result::learnt);

  answers.insert(answers.end(), {{6, WordMark::missed}, {6, WordMark::paired}});
  CHECK(after(answers, 6).stage == Stage::learning);
  CHECK(after(answers, 6).result == study::Result::missed);
  CHECK(after(answers, 6).next() == kFirst + 7);
  answers.push_back({7, WordMark::paired});
  CHECK(after(answers, 7).stage == Stage::known);
  CHECK(after(answers, 7).next() == kFirst + 11);
}

TEST_CASE("successes are 4, 12 and 36 days apart, and one before its time earns nothing") {
  std::vector<Answer> answers = {{0, WordMark::paired}};
  for (const int day : {1, 5, 17, 53}) {
    CHECK(after(answers, day).next() == kFirst + day);
    answers.push_back({day, WordMark::paired});
  }
  for (int day = 54; day < 60; ++day) answers.push_back({day, WordMark::paired});
  CHECK(after(answers, 60).next() == kFirst + 53 + 108);
}

TEST_CASE("a wrong partner is asked the next day, and keeps its past if she then knows it") {
  std::vector<Answer> answers = {
      {0, WordMark::paired}, {1, WordMark::paired}, {5, WordMark::paired}};
  answers.insert(answers.end(), {{8, WordMark::wrongPartner}, {8, WordMark::paired}});
  CHECK(after(answers, 8).next() == kFirst + 9);
  CHECK(after(answers, 8).misses == 0);
  answers.push_back({9, WordMark::leftOver});
  CHECK(after(answers, 9).next() == kFirst + 10);

  answers.push_back({10, WordMark::paired});
  CHECK(after(answers, 10).next() == kFirst + 17);
  CHECK(after(answers, 10).gap == 12);
  answers.back().mark = WordMark::missed;
  CHECK(after(answers, 10).gap == 0);
}

TEST_CASE("a word that is set aside is not known until its check, and takes none of the day") {
  Learner learner(100);
  learner.note(1, WordMark::setAside);
  CHECK(workOf(learner.learning).fresh == rowsFrom(2, 24));
  learner.study();
  const Word word = learner.learning.words[0];
  CHECK(word.stage == Stage::setAside);
  CHECK(nextDayOf(learner.learning, word) == kFirst + 12);
  learner.learning.exam = kFirst + 7;
  CHECK(nextDayOf(learner.learning, word) == kFirst + 4);
  CHECK(after({{0, WordMark::setAside}, {12, WordMark::paired}}, 12).stage == Stage::known);
  CHECK(after({{0, WordMark::setAside}, {12, WordMark::missed}}, 12).stage == Stage::learning);
}

TEST_CASE("a word that is set aside fills no round on that day") {
  Learner learner(12);
  for (const int row : {1, 2}) learner.note(row, WordMark::setAside);
  for (const Rows& round : learner.study())
    CHECK(*std::min_element(round.begin(), round.end()) > 2);

  Learner small(3);
  for (const int row : {1, 2}) small.note(row, WordMark::setAside);
  CHECK(nextRound(small.learning).size() == 3);
}

TEST_CASE("a visit with the clock a year ahead, or a year behind, does no lasting harm") {
  for (const int error : {365, -365}) {
    Learner learner(24);
    learner.study();
    learner.goTo(kFirst + error);
    learner.study();
    learner.goTo(kFirst + 1);
    CHECK(learner.count(Stage::unmet) == 0);
    if (error > 0) CHECK(workOf(learner.learning).due.size() == 24);
    learner.note(1, WordMark::missed);
    CHECK(learner.learning.words[0].stage == Stage::learning);
    for (const Word& word : learner.learning.words) CHECK(word.next() <= kFirst + 4);
  }
  CHECK(after({{365, WordMark::paired}}, 0).stage == Stage::learning);
  CHECK(after({{365, WordMark::paired}}, 0).next() == kFirst);
}

TEST_CASE("a short day is three rounds and a long one six, however they go") {
  for (const bool isLong : {false, true}) {
    Learner learner(300);
    learner.learning.isLongDay = isLong;
    learner.missesInTen = 5;
    for (int day = 0; day < 5; ++day, learner.sleep()) {
      CHECK(learner.study().size() == (isLong ? 6 : 3));
    }
  }
}

TEST_CASE("the most overdue come first, and new words have what is left") {
  Learner learner(100);
  learner.note(50, WordMark::paired);
  learner.sleep();
  learner.note(40, WordMark::missed);
  learner.goTo(kFirst + 30);
  CHECK(nextRound(learner.learning) == Rows{50, 40, 1, 2, 3, 4, 5, 6});
}

TEST_CASE("asking for more adds a short day, and only to that day") {
  Learner learner(60);
  learner.study();
  learner.learning.more = moreFor(learner.learning);
  CHECK(workOf(learner.learning).fresh == rowsFrom(25, 24));
  learner.study();
  learner.learning.more = moreFor(learner.learning);
  learner.study();
  CHECK(!moreFor(learner.learning));
  CHECK(restDaysOf(learner.learning) == 1);
  learner.sleep();
  CHECK(learner.study().size() == 3);
}

TEST_CASE("having asked for more does not cut short a day that an exam then makes longer") {
  Learner learner(300);
  learner.study();
  learner.learning.more = moreFor(learner.learning);
  learner.study();
  learner.learning.exam = kFirst + 6;
  CHECK(workOf(learner.learning).fresh == rowsFrom(49, 52));
}

TEST_CASE("playing words that are not due takes nothing from the day") {
  Learner learner(100);
  for (int day = 0; day < 3; ++day, learner.sleep()) {
    for (const int row : rowsFrom(1, 30)) learner.note(row, WordMark::paired);
    if (day == 2) CHECK(workOf(learner.learning).fresh.size() == 24);
  }
}

TEST_CASE("a small deck that is known rests longer and longer") {
  Learner learner(4);
  int rest = 0;
  for (int visit = 0; visit < 40 && rest < 20; ++visit) {
    learner.study();
    rest = restDaysOf(learner.learning);
    learner.goTo(learner.learning.today + rest);
    CHECK(!nextRound(learner.learning).empty());
  }
  CHECK(rest >= 20);
}

TEST_CASE("with an exam, every word is met in time to be asked again, in about the time foretold") {
  for (const int days : {2, 3, 7, 21, 90}) {
    CAPTURE(days);
    Learner learner(days < 7 ? 100 : 300);
    learner.missesInTen = 2;
    learner.learning.exam = kFirst + days;
    const Forecast forecast = *forecastOf(learner.learning);
    CHECK(forecast.isInTime);
    double rounds = 0;
    for (int day = 0; day < days; ++day, learner.sleep()) rounds += learner.study().size();
    for (const Word& word : learner.learning.words) CHECK(word.days >= 2);
    CHECK(std::abs(rounds / days - forecast.minutes) <= 1.5);
    learner.sleep();
    CHECK(!forecastOf(learner.learning));
    CHECK(learner.study().size() <= 3);
  }
}

TEST_CASE("days that are skipped before an exam make the rest longer") {
  Learner learner(300);
  learner.learning.exam = kFirst + 21;
  const int minutes = forecastOf(learner.learning)->minutes;
  learner.goTo(kFirst + 14);
  CHECK(forecastOf(learner.learning)->minutes > minutes);
  for (int day = 14; day < 21; ++day, learner.sleep()) learner.study();
  for (const Word& word : learner.learning.words) CHECK(word.days >= 2);
}

TEST_CASE("the last days before an exam go to the weakest, due or not") {
  Learner learner(100);
  for (int day = 0; day < 3; ++day, learner.sleep()) {
    for (const int row : rowsFrom(1, 100)) {
      learner.note(row, day == 1 && row > 92 ? WordMark::missed : WordMark::paired);
    }
  }
  CHECK(nextRound(learner.learning).empty());
  learner.learning.exam = learner.learning.today + 2;
  const std::vector<Rows> rounds = learner.study();
  REQUIRE(rounds.size() == 6);
  CHECK(rounds.front() == rowsFrom(93, 8));
}

TEST_CASE("an exam that cannot be reached is said to be so, and no day is over an hour") {
  Learning learning = unmet(1000);
  learning.exam = kFirst + 3;
  CHECK(!forecastOf(learning)->isInTime);
  CHECK(workOf(learning).all().size() == kMostMinutes * kWordsPerMinute);

  learning = unmet(10);
  learning.exam = kFirst + 1;
  CHECK(!forecastOf(learning)->isInTime);
  CHECK(workOf(learning).fresh.size() == 10);
}

TEST_CASE("no round holds two words that could be confused, and each is still asked") {
  Learner learner(40);
  Random dice(7);
  for (Entry& entry : learner.learning.deck) entry.senses.push_back(100 + dice.below(12));
  learner.learning.isLongDay = true;
  learner.missesInTen = 3;
  for (int day = 0; day < 10; ++day, learner.sleep()) {
    for (const Rows& round : learner.study()) {
      CHECK(std::ssize(round) > kLeftOver);
      for (const int one : round) {
        for (const int other : round) {
          const Entries& deck = learner.learning.deck;
          CHECK(canBeConfused(deck[one - 1], deck[other - 1]) == (one == other));
        }
      }
    }
    CHECK(learner.count(Stage::unmet) == 0);
  }
}

TEST_CASE("a word that could be taken for every other is left out, and the day still ends") {
  Learner learner(4);
  learner.learning.deck[0].senses = {2, 3, 4};
  CHECK(canBeStudied(learner.learning.deck));
  CHECK(learner.study() == std::vector<Rows>{{2, 3, 4}});
  CHECK(!canBeStudied(unmet(2).deck));
}

TEST_CASE("a round is only as large as its own words can be read in") {
  Learning learning = unmet(20);
  learning.deck[19].room = 4;
  CHECK(nextRound(learning) == rowsFrom(1, 8));
  learning.deck[2].room = 4;
  CHECK(nextRound(learning) == rowsFrom(1, 4));
}

TEST_CASE("a wrong try is a miss of the first card, and the last two pairs prove nothing") {
  using Marks = std::vector<RowMark>;
  Game game = faceUp();
  const auto turn = [&](int first, int second) {
    pickAll(game, {first, second});
    return latestMarks(game, unmet(5).deck);
  };
  CHECK(turn(0, 3) == Marks{{1, WordMark::missed}, {2, WordMark::wrongPartner}});
  CHECK(turn(4, 5) == Marks{{3, WordMark::paired}});
  CHECK(turn(0, 1).empty());
  CHECK(turn(2, 3).empty());
  CHECK(turn(6, 7) == Marks{{4, WordMark::leftOver}});
  CHECK(turn(8, 9) == Marks{{5, WordMark::leftOver}});
}

TEST_CASE("a try that could be right, a game face down and a game of two show nothing") {
  Entries deck = unmet(5).deck;
  deck[1].senses.push_back(1);
  Game alike = faceUp();
  pickAll(alike, {0, 3});
  CHECK(latestMarks(alike, deck).empty());

  for (Game game :
       {unshuffled("deck=d-test&cards=10&players=human"), faceUp("&players=human,human")}) {
    pickAll(game, {0, 1});
    CHECK(latestMarks(game, deck).empty());
  }
}

TEST_CASE("a drill asks each word, and fills a short round with those it was given first") {
  const Entries deck = unmet(30).deck;
  CHECK(roundsOf(deck, {9}, {20, 9, 21}) == std::vector<Rows>{{9, 20, 21, 1}});
  CHECK(roundsOf(deck, rowsFrom(11, 9), {}) ==
        std::vector<Rows>{rowsFrom(11, 8), {19, 11, 12, 13}});
  CHECK(roundsOf(deck, {}, {1, 2}).empty());
}

TEST_CASE("neither a drill nor a round at random holds two words that could be confused") {
  Entries deck = unmet(9).deck;
  CHECK(!hasLookalikes(deck));
  deck[1].senses.push_back(1);
  CHECK(hasLookalikes(deck));
  CHECK(roundsOf(deck, {1, 2}, {}) == std::vector<Rows>{{1, 3, 4, 5}, {2, 3, 4, 5}});

  deck[8].room = 6;
  for (std::uint32_t seed = 0; seed < 50; ++seed) {
    const Rows round = anyRound(deck, seed);
    CHECK(round.size() == 6);
    CHECK(std::count_if(round.begin(), round.end(), [](int row) { return row <= 2; }) < 2);
  }
}
