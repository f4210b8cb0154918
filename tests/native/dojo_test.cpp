#include "series/dojo.hpp"

#include "support.hpp"
#include "tools/climbs.hpp"

using namespace shinkei;

namespace {

constexpr Deal::Origin kFresh = Deal::Origin::fresh;

// A game at a step in which the person takes this many pairs, and the computer the rest.
Game finished(int step, int personsPairs) {
  const Setup setup = boutAt(step);
  Game game(setup, orderedDeck(setup));
  takePairs(game, 0, 2 * personsPairs);
  if (game.isOver()) return game;
  pickAll(game, {2 * personsPairs, setup.cards - 1});
  takePairs(game, 2 * personsPairs, setup.cards);
  return game;
}

Settled afterWin(const Dojo& dojo, Player estimate) {
  return settle(dojo, finished(dojo.next, boutAt(dojo.next).pairs()), kFresh, Progress(estimate));
}

Settled afterLoss(const Dojo& dojo, Player estimate) {
  return settle(dojo, finished(dojo.next, 0), kFresh, Progress(estimate));
}

}  // namespace

TEST_CASE("the boards grow from 12 cards to the Master's 54, and each fills its grid") {
  CHECK(boutAt(0) == setupOf("players=human,10kyu&cards=12"));
  CHECK(boutAt(kDojoSteps - 1) == setupOf("players=human,master"));
  for (int step = 0; step < kDojoSteps; ++step) {
    const Setup setup = boutAt(step);
    CHECK(setup.grid().columns * setup.grid().rows == setup.cards);
    CHECK(stepOfBout(setup) == step);
    if (step > 0) CHECK(setup.cards >= boutAt(step - 1).cards);
  }
}

TEST_CASE("a bout may be at any pace, but has no help") {
  CHECK(stepOfBout(setupOf("players=human,9kyu&cards=12&pace=slow&numbers=yes")) == 1);
  CHECK(!stepOfBout(setupOf("players=human,9kyu&cards=12&tries=3,1")));
  CHECK(!stepOfBout(setupOf("players=human,9kyu&cards=12&peek=3")));
  CHECK(!stepOfBout(setupOf("players=human,master&cards=12")));
}

TEST_CASE("one win brings the first belt, whatever the estimate") {
  const Dojo newcomer = afterLoss({}, Player::kyu10).dojo;
  CHECK(newcomer == Dojo{});
  const Settled won = afterWin(newcomer, Player::kyu10);
  CHECK(won.bout == Bout::belt);
  CHECK(won.dojo == Dojo{0, 1, 2, 0});
}

TEST_CASE("near one's own level a belt takes two wins running, which a draw does not break") {
  const Dojo dojo = Dojo::startingFrom(Player::kyu3);
  CHECK(dojo == Dojo{7, 8, 2, 0});
  const Settled once = afterWin(dojo, Player::kyu3);
  CHECK(once.bout == Bout::won);
  CHECK(once.dojo == Dojo{7, 8, 2, 1});

  const Settled drawn = settle(once.dojo, finished(8, 6), kFresh, Progress(Player::kyu3));
  CHECK(drawn.bout == Bout::drawn);
  CHECK(drawn.dojo == once.dojo);
  CHECK(afterLoss(once.dojo, Player::kyu3).dojo == dojo);
  // The terms hold though the estimate has fallen, and the next belt is well above it.
  CHECK(afterWin(once.dojo, Player::kyu5).dojo == Dojo{8, 9, 3, 0});
}

TEST_CASE("a strong newcomer skips ahead, and comes back after a loss") {
  const Dojo skipped = afterWin({}, Player::dan9).dojo;
  CHECK(skipped == Dojo{0, 4, 1, 0});
  CHECK(!skipped.hasWon(3));
  CHECK(afterWin(skipped, Player::dan9).dojo == Dojo{4, 8, 1, 0});
  CHECK(afterLoss(skipped, Player::dan9).dojo == Dojo{0, 3, 1, 0});
  CHECK(afterLoss(skipped, Player::kyu9).dojo == Dojo{0, 1, 2, 0});
}

