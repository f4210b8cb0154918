#include "series/sitting.hpp"

#include <cmath>

#include "support.hpp"
#include "tools/sittings.hpp"

using namespace shinkei;

namespace {

Sitting evenedUp(const char* query, const char* firstAge, const char* secondAge) {
  Sitting sitting;
  sitting.asked = setupOf(query);
  sitting.evensUp = true;
  sitting.sitters[0].progress = Progress(rankForAge(firstAge));
  sitting.sitters[1].progress = Progress(rankForAge(secondAge));
  return sitting;
}

// After so many wins each, under the rules that it began with.
Plan planAfter(Sitting sitting, int firstsWins, int secondsWins) {
  sitting.score.last = nextGame(sitting).setup;
  sitting.score.lately = {firstsWins + secondsWins, {firstsWins, secondsWins}};
  return nextGame(sitting);
}

int helpOf(const Setup& setup, int seat) { return setup.tries[seat] + (setup.again[seat] ? 1 : 0); }

Game takenInOrder(const std::string& query) {
  Game game = unshuffled("faces=letters&" + query);
  for (int place = 0; place < game.setup().cards; ++place) game.pick(place);
  return game;
}

}  // namespace

TEST_CASE("the score counts wins and joint wins, but no draw, retry or unfinished game") {
  Score score;
  score.add(takenInOrder("cards=4&players=human,human,human&first=3"), Deal::Origin::fresh);
  score.add(takenInOrder("cards=4&players=human,human,human&again=no"), Deal::Origin::fresh);
  score.add(takenInOrder("cards=6&players=human,human,human&again=no"), Deal::Origin::fresh);
  score.add(takenInOrder("cards=4&players=human,human,human"), Deal::Origin::retry);
  score.add(unshuffled("players=human,human,human"), Deal::Origin::fresh);
  CHECK(score.all == Tally{3, {1, 1, 1}});
  CHECK(score.lately == Tally{2, {1, 1, 0}});
}

TEST_CASE("the first move passes round, and a handicap set by hand stays") {
  Sitting sitting;
  sitting.asked = setupOf("tries=3,1&first=2");
  CHECK(nextGame(sitting).setup == sitting.asked);
  CHECK(planAfter(sitting, 5, 0).setup == setupOf("tries=3,1"));
}

TEST_CASE("a seat that is just right has the first person's rank") {
  Sitting sitting;
  sitting.asked = setupOf("players=easy,3kyu,human");
  sitting.sitters[1].isJustRight = true;
  sitting.sitters[2].progress = Progress(Player::dan8);
  CHECK(nextGame(sitting).setup == setupOf("players=easy,8dan,human"));
}

TEST_CASE("evening up asks about a stranger, and guesses nothing") {
  const Plan plan = nextGame(evenedUp("cards=12&tries=4", "small-child", "unknown"));
  CHECK(plan.strangers == std::vector{1});
  CHECK(plan.setup == setupOf("cards=12"));
}

TEST_CASE("the handicap stays while games are close, and then moves one step against the leader") {
  const Sitting sitting = evenedUp("cards=12&faces=pictures", "small-child", "adult");
  const Setup first = nextGame(sitting).setup;
  const auto edgeIn = [](const Setup& setup) { return helpOf(setup, 0) - helpOf(setup, 1); };
  CHECK(edgeIn(first) > 0);
  CHECK(!planAfter(sitting, 1, 0).changed);
  CHECK(!planAfter(sitting, 4, 5).changed);
  CHECK(planAfter(sitting, 6, 0).changed);
  CHECK(edgeIn(planAfter(sitting, 6, 0).setup) == edgeIn(first) - 1);
  CHECK(edgeIn(planAfter(sitting, 0, 6).setup) == edgeIn(first) + 1);
}

TEST_CASE("a run of bad luck does not bring the stronger more help than the weaker") {
  Sitting sitting = evenedUp("cards=8&faces=pictures", "small-child", "adult");
  sitting.score = {{}, {6, {6, 0}}, sitting.asked};
  CHECK(!nextGame(sitting).changed);
}

// The arena plays many more, of many kinds.
TEST_CASE("whole sittings on few pictures are even, and keep their rules") {
  const Family family = {
      {{"small-child", {Person::Kind::fading, 3}}, {"adult", {Person::Kind::fading, 16}}}};
  const SittingFigures figures = measureSittings(family, 8, 8);
  CHECK(std::abs(figures.weakersScore - 0.5) < 0.12);
  CHECK(figures.changes <= 0.25);
  CHECK(figures.injustices == 0);
}
