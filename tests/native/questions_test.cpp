// What features ask of the engine: numbers, winners, seated picks and races.
#include "ai/memory.hpp"
#include "rules/standing.hpp"
#include "support.hpp"
#include "tools/play.hpp"

using namespace shinkei;

namespace {

// Of four letters, after so many misses, with a pause before the last pair.
Game fourLetters(const std::string& rules, int misses, Millis pause) {
  Game game = unshuffled("players=human&faces=letters&cards=4&" + rules);
  for (int miss = 0; miss < misses; ++miss) pickAll(game, {0, 2});
  takePairs(game, 0, 2);
  game.advance(pause);
  if (!game.isOver()) takePairs(game, 2, 4);
  return game;
}

}  // namespace

TEST_CASE("numbers change no deal, no group of records and no race, and go with a daily") {
  const auto [request, deal] = dealFrom("daily=2026-12-25&numbers=yes", 1);
  REQUIRE(!request.problem);
  const Setup plain = setupOf("mode=time-attack");
  CHECK(dealQueryOf(request.setup, deal) == "daily=2026-12-25&numbers=yes");
  CHECK(recordsQueryOf(request.setup) == "mode=time-attack");
  CHECK(shuffledDeck(request.setup, 1) == shuffledDeck(plain, 1));

  Session session;
  session.start(request.setup, deal);
  session.flip(0);
  session.advance(60 * kSecond);
  CHECK(readReplayCode(writeReplayCode(session.game(), deal), plain, deal).game);
}

TEST_CASE("only the duel and the time attack as they come are classic") {
  for (const char* query : {"", "first=2&numbers=yes", "mode=time-attack"})
    CHECK(isClassic(setupOf(query)));
  for (const char* query : {"cards=52", "pace=slow", "mode=time-attack&time=90", "faceup=yes"}) {
    CHECK(!isClassic(setupOf(query)));
  }
}

TEST_CASE("editing a query touches one parameter, however it was spelled") {
  CHECK(edited("Deck = a&utm=X&amp;deck=b&deal=3", Parameter::deck, "c") == "utm=X&deal=3&deck=c");
  CHECK(edited("cards=8&postcards=1", Parameter::cards, std::nullopt) == "postcards=1");
  CHECK(edited("", Parameter::deal, "1") == "deal=1");
}

TEST_CASE("joint winners win, a computer among them or not, unless all are level") {
  CHECK(standingsOf({2, 0, 2}) == std::vector{Standing::won, Standing::lost, Standing::won});
  CHECK(standingsOf({2, 2, 2}) == std::vector(3, Standing::drawn));

  Game game = unshuffled("players=human,easy,easy&faces=letters&cards=4&again=no");
  takePairs(game, 0, 4);
  CHECK(game.winners() == std::vector{0, 1});
  CHECK(viewOf(game, {}).outcome == Outcome::won);
}

TEST_CASE("a pick that names its seat is checked for the seat and for the rules") {
  Session session;
  start(session, "players=human,human,easy&pace=manual&deal=1");
  CHECK(session.pickFor(1, 0) == Refusal::notYourTurn);
  CHECK(session.pickFor(0, 54) == Refusal::badArgument);
  CHECK(session.pickFor(0, 0) == Refusal::none);
  CHECK(session.pickFor(0, 0) == Refusal::notFaceDown);
  CHECK(session.pickFor(0, 1) == Refusal::none);
  CHECK(session.pickFor(0, 2) == Refusal::missShowing);
  session.fastForward();
  CHECK(session.pickFor(1, 0) == Refusal::none);
  CHECK(session.pickFor(1, 1) == Refusal::none);
  session.dismiss();
  CHECK(session.pickFor(2, 2) == Refusal::notYourTurn);
}

TEST_CASE("going fast forward reaches the game that waiting does") {
  Random random(5);
  for (int round = 0; round < 60; ++round) {
    const std::string query = randomQuery(random) + (round % 3 == 0 ? "&peek=3" : "");
    CAPTURE(query);
    Session fast;
    Session slow;
    start(fast, query, round);
    start(slow, query, round);
    finishThinking(slow);
    while (!fast.game().isOver()) {
      fast.fastForward();
      while (slow.game().moves().size() < fast.game().moves().size() ||
             slow.view().phase != fast.view().phase) {
        if (slow.dismiss() != Refusal::none) slow.advance(100);
      }
      REQUIRE(fast.view().cards == slow.view().cards);
      if (fast.game().isOver()) break;
      const Table& table = fast.game().table();
      const int place = pickFromMemory(table, kPerfectMemory, random);
      REQUIRE(slow.pickFor(table.mover, place) == Refusal::none);
      REQUIRE(fast.pickFor(table.mover, place) == Refusal::none);
    }
  }
}

TEST_CASE("a race says what decided it") {
  const auto check = [](const Game& own, const Game& rival, Outcome outcome,
                        std::optional<Measure> measure) {
    CHECK(judgeRace(own, rival).outcome == outcome);
    CHECK(judgeRace(own, rival).decidedBy == measure);
  };
  check(fourLetters("", 0, 9000), fourLetters("", 1, 0), Outcome::won, Measure::turns);
  check(fourLetters("time=30", 0, 9000), fourLetters("time=30", 1, 0), Outcome::lost,
        Measure::time);
  check(fourLetters("time=30", 0, 30'000), fourLetters("time=30", 1, 0), Outcome::lost,
        Measure::pairs);
  check(fourLetters("", 1, 5), fourLetters("", 1, 5), Outcome::drawn, std::nullopt);
}

TEST_CASE("a summary has the review's marks and par") {
  for (const char* query : {"players=human&faces=letters", "players=human&cards=14&peek=3"}) {
    const Game game = playOut(setupOf(query), 3, [](const Table& table) {
      return pickFromMemory(table, {0, 8, 20}, Random(1));
    });
    const Review review = reviewOf(game, {});
    std::vector<Verdict> marks;
    for (const TurnReview& turn : review.turns) marks.push_back(turn.mark());
    CHECK(summaryOf(game).marks == marks);
    CHECK(summaryOf(game).par == review.par);
  }
}
