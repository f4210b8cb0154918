#include "ai/ranks.hpp"

#include <cmath>

#include "ai/computer.hpp"
#include "ai/handicap.hpp"
#include "review/progress.hpp"
#include "support.hpp"
#include "tools/people.hpp"

using namespace shinkei;

namespace {

Game unaided(const Setup& setup, std::uint32_t deal) {
  return playOut(setup, deal, [&](const Table& table) {
    return computerPick(table, {}, mindOf(deal, table.mover));
  });
}

// The first seat's, with the first move passed round.
double averageScore(Setup setup, int games) {
  double score = 0;
  for (int deal = 0; deal < games; ++deal) {
    setup.first = deal % setup.seats();
    score += scoreOf(unaided(setup, deal), 0);
  }
  return score / games;
}

// Of someone who plays just as a rank does.
void playAs(Player rank, Progress& progress, int fromDeal, int games) {
  for (int deal = fromDeal; deal < fromDeal + games; ++deal) {
    progress.add(recallsOf(unaided({.players = {rank, rank}}, deal), deal).front());
  }
}

int stepsApart(Player one, Player other) {
  return std::abs(static_cast<int>(one) - static_cast<int>(other));
}

}  // namespace

// The arena plays enough games to hold each single step to 55% to 75%.
TEST_CASE("the ranks rise in steps of about 69%") {
  double sum = 0;
  for (int step = 1; step < kRankSteps; ++step) {
    CAPTURE(step);
    const double score = averageScore({.players = {rankAt(step), rankAt(step - 1)}}, 100);
    CHECK(score > 0.55);
    CHECK(score < 0.85);
    sum += score;
  }
  CHECK(std::abs(sum / (kRankSteps - 1) - 0.69) < 0.04);
}

TEST_CASE("computers use what a peek showed, as far as their memory goes") {
  const auto turnsOf = [](const std::string& query) {
    int turns = 0;
    for (int deal = 0; deal < 50; ++deal)
      turns += unaided(setupOf("cards=12&" + query), deal).turns();
    return turns / 50.0;
  };
  CHECK(turnsOf("players=master&peek=3") == 6);
  CHECK(turnsOf("players=master,master&again=no&peek=3") == 6);
  CHECK(turnsOf("players=3dan&peek=3") < turnsOf("players=3dan") - 1);
  CHECK(turnsOf("players=10kyu&peek=3") > 8);
}

TEST_CASE("a chance is counted by its age, for the seat that had it") {
  Game game = unshuffled("cards=12&faces=letters");
  // The second seat forgets card 0, a turn old. The first takes it, two turns old, and then shows
  // the second a pair whose older card is two turns old, which is taken.
  pickAll(game, {0, 2, /**/ 1, 4, /**/ 0, 1, /**/ 6, 5, /**/ 4, 5});
  const std::vector<Recalls> recalls = recallsOf(game, 7);
  CHECK(recalls[0].bands == std::array<Band, kBands>{{{0, 0}, {1, 1}}});
  CHECK(recalls[1].bands == std::array<Band, kBands>{{{1, 0}, {0, 0}, {1, 1}}});
}

TEST_CASE("alone, a pair that a miss showed may wait without counting as forgotten") {
  Game game = unshuffled("cards=12&faces=letters&players=human");
  pickAll(game, {0, 2, /**/ 4, 1, /**/ 6, 8});
  CHECK(recallsOf(game, 7)[0].bands == std::array<Band, kBands>{});
}

TEST_CASE("evidence is written as documented, and nothing else is read") {
  const std::string line = "1,4294967295,54,12,3,3,5,4,0,0,2,1,6,2,4,0,1,0,9,1";
  const Recalls recalls = {
      UINT32_MAX, 54, 12, {{{3, 3}, {5, 4}, {0, 0}, {2, 1}, {6, 2}, {4, 0}, {1, 0}, {9, 1}}}};
  CHECK(writeRecalls(recalls) == line);
  CHECK(readRecalls(line) == recalls);

  const auto with = [&](const std::string& from, const std::string& to) {
    return std::string(line).replace(line.find(from), from.size(), to);
  };
  for (const std::string& bad :
       {std::string(), line + ",0", with(",9,1", ""), with("1,", "2,"), with("5,4", "5,6"),
        with("0,0", "0,1"), with("5,4", "5,-1"), with("54", "56"), with("12", "301"),
        with("4294967295", "4294967296"), with("9,1", "1e9,1"), std::string(300, '0') + line}) {
    CHECK_MESSAGE(!readRecalls(bad), bad);
  }
}

