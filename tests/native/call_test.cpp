#include "series/call.hpp"

#include <set>

#include "session/moves.hpp"
#include "support.hpp"

using namespace shinkei;

namespace {

call::Call callOf(std::uint32_t deal, const char* cards = "faces=letters&cards=16") {
  return call::withCardsOf(parseQuery(cards).setup, deal);
}

Session played(const std::vector<int>& picks, const call::Call& call = callOf(7), int game = 1) {
  Session session;
  session.start(dealFrom(call::queryOfGame(call, game), 0));
  for (const int place : picks) {
    session.dismiss();
    REQUIRE(session.flip(place) == Refusal::none);
  }
  return session;
}

std::string pictureIn(const Session& session) {
  return faceOf(call::pictureOf(session.game(), session.deal()));
}

std::string codeOf(const Session& session) {
  return writeReplayCode(session.game(), session.deal());
}

void tapAtRandom(Session& session, Random& random) {
  if (session.dismiss() == Refusal::none) return;
  session.advance(random.below(5000));
  session.flip(random.oneOf(session.game().table().faceDownWhere([](int) { return true; })));
}

}  // namespace

TEST_CASE("a call keeps the cards of any game, and nothing else of it") {
  for (const std::string& cards : allDecks()) {
    for (const char* rest : {"", "&players=human,master,easy&tries=4,1,1&first=3&layout=scattered",
                             "&players=human&time=60&peek=5", "&faceup=yes"}) {
      const Setup setup = call::withCardsOf(setupOf(cards + rest), 1).setup;
      CHECK(setup == setupOf(cards + "&pace=manual&numbers=yes"));
    }
  }
}

TEST_CASE("the deals and the pictures of a call never change") {
  CHECK(call::queryOfGame(callOf(7), 1) == "faces=letters&cards=16&pace=manual&numbers=yes&deal=7");
  CHECK(call::queryOfGame(callOf(7), 2) ==
        "faces=letters&cards=16&pace=manual&first=2&numbers=yes&deal=326757588");
  CHECK(pictureIn(played({})) == "rabbit");
  CHECK(pictureIn(played({0, 1, 2, 3})) == "dog");
}

TEST_CASE("an evening of calls repeats no deal, and each begins in turn") {
  std::set<std::uint32_t> numbers;
  for (int game = 1; game <= 200; ++game) {
    const Session session = played({}, callOf(7), game);
    CHECK(session.game().table().mover == (game - 1) % 2);
    CHECK(numbers.insert(session.deal().number).second);
  }
}

TEST_CASE("the next game follows the last that was finished, wherever a device joined") {
  CHECK(call::nextGame(1, {}) == 1);
  CHECK(call::nextGame(1, {1, 2}) == 3);
  CHECK(call::nextGame(5, {1, 2}) == 5);
  CHECK(call::nextGame(5, {1, 5}) == 6);
}

TEST_CASE("the picture changes within each turn, and not with time, taps or a turn's order") {
  Random random(1);
  Session session = played({});
  std::string betweenTurns = pictureIn(session);
  while (!session.game().isOver()) {
    const std::size_t before = picksOf(session.game()).size();
    tapAtRandom(session, random);
    const std::size_t picks = picksOf(session.game()).size();
    CHECK((pictureIn(session) != betweenTurns) == (picks > before));
    if (picks % 2 == 0) betweenTurns = pictureIn(session);
  }
  CHECK(pictureIn(played(picksOf(session.game()))) == pictureIn(session));
  CHECK(pictureIn(played({0, 1, 2, 3})) == pictureIn(played({1, 0, 3, 2})));
}

TEST_CASE("a wrong card or other cards show in the picture 24 times in 25, and hardly hide twice") {
  constexpr int kCalls = 2500;
  int otherCards = 0;
  int once = 0;
  int twice = 0;
  for (int deal = 0; deal < kCalls; ++deal) {
    const auto picture = [&](const std::vector<int>& picks) {
      return pictureIn(played(picks, callOf(deal)));
    };
    if (picture({}) == pictureIn(played({}, callOf(deal, "faces=pictures&cards=16")))) ++otherCards;
    if (picture({0, 1}) != picture({0, 2})) continue;
    ++once;
    if (picture({0, 1, 4, 5}) == picture({0, 2, 4, 5})) ++twice;
  }
  CHECK(otherCards < kCalls / 20);
  CHECK(once < kCalls / 20);
  CHECK(twice < kCalls / 250);
}

TEST_CASE("taking back undoes one pick at a time, through misses and pairs, until the game ends") {
  Random random(2);
  Session session = played({});
  std::vector<std::string> beforeEachPick;
  while (!session.game().isOver()) {
    if (session.game().phase() == Phase::picking) beforeEachPick.push_back(session.save());
    tapAtRandom(session, random);
  }
  CHECK(!call::takeBack(session));

  REQUIRE(session.load(beforeEachPick.back()) == SaveError::none);
  for (beforeEachPick.pop_back(); !beforeEachPick.empty(); beforeEachPick.pop_back()) {
    CHECK(call::takeBack(session));
    CHECK(session.save() == beforeEachPick.back());
  }
  CHECK(!call::takeBack(session));
}

TEST_CASE("a device that has gone astray catches up with any moment of the other's game") {
  Random random(3);
  Session theirs = played({});
  std::vector<Event> events;
  while (!theirs.game().isOver()) {
    tapAtRandom(theirs, random);
    Session own = played({5, 6, 7});
    REQUIRE(call::catchUp(own, codeOf(theirs)) == RaceError::none);
    CHECK(picksOf(own.game()) == picksOf(theirs.game()));
    CHECK(own.game().phase() == theirs.game().phase());
    CHECK(own.game().table().mover == theirs.game().table().mover);
    events = own.takeEvents();
    CHECK(events.front().type == Event::Type::flip);
  }
  CHECK(events.back().type == Event::Type::end);

  REQUIRE(call::catchUp(theirs, codeOf(played({}))) == RaceError::none);
  CHECK(!theirs.game().hasBegun());
}

TEST_CASE("a code that is cut, or of another game, changes nothing") {
  Session own = played({5, 6, 7});
  const std::string before = own.save();
  const std::string code = codeOf(played({0, 1}));
  CHECK(call::catchUp(own, code.substr(0, code.size() - 1)) == RaceError::damaged);
  CHECK(call::catchUp(own, codeOf(played({0, 1}, callOf(7), 2))) == RaceError::otherDeal);
  CHECK(own.save() == before);
}