TEST_CASE("another opponent, a deal that may be known and an unfinished game are friendlies") {
  const Dojo dojo = {7, 8, 2, 1};
  for (const Settled& settled :
       {settle(dojo, finished(19, 27), kFresh, {}), settle(dojo, finished(7, 0), kFresh, {}),
        settle(dojo, finished(8, 12), Deal::Origin::retry, {}),
        settle(dojo, finished(8, 12), Deal::Origin::numbered, {}),
        settle(dojo, finished(8, 12).rewound(), kFresh, {})}) {
    CHECK(settled.bout == Bout::friendly);
    CHECK(settled.dojo == dojo);
  }
}

TEST_CASE("the Master's belt is won once") {
  const Settled top = afterWin({18, 19, 2, 1}, Player::dan9);
  CHECK(top.bout == Bout::belt);
  CHECK(top.dojo.belt == 19);
  CHECK(top.dojo.next == 19);
  CHECK(afterWin(top.dojo, Player::dan9).bout == Bout::friendly);
}

TEST_CASE("through any results and estimates a belt never falls, and rises only by a win") {
  Random random(1);
  for (int life = 0; life < 20; ++life) {
    Dojo dojo;
    for (int game = 0; game < 40; ++game) {
      const Player estimate = rankAt(random.below(kRankSteps));
      const bool wins = random.below(3) > 0;
      const Settled after = wins ? afterWin(dojo, estimate) : afterLoss(dojo, estimate);
      REQUIRE(after.dojo.isSound());
      REQUIRE(after.dojo.belt == (after.bout == Bout::belt ? dojo.next : dojo.belt));
      REQUIRE(after.dojo.belt >= dojo.belt);
      REQUIRE((wins || after.bout != Bout::belt));
      REQUIRE(furtherOf(dojo, after.dojo) == furtherOf(after.dojo, dojo));
      REQUIRE(furtherOf(dojo, after.dojo).belt == after.dojo.belt);
      dojo = after.dojo;
    }
  }
}

TEST_CASE("a stored place that play cannot reach is not sound") {
  for (const Dojo& dojo : {Dojo{20, 19, 1, 0}, Dojo{-1, 0, 1, 0}, Dojo{5, 5, 1, 0},
                           Dojo{5, 20, 1, 0}, Dojo{5, 6, 2, 2}, Dojo{5, 6, 9, 0}}) {
    CHECK(!dojo.isSound());
  }
}

TEST_CASE("a stranger whose first game shows a short memory skips nobody") {
  Progress progress;
  progress.add(Recalls{1, 12, 0, {{{0, 0}, {4, 0}}}});
  CHECK(settle({}, finished(0, 6), kFresh, progress).dojo.next == 1);
}

TEST_CASE("belts bring backs and cloths, also those that were skipped") {
  using Prizes = std::vector<Prize>;
  using Kind = Prize::Kind;
  CHECK(afterWin({}, Player::kyu3).prizes == Prizes{{Kind::back, 1}});
  CHECK(afterWin({0, 1}, Player::kyu3).prizes.empty());
  CHECK(afterWin({0, 4}, Player::kyu3).prizes == Prizes{{Kind::cloth, 1}, {Kind::back, 2}});
  CHECK(afterLoss({0, 4}, Player::kyu3).prizes.empty());
  CHECK(prizeAt(kDojoSteps - 1) == Prize{Kind::cloth, 5});
}

TEST_CASE("a small child wins half of first games, and an adult 70%") {
  CHECK(firstWinsOf({Person::Kind::fading, 3}, 1000) >= 0.5);
  CHECK(firstWinsOf({Person::Kind::fading, 16}, 300) >= 0.7);
}

TEST_CASE("four in five hold a belt near their strength") {
  // The strengths are the arena's.
  for (const auto& [memory, strength] : {std::pair{3.0, Player::kyu7}, {8.0, Player::kyu1}}) {
    const std::vector<Climb> climbs = climbsBy({Person::Kind::fading, memory}, 20, 30, {});
    CHECK(spreadAfter(climbs, 10, stepOf(strength), 4).within >= 0.8);
    CHECK(spreadAfter(climbs, 30, stepOf(strength), 3).within >= 0.8);
  }
}
