#include "series/sitting.hpp"

#include <cmath>

#include "support.hpp"
#include "tools/sittings.hpp"

using namespace shinkei;

namespace {

Sitting sittingOf(const char* query, const std::vector<std::string>& ids) {
  Sitting sitting;
  sitting.asked = setupOf(query);
  for (const std::string& id : ids) sitting.sitters.push_back({.id = id});
  return sitting;
}

Sitting evenedUp(const char* query, const char* firstAge, const char* secondAge) {
  Sitting sitting = sittingOf(query, {"a", "b"});
  sitting.evensUp = true;
  sitting.sitters[0].progress = Progress(rankForAge(firstAge));
  sitting.sitters[1].progress = Progress(rankForAge(secondAge));
  return sitting;
}

// With so many wins each, under the rules that it began with.
Sitting after(Sitting sitting, int firstsWins, int secondsWins) {
  const Setup setup = nextGame(sitting).setup;
  sitting.games.push_back({setup, {"a", "b"}, {0}, 0, true, firstsWins});
  sitting.games.push_back({setup, {"a", "b"}, {1}, 0, true, secondsWins});
  return sitting;
}

Plan planAfter(const Sitting& sitting, int firstsWins, int secondsWins) {
  return nextGame(after(sitting, firstsWins, secondsWins));
}

int helpOf(const Setup& setup, int seat) { return setup.tries[seat] + (setup.again[seat] ? 1 : 0); }

Game takenInOrder(const std::string& query) {
  Game game = unshuffled("faces=letters&" + query);
  for (int place = 0; place < game.setup().cards; ++place) game.pick(place);
  return game;
}

}  // namespace

TEST_CASE("wins and joint wins count, but no draw or unfinished game") {
  const std::vector<std::string> seats = {"a", "b", "c"};
  std::vector<Played> games;
  for (const Game& game : {takenInOrder("cards=4&players=human,human,human&first=3"),
                           takenInOrder("cards=4&players=human,human,human&again=no"),
                           takenInOrder("cards=6&players=human,human,human&again=no"),
                           unshuffled("players=human,human,human")}) {
    games.push_back(playedAs(viewOf(game, {}), seats));
  }
  CHECK(winsOf(seats, games) == Wins{3, {1, 1, 1}});
}

TEST_CASE("a seat with no id is known by what sits there") {
  CHECK(idsOf({{"", ""}, {"", "easy"}, {"a", ""}, {"", ""}}) ==
        std::vector<std::string>{"nobody#1", "easy#1", "a", "nobody#2"});
}

TEST_CASE("the first move passes round, and a handicap set by hand stays") {
  Sitting sitting = sittingOf("first=2", {"a", "b"});
  sitting.sitters[0].help.tries = 3;
  CHECK(nextGame(sitting).setup == setupOf("tries=3,1&first=2"));
  CHECK(planAfter(sitting, 5, 0).setup == setupOf("tries=3,1"));
}

TEST_CASE("wins, help and the first move follow the person through any change of seats") {
  Sitting sitting = after(evenedUp("cards=12&faces=pictures", "small-child", "adult"), 2, 1);
  const Setup before = nextGame(sitting).setup;
  std::swap(sitting.sitters[0], sitting.sitters[1]);
  const Setup swapped = nextGame(sitting).setup;
  CHECK(helpOf(swapped, 1) == helpOf(before, 0));
  CHECK(helpOf(swapped, 0) == helpOf(before, 1));
  CHECK(swapped.first == 1 - before.first);
  CHECK(winsOf({"b", "c", "a"}, sitting.games) == Wins{3, {1, 0, 2}});

  // Away for a game, and back.
  sitting.games.push_back({setupOf("cards=12"), {"b", "c"}, {1}});
  CHECK(helpOf(nextGame(sitting).setup, 1) == helpOf(before, 0));
  CHECK(winsOf({"b", "a"}, sitting.games).bySeat == std::vector{1, 2});
}

TEST_CASE("a seat that is just right has the first person's rank") {
  Sitting sitting = sittingOf("", {"easy#1", "just-right#1", "a"});
  sitting.sitters[0].player = Player::easy;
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
  sitting.games = {{sitting.asked, {"a", "b"}, {0}, 0, true, 6}};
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
