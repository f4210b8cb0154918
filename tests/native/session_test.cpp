#include "support.hpp"

using namespace shinkei;

namespace {

// With deal 7, the first three of these cards are all different.
constexpr const char* kDeal = "&faces=letters&deal=7";

void miss(Session& session) {
  session.flip(0);
  session.flip(1);
  REQUIRE(session.view().phase == Phase::miss);
}

}  // namespace

TEST_CASE("a computer pauses before each card, and taps are ignored meanwhile") {
  Session session;
  start(session, "players=easy,human");
  const View before = session.view();
  CHECK(session.flip(0) == Refusal::computersTurn);
  CHECK(session.view() == before);
  CHECK(before.wakeIn == 900);
  session.advance(899);
  CHECK(session.takeEvents().empty());
  session.advance(1);
  CHECK(session.takeEvents().size() == 1);
  CHECK(session.flip(5) == Refusal::computersTurn);
}

TEST_CASE("a new game owes nothing to the one it replaces") {
  Session used;
  start(used, std::string("players=human,master") + kDeal);
  used.think();
  miss(used);
  Session fresh;
  for (Session* session : {&used, &fresh}) start(*session, "", 9);
  used.advance(5000);
  CHECK(used.view() == fresh.view());
  CHECK(used.takeEvents().empty());
}

TEST_CASE("at the manual pace a miss waits for a tap") {
  Session session;
  SUBCASE("which among several only passes the turn") {
    start(session, std::string("pace=manual") + kDeal);
    miss(session);
    session.advance(1'000'000);
    CHECK(session.view().awaitsDismissal);
    CHECK(!session.view().wakeIn);
    CHECK(session.flip(2) == Refusal::none);
    CHECK(session.view().mover == 1);
    CHECK(session.view().cards[2].state == CardState::down);
  }
  SUBCASE("which alone also picks a face-down card") {
    start(session, std::string("pace=manual&players=human") + kDeal);
    miss(session);
    session.flip(2);
    CHECK(session.view().cards[2].state == CardState::up);
  }
  SUBCASE("but not one of the two that were up") {
    start(session, std::string("pace=manual&players=human") + kDeal);
    miss(session);
    session.flip(1);
    CHECK(session.view().cards[1].state == CardState::down);
  }
  SUBCASE("a computer's miss too") {
    start(session, std::string("pace=manual&players=easy,human") + kDeal);
    session.advance(1'000'000);
    CHECK(session.dismiss() == Refusal::none);
    CHECK(session.view().mover == 1);
  }
  SUBCASE("unless no person is seated") {
    start(session, std::string("pace=manual&players=easy,hard") + kDeal);
    session.advance(10'000'000);
    CHECK(session.view().over);
  }
}

TEST_CASE("only a two-seat Master, or a two-seat review, wants the solver") {
  Session session;
  for (const char* query :
       {"", "players=master", "players=master,easy,hard", "players=easy,hard"}) {
    start(session, query);
    CHECK(!session.view().thinking);
  }
  start(session, "players=easy,hard&cards=24");
  session.advance(10'000'000);
  CHECK(!session.view().thinking);
  Review review;
  CHECK(session.review(review) == Refusal::thinking);
  CHECK(session.view().thinking == 0);
  finishThinking(session);
  CHECK(session.review(review) == Refusal::none);
}

TEST_CASE("the Master's turn waits for the solver, whose table serves the next game too") {
  Session session;
  start(session, "players=master,human&cards=36");
  session.advance(10'000);
  CHECK(session.takeEvents().empty());
  CHECK(!session.view().wakeIn);
  finishThinking(session);
  CHECK(session.view().wakeIn == 0);
  start(session, "players=master,human&cards=36", 2);
  CHECK(!session.view().thinking);
}

TEST_CASE("the outcome is the people's, and only a deal that nobody chose sets a best") {
  const auto endOf = [](const std::string& players, int firstSeatsPairs, Deal::Origin origin) {
    Game game = unshuffled("cards=12&faces=letters&players=" + players);
    takePairs(game, 0, 2 * firstSeatsPairs);
    pickAll(game, {8, 10});
    takePairs(game, 2 * firstSeatsPairs, 12);
    return viewOf(game, {0, origin});
  };
  constexpr auto kFresh = Deal::Origin::fresh;
  CHECK(endOf("human,easy", 4, kFresh).outcome == Outcome::won);
  CHECK(endOf("human,easy", 3, kFresh).outcome == Outcome::drawn);
  CHECK(endOf("easy,human", 4, kFresh).outcome == Outcome::lost);
  CHECK(endOf("human,human", 4, kFresh).outcome == Outcome::played);
  CHECK(endOf("human", 4, kFresh).outcome == Outcome::cleared);
  CHECK(!endOf("easy,hard", 4, kFresh).outcome);
  CHECK(endOf("human", 4, kFresh).setsBest);
  CHECK(!endOf("easy,human", 4, kFresh).setsBest);
  CHECK(!endOf("human", 4, Deal::Origin::numbered).setsBest);
}

TEST_CASE("time does not run backwards") {
  Session session;
  CHECK(session.advance(-1) == Refusal::badArgument);
}
