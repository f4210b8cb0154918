// What a room that watches together gets, and the runs of pairs that the table cheers.
#include "support.hpp"

using namespace shinkei;

namespace {

// Turns the first face-down card, and then one that pairs with it or one that does not.
void takeTurn(Session& session, bool pairs) {
  const Table& table = session.game().table();
  const std::vector<Card> deck = shuffledDeck(table.setup, session.deal().number);
  const auto groupAt = [&](int place) { return groupOf(deck[place], table.setup.match); };
  const int first = table.faceDownWhere([](int) { return true; }).front();
  REQUIRE(session.flip(first) == Refusal::none);
  const auto isWanted = [&](int place) { return (groupAt(place) == groupAt(first)) == pairs; };
  REQUIRE(session.flip(table.faceDownWhere(isWanted).front()) == Refusal::none);
}

void missOnBigScreen(Session& session, const std::string& query) {
  session.useBigScreen(true);
  start(session, query);
  takeTurn(session, false);
}

}  // namespace

TEST_CASE("on a big screen a miss stays until it is dismissed") {
  Session session;
  missOnBigScreen(session, "cards=16");
  session.advance(60 * kSecond);
  CHECK(session.view().phase == Phase::miss);
  CHECK(session.view().awaitsDismissal);
  CHECK(!session.view().wakeIn);
  CHECK(session.dismiss() == Refusal::none);
  CHECK(session.view().mover == 1);
  CHECK(session.view().elapsed == 60 * kSecond);

  takeTurn(session, false);
  session.useBigScreen(false);
  CHECK(session.view().phase == Phase::picking);
  takeTurn(session, false);
  CHECK(session.view().wakeIn == 1200);
}

TEST_CASE("a chosen pace and a clock hold on a big screen") {
  for (const auto& [query, wait] :
       {std::pair("pace=slow", 2500), std::pair("mode=time-attack", 1000)}) {
    Session session;
    missOnBigScreen(session, query);
    CHECK(!session.view().awaitsDismissal);
    session.advance(wait);
    CHECK(session.view().phase == Phase::picking);
  }
}

TEST_CASE("dismissing early wins no time, and a computer pauses after a long look") {
  Session session;
  missOnBigScreen(session, "players=human");
  session.dismiss();
  CHECK(session.view().elapsed == 1200);

  missOnBigScreen(session, "players=human,easy");
  session.advance(60 * kSecond);
  session.dismiss();
  CHECK(session.view().wakeIn == 900);
}

TEST_CASE("a computer waits while a room reads a deck's pair") {
  Session session;
  for (const bool isBig : {false, true}) {
    session.useBigScreen(isBig);
    start(session, "deck=proverbs&players=human,easy&again=no");
    takeTurn(session, true);
    CHECK(session.view().wakeIn == (isBig ? 6000 : 900));
  }
}

TEST_CASE("a game saves as on any screen, however often the big screen comes and goes") {
  Random random(1);
  Session session;
  for (int game = 0; game < 100; ++game) {
    start(session, randomQuery(random), game);
    finishThinking(session);
    for (int action = 0; action < 60; ++action) {
      if (random.below(10) == 0) session.useBigScreen(random.below(2) == 0);
      randomAction(session, random);
    }
    const LoadedSave loaded = readSave(session.save());
    REQUIRE(loaded.game);
    CHECK(viewOf(*loaded.game, loaded.deal) == viewOf(session.game(), session.deal()));
  }
}

TEST_CASE("a run is one seat's pairs since its last miss") {
  Session session;
  start(session, "again=no&pace=manual");
  std::vector<int> runs;
  for (const bool pairs : {true, true, true, false, true, true}) {
    takeTurn(session, pairs);
    runs.push_back(session.view().run);
    session.dismiss();
  }
  CHECK(runs == std::vector{1, 1, 2, 0, 3, 1});
}
