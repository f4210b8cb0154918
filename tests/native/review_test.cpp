#include <cmath>

#include "ai/computer.hpp"
#include "support.hpp"

using namespace shinkei;

namespace {

std::vector<Verdict> verdictsOf(const Review& review) {
  std::vector<Verdict> verdicts;
  for (const TurnReview& turn : review.turns) verdicts.push_back(turn.verdict);
  return verdicts;
}

// On twelve letters in order: a miss, a slip that overlooks card 0, a pair, and so on.
Game scripted(const std::string& players) {
  Game game = unshuffled("cards=12&faces=letters&players=" + players);
  pickAll(game, {0, 2, /**/ 1, 4, /**/ 0, 1, /**/ 3, 2, /**/ 4, 5});
  takePairs(game, 6, 12);
  return game;
}

}  // namespace

TEST_CASE("alone: slips, lucky pairs and par") {
  const Review review = reviewOf(scripted("human"), {});
  CHECK(verdictsOf(review) == std::vector{Verdict::miss, Verdict::slip, Verdict::pair,
                                          Verdict::pair, Verdict::lucky, Verdict::lucky,
                                          Verdict::lucky, Verdict::lucky});
  CHECK(review.turns[1].overlooked == 0);
  CHECK(!review.turns[0].overlooked);
  CHECK(review.seats == std::vector<SeatReview>{{6, 8, 4, 1}});
  CHECK(*review.par == doctest::Approx(9.1616).epsilon(1e-4));
  CHECK(review.chances.empty());
}

TEST_CASE(
    "two seats: each has its own counts, and the chart runs from the solved start to the result") {
  Solver solver;
  solver.solve({0, 6});
  const Review review = reviewOf(scripted("human,human"), solver);
  CHECK(review.seats == std::vector<SeatReview>{{6, 7, 4, 0}, {0, 1, 0, 1}});
  REQUIRE(review.chances.size() == review.turns.size() + 1);
  CHECK(review.chances.front() == solver.result(Position::unseen({0, 6}), 0));
  CHECK(review.chances[2] > review.chances[1]);  // The second player's slip.
  CHECK(review.chances.back() == 1);
  CHECK(!review.par);
}

TEST_CASE("three seats get counts alone") {
  const Review review = reviewOf(scripted("human,human,human"), {});
  CHECK(review.seats == std::vector<SeatReview>{{0, 1, 0, 0}, {0, 1, 0, 1}, {6, 6, 4, 0}});
  CHECK(review.chances.empty());
}

TEST_CASE("a match that the Master declines is no slip") {
  Session session;
  int declined = 0;
  for (int deal = 0; deal < 100; ++deal) {
    start(session, "faces=letters&players=master,master", deal);
    finishThinking(session);
    session.advance(1'000'000);
    Review review;
    REQUIRE(session.review(review) == Refusal::none);
    for (const Verdict verdict : verdictsOf(review)) {
      CHECK(verdict != Verdict::slip);
      declined += verdict == Verdict::declined ? 1 : 0;
    }
  }
  CHECK(declined > 0);
}

TEST_CASE("a turn cut short by the deadline does not count") {
  Game game = unshuffled("mode=time-attack");
  pickAll(game, {0, 1, 2});
  game.advance(60'000);
  CHECK(reviewOf(game, {}).seats == std::vector<SeatReview>{{1, 1, 1, 0}});
}

TEST_CASE("the board of a slip shows both picks and the forgotten card") {
  Session session;
  start(session, "cards=12&players=easy", 3);
  Review review;
  View view;
  CHECK(session.review(review) == Refusal::gameOn);
  CHECK(session.viewTurn(0, view) == Refusal::gameOn);
  session.advance(1'000'000);
  REQUIRE(session.review(review) == Refusal::none);
  REQUIRE(review.seats[0].slips > 0);

  const int turns = static_cast<int>(review.turns.size());
  for (int index = 0; index < turns; ++index) {
    const TurnReview& turn = review.turns[index];
    if (turn.verdict != Verdict::slip) continue;
    REQUIRE(session.viewTurn(index, view) == Refusal::none);
    CHECK(view.cards[turn.second].state == CardState::up);
    CHECK(view.cards[*turn.overlooked].card.rank == view.cards[turn.first].card.rank);
  }
  CHECK(session.viewTurn(turns, view) == Refusal::badArgument);
}
