#include "support.hpp"

using namespace shinkei;

TEST_CASE("the 60 seconds start at the first pick") {
  Game game = unshuffled("mode=time-attack");
  game.advance(600'000);
  CHECK(game.secondsLeft() == 60);
  CHECK(!game.untilChange());
  pickAll(game, {0});
  game.advance(999);
  CHECK(game.secondsLeft() == 60);
  game.advance(1);
  CHECK(game.secondsLeft() == 59);
}

TEST_CASE("a miss holds picks off for 1.0 s, and a pair for no time at all") {
  Game game = unshuffled("mode=time-attack");
  pickAll(game, {0, 1, 2, 4});
  CHECK(game.now() == 0);
  game.advance(999);
  CHECK(game.pick(6) == Refusal::missShowing);
  game.advance(1);
  CHECK(game.pick(6) == Refusal::none);
}

TEST_CASE("the last pair and the deadline give one outcome") {
  Game game = unshuffled("mode=time-attack");
  takePairs(game, 0, 22);
  pickAll(game, {22});

  SUBCASE("a millisecond early clears, and stops the clock") {
    game.advance(59'999);
    pickAll(game, {23});
    game.advance(600'000);
    CHECK(game.phase() == Phase::finished);
    CHECK(game.sinceFirstPick() == 59'999);
    CHECK(game.turns() == 12);
  }
  SUBCASE("on the deadline is too late") {
    game.advance(60'000);
    CHECK(game.pick(23) == Refusal::gameOver);
    CHECK(game.phase() == Phase::timeUp);
    CHECK(game.table().scores[0] == 11);
    CHECK(game.secondsLeft() == 0);
  }
  CHECK(!game.untilChange());
}

TEST_CASE("time runs out during a miss") {
  Game game = unshuffled("mode=time-attack&pace=manual");
  pickAll(game, {0, 2});
  game.advance(1'000'000);
  CHECK(game.phase() == Phase::timeUp);
  CHECK(game.sinceFirstPick() == 60'000);
  CHECK(game.dismissMiss() == Refusal::nothingToDismiss);
}

TEST_CASE("the clock is announced only at a few marks") {
  Game game = unshuffled("mode=time-attack");
  pickAll(game, {0});
  game.advance(60'000);
  std::vector<int> marks;
  for (const Event& event : game.takeEvents()) {
    if (event.type == Event::Type::clock) marks.push_back(event.value);
  }
  CHECK(marks == std::vector{30, 10});
}