TEST_CASE("someone who plays like a rank is given about that rank") {
  for (int step = 0; step < kRankSteps; step += 3) {
    Progress progress;
    playAs(rankAt(step), progress, 0, 12);
    CHECK_MESSAGE(stepsApart(progress.opponent(), rankAt(step)) <= 2, step);
  }
}

TEST_CASE("a rank is provisional at first, counts a deal once, and follows an improvement") {
  Progress progress;
  CHECK(progress.ranks().empty());
  playAs(Player::dan5, progress, 0, 1);
  CHECK(progress.isProvisional());
  playAs(Player::dan5, progress, 0, 1);
  CHECK(progress.ranks().size() == 1);

  playAs(Player::kyu2, progress, 1, 40);
  CHECK(!progress.isProvisional());
  CHECK(stepsApart(progress.opponent(), Player::kyu2) <= 1);
  playAs(Player::dan5, progress, 100, 25);
  CHECK(stepsApart(progress.opponent(), Player::dan5) <= 2);
}

TEST_CASE("a rank starts from the age, and a small game moves it two steps at most") {
  CHECK(Progress(rankForAge("small-child")).opponent() == Player::kyu7);
  for (const std::optional<Player> guess : {rankForAge("small-child"), rankForAge("unknown")}) {
    for (const int taken : {0, 40}) {
      Progress progress(guess);
      const Player before = progress.opponent();
      progress.add(Recalls{1, 12, 0, {{{0, 0}, {40, taken}}}});
      CHECK(stepsApart(progress.opponent(), before) == 2);
    }
  }
}

TEST_CASE("after three games, just right is an even game for other kinds of memory") {
  for (const Person person : {Person{Person::Kind::fading, 4},
                              {Person::Kind::slots, 5},
                              {Person::Kind::inattentive, 75}}) {
    CAPTURE(person.amount);
    double score = 0;
    std::uint32_t deal = 0;
    for (int life = 0; life < 30; ++life) {
      Progress progress;
      for (int game = 0; game < 3; ++game) playJustRight(person, progress, {}, deal++);
      for (int game = 0; game < 5; ++game) score += playJustRight(person, progress, {}, deal++);
    }
    CHECK(std::abs(score / 150 - 0.5) < 0.15);
  }
}

TEST_CASE("a handicap evens up real games") {
  for (const char* query : {"players=10kyu,1dan&cards=24", "players=9dan,2kyu&cards=24",
                            "players=7kyu,3dan", "players=8dan,master&cards=24"}) {
    CAPTURE(query);
    const Setup setup = setupOf(query);
    const Handicap handicap = evenUp(setup, setup.players);
    CHECK(handicap.enough);
    CHECK(!canSolve(handicap.setup));
    CHECK(std::abs(averageScore(handicap.setup, 300) - 0.5) < 0.15);
  }
}

TEST_CASE("equals get no handicap, and the weakest of several gets the most") {
  const Setup equals = setupOf("cards=24&players=3kyu,3kyu,3kyu");
  CHECK(evenUp(equals, equals.players).setup == equals);

  const Setup family = setupOf("cards=24&players=3dan,7kyu,3dan,2kyu");
  const Setup evened = evenUp(family, family.players).setup;
  CHECK(evened.tries[0] == evened.tries[2]);
  CHECK(evened.tries[1] >= evened.tries[3]);
  CHECK(evened.tries[1] > evened.tries[0]);
}

TEST_CASE("where nothing is enough, it says so") {
  const Setup setup = setupOf("players=10kyu,9dan&faces=letters&cards=52");
  const Handicap handicap = evenUp(setup, setup.players);
  CHECK(!handicap.enough);
  CHECK(averageScore(handicap.setup, 50) < 0.35);
}
