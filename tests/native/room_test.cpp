#include "series/room.hpp"

#include "ai/handicap.hpp"
#include "support.hpp"

using namespace shinkei;

namespace {

Sitter sitterOf(const std::string& id, const char* age) {
  return {.id = id, .progress = Progress(strengthNamed(age))};
}

std::vector<std::string> idsIn(const Sitting& sitting) {
  std::vector<std::string> ids;
  ids.reserve(sitting.sitters.size());
  for (const Sitter& sitter : sitting.sitters) ids.push_back(sitter.id);
  return ids;
}

void addWin(Sitting& sitting, const Setup& setup, int winner) {
  sitting.games.push_back({setup, idsIn(sitting), {winner}});
}

Sitting twoAt(const char* query) {
  Sitting sitting;
  sitting.asked = setupOf(query);
  sitting.sitters = {sitterOf("mother", "adult"), sitterOf("child", "small-child")};
  return sitting;
}

}  // namespace

TEST_CASE("a newcomer has the house's rules, and nobody's own help") {
  CHECK(room::houseHelp(setupOf("tries=1,4")) == Help{1, true});
  CHECK(room::houseHelp(setupOf("tries=2,3&again=no,yes")) == Help{2, true});
  CHECK(room::houseHelp(setupOf("again=no")) == Help{1, false});
}

TEST_CASE("a room's cards have numbers") { CHECK(room::nextGame(twoAt("")).setup.numbers); }

TEST_CASE("a thousand games between two leave a past of two entries") {
  Sitting sitting = twoAt("");
  for (int game = 0; game < 1000; ++game) {
    addWin(sitting, room::nextGame(sitting).setup, game % 4 == 0 ? 1 : 0);
    sitting.games = room::pastOf(sitting);
  }
  CHECK(sitting.games.size() == 2);
  CHECK(winsOf(idsIn(sitting), sitting.games) == Wins{1000, {750, 250}});
}

TEST_CASE("games under other wishes count for wins alone") {
  Sitting sitting = twoAt("");
  addWin(sitting, setupOf("tries=1,4"), 1);
  sitting.since = 1;
  const std::vector<Played> past = room::pastOf(sitting);
  CHECK_FALSE(past.front().setup);
  CHECK(winsOf(idsIn(sitting), past) == Wins{1, {0, 1}});
}

TEST_CASE("as people come and go, the past gives the handicaps and wins of the whole series") {
  Sitting whole = twoAt("faces=letters&cards=8");
  whole.evensUp = true;
  Sitting shortened = whole;
  Random random(5);
  int changes = 0;
  for (int game = 0; game < 30; ++game) {
    CAPTURE(game);
    whole.sitters.resize(2);
    if (random.below(3) == 0) whole.sitters.push_back(sitterOf("aunt", "adult"));
    shortened.sitters = whole.sitters;
    const Plan plan = room::nextGame(whole);
    REQUIRE(room::nextGame(shortened).setup == plan.setup);
    changes += plan.changed ? 1 : 0;

    const int winner = random.below(5) == 0 ? plan.setup.seats() - 1 : game / 15;
    addWin(whole, plan.setup, winner);
    addWin(shortened, plan.setup, winner);
    shortened.games = room::pastOf(shortened);
    REQUIRE(winsOf(idsIn(whole), shortened.games) == winsOf(idsIn(whole), whole.games));
  }
  CHECK(changes > 1);
  CHECK(shortened.games.size() < 10);
}
