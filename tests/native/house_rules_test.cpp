// Handicaps, peeks, decks, retries and races, in play.
#include <algorithm>

#include "support.hpp"

using namespace shinkei;
using Type = Event::Type;

namespace {

// In an unshuffled deck of letters.
void missOnce(Game& game) {
  pickAll(game, {20, 22});
  game.advance(*game.setup().missWait());
}

void startAny(Session& session, const std::string& query, std::uint32_t number) {
  const Request request = parseQuery(query);
  REQUIRE_MESSAGE(!request.problem, query);
  Deal deal = dealOf(request, number);
  for (int row = 1; request.setup.faces == Faces::deck && row <= request.setup.pairs(); ++row) {
    deal.rows.push_back(kMostRows - 37 * (request.setup.pairs() - row));
  }
  session.start(request.setup, deal);
  finishThinking(session);
}

std::string randomRules(Random& random, bool withPeople) {
  const auto any = [&](const std::vector<std::string>& values) { return random.oneOf(values); };
  const int seats = 1 + random.below(kMostSeats);
  const auto perSeat = [&](const std::vector<std::string>& values) {
    std::string list = any(values);
    for (int seat = 1; seat < seats; ++seat) list += "," + any(values);
    return list;
  };
  std::vector<std::string> players = {"easy", "10kyu", "1kyu", "9dan", "master", "master"};
  if (withPeople) players.resize(2 * players.size(), "human");
  std::string query = "players=" + perSeat(players);
  query += "&cards=" + std::to_string(4 + 2 * random.below(withPeople ? 5 : 14));
  query += any({"", "&match=colour", "&faces=pictures", "&deck=words"});
  query += any({"", "", "&peek=3", "&layout=scattered"});
  query += any({"", "&pace=slow", "&pace=manual"});
  if (seats == 1) return query + any({"", "&time=30"});
  if (random.below(2) == 0) query += "&tries=" + perSeat({"1", "1", "2", "5"});
  if (random.below(2) == 0) query += "&again=" + perSeat({"yes", "no"});
  return query + "&first=" + std::to_string(1 + random.below(seats));
}

void playAtRandom(Session& session, Random& random) {
  while (!session.game().isOver()) randomAction(session, random);
}

std::string codeOf(const Session& session) {
  return writeReplayCode(session.game(), session.deal());
}

Replay replayOn(const Session& session, const std::string& code) {
  return readReplayCode(code, session.game().setup(), session.deal());
}

}  // namespace

TEST_CASE("the turn passes after as many misses as the seat has tries") {
  Game game = unshuffled("faces=letters&tries=3,1");
  CHECK(game.table().triesLeft() == 3);
  missOnce(game);
  CHECK(game.takeEvents().back() == Event{Type::turn, 0, 2, {}});
  takePairs(game, 0, 2);
  CHECK(game.table().triesLeft() == 2);
  missOnce(game);
  CHECK(game.table().mover == 0);
  missOnce(game);
  CHECK(game.table().mover == 1);
  CHECK(!game.table().triesLeft());
  missOnce(game);
  CHECK(game.table().mover == 0);
  CHECK(game.table().triesLeft() == 3);
}

TEST_CASE("a pair earns another go only for a seat that may go again, and carries its taker") {
  Game game = unshuffled("faces=letters&again=yes,no&first=2&tries=2");
  takePairs(game, 0, 2);
  CHECK(game.takeEvents().back() == Event{Type::turn, 0, 2, {}});
  takePairs(game, 2, 6);
  CHECK(game.table().mover == 0);
  CHECK(game.table().scores == std::vector{2, 1});
  const View view = viewOf(game, {});
  CHECK(view.cards[1].taker == 1);
  CHECK(view.cards[2].taker == 0);
}

TEST_CASE("a peek waits for a tap, shows every card, and is off the clock") {
  Session session;
  start(session, "mode=time-attack&peek=5");
  session.advance(100'000);
  CHECK(session.view().awaitsDismissal);
  CHECK(session.game().table().unseen().size() == 24);

  CHECK(session.flip(3) == Refusal::none);
  CHECK(session.takeEvents() == std::vector{Event{Type::peek, 0, 5, {}}});
  CHECK(session.view().wakeIn == 5000);
  session.advance(4999);
  CHECK(session.flip(3) == Refusal::peeking);
  CHECK(session.dismiss() == Refusal::nothingToDismiss);
  for (const CardView& card : session.view().cards) CHECK(card.state == CardState::up);

  session.advance(9000);
  for (const CardView& card : session.view().cards) CHECK(card == CardView{});
  CHECK(session.view().secondsLeft == 60);
  session.flip(3);
  session.advance(1000);
  CHECK(session.view().elapsed == 1000);
}

TEST_CASE("computers see a peek too") {
  for (const std::string players : {"master", "master,human", "master,easy,easy"}) {
    Session session;
    startAny(session, "cards=24&peek=3&players=" + players, 1);
    session.dismiss();
    session.advance(1'000'000);
    CHECK(session.view().scores[0] == 12);
    CHECK(session.view().turns == 12);
  }
}

TEST_CASE("scattered cards follow the deal number, and leave the deal as it is") {
  const Setup scattered = setupOf("layout=scattered");
  CHECK(askewOf(Setup{}, 1).empty());
  CHECK(askewOf(scattered, 1).size() == 54);
  CHECK(askewOf(scattered, 1) != askewOf(scattered, 2));
  CHECK(shuffledDeck(scattered, 1) == shuffledDeck(Setup{}, 1));
  for (const Askew& card : askewOf(scattered, 1)) {
    CHECK(std::max({std::abs(card.x), std::abs(card.y), std::abs(card.turn)}) <= 100);
  }
}

// Game asserts its own invariants after every step.
TEST_CASE("every mix of rules and computers ends") {
  Random random(1);
  for (int seed = 0; seed < 400; ++seed) {
    const std::string query = randomRules(random, false);
    CAPTURE(query);
    Session session;
    startAny(session, query, seed);
    session.advance(100'000'000);
    REQUIRE(session.view().over);
  }
}

TEST_CASE("under any rules, a save at any step gives the same view and the same future") {
  Random random(2);
  for (int seed = 0; seed < 120; ++seed) {
    const std::string query = randomRules(random, true);
    CAPTURE(query);
    Session straight;
    startAny(straight, query, seed);
    for (int step = 0; step < 80 && !straight.view().over; ++step) {
      Session reloaded;
      REQUIRE(reloaded.load(straight.save()) == SaveError::none);
      straight.takeEvents();
      for (Session* session : {&straight, &reloaded}) {
        finishThinking(*session);
        Random sameDice = Random(seed).fork(step);
        randomAction(*session, sameDice);
      }
      REQUIRE(reloaded.view() == straight.view());
      REQUIRE(reloaded.takeEvents() == straight.takeEvents());
    }
    playAtRandom(straight, random);
  }
}

TEST_CASE("a deck's save needs its rows: as many as it has pairs, rising, and within the limit") {
  const auto loading = [](const std::string& rows) {
    return readSave(sealed("shinkei-suijaku 1 deck=a&cards=4&deal=1" + rows + " fresh 0"));
  };
  CHECK(loading("&rows=7,1000").deal.rows == Rows{7, 1000});
  for (const char* bad : {"", "&rows=", "&rows=7", "&rows=7,7", "&rows=8,7", "&rows=0,1",
                          "&rows=7,1001", "&rows=1,2,3"}) {
    CHECK(loading(bad).error == SaveError::illegal);
  }
}

TEST_CASE("a retry goes back to the start of any turn, and sets no record") {
  Random random(3);
  for (int seed = 0; seed < 100; ++seed) {
    Session session;
    startAny(session, randomRules(random, true), seed);
    CHECK(session.retry(0) == Refusal::gameOn);
    playAtRandom(session, random);
    CHECK(session.retry(session.view().turns) == Refusal::badArgument);

    const int turn = random.below(session.view().turns);
    const Game then = gameAtTurn(session.game(), turn);
    REQUIRE(session.retry(turn) == Refusal::none);
    const Table& table = session.game().table();
    REQUIRE(table.picks == 2 * turn);
    REQUIRE(!table.first);
    if (then.phase() == Phase::miss) REQUIRE(table.mover == then.table().mover);

    playAtRandom(session, random);
    REQUIRE(!session.view().setsBest);
    REQUIRE(readSave(session.save()).deal.origin == Deal::Origin::retry);
    REQUIRE(!canRace(session.game().setup(), session.deal()));
  }
}

TEST_CASE("a replay code gives the same game back, to the millisecond") {
  Random random(4);
  for (int seed = 0; seed < 60; ++seed) {
    const auto rules = random.oneOf<std::string>(
        {"", "&time=30", "&pace=manual&peek=3", "&deck=words", "&pace=manual&time=30"});
    Session session;
    startAny(session, "players=human&cards=8" + rules, seed);
    session.flip(0);
    session.advance(seed * seed * seed);
    playAtRandom(session, random);
    const Game again = replayOn(session, codeOf(session)).game.value();
    REQUIRE(viewOf(again, session.deal()) == viewOf(session.game(), session.deal()));
  }
}

TEST_CASE("a code that is cut, altered, newer, illegal or for another deal says which") {
  Random random(5);
  Session session;
  startAny(session, "players=human&cards=8", 1);
  playAtRandom(session, random);
  const std::string code = codeOf(session);
  for (std::size_t at = 0; at < code.size(); ++at) {
    CHECK(replayOn(session, code.substr(0, at)).error == RaceError::damaged);
    CHECK(replayOn(session, std::string(code).replace(at, 1, "!")).error == RaceError::damaged);
  }
  const std::string content = code.substr(0, code.size() - 4);
  CHECK(replayOn(session, sealedCode("2" + content.substr(1))).error == RaceError::newerVersion);
  CHECK(replayOn(session, sealedCode(content.substr(0, 8))).error == RaceError::illegal);
  CHECK(replayOn(session, sealedCode(content + "000")).error == RaceError::illegal);
  CHECK(replayOn(session, std::string(kLongestReplayCode + 1, '0')).error == RaceError::tooLarge);
  startAny(session, "players=human&cards=8", 2);
  CHECK(replayOn(session, code).error == RaceError::otherDeal);
  startAny(session, "cards=8", 1);
  CHECK(replayOn(session, code).error == RaceError::cannotRace);
}

TEST_CASE("a rival's pairs come in on this game's clock, which starts at its first pick") {
  Game rival = unshuffled("players=human&faces=letters&cards=4");
  rival.advance(7000);
  for (const int place : {0, 1, 2, 3}) {
    pickAll(rival, {place});
    rival.advance(500);
  }
  Session session;
  start(session, "players=human&faces=letters&cards=4");
  session.race(rival);
  session.advance(60'000);
  CHECK(session.view().rival == RivalView{0, false});
  CHECK(!session.view().wakeIn);

  session.flip(0);
  CHECK(session.view().wakeIn == 500);
  session.advance(500);
  CHECK(session.view().rival == RivalView{1, false});
  CHECK(session.takeEvents().back() == Event{Type::rival, 0, 1, {}});
  CHECK(session.takeEvents().empty());
  CHECK(session.view().wakeIn == 1000);
  session.advance(1000);
  CHECK(session.view().rival == RivalView{2, true});
  CHECK(!session.view().wakeIn);

  start(session, "");
  CHECK(!session.view().rival);
}

TEST_CASE("a race goes to more pairs, then without a clock to fewer turns, and then to less time") {
  const auto played = [](const std::string& rules, int misses, Millis dawdle, int cards) {
    Game game = unshuffled("players=human&faces=letters" + rules);
    for (int miss = 0; miss < misses; ++miss) missOnce(game);
    takePairs(game, 0, 2);
    game.advance(dawdle);
    takePairs(game, 2, cards);
    game.advance(100'000);
    return game;
  };
  const std::string timed = "&time=60";
  CHECK(outcomeOfRace(played(timed, 1, 0, 24), played(timed, 0, 9000, 24)) == Outcome::won);
  CHECK(outcomeOfRace(played("", 1, 0, 24), played("", 0, 9000, 24)) == Outcome::lost);
  CHECK(outcomeOfRace(played("", 0, 0, 24), played("", 0, 9000, 24)) == Outcome::won);
  CHECK(outcomeOfRace(played(timed, 0, 0, 6), played(timed, 5, 0, 8)) == Outcome::lost);
  CHECK(outcomeOfRace(played(timed, 0, 0, 8), played(timed, 5, 0, 8)) == Outcome::drawn);
}

TEST_CASE("a finished game can be watched, from one change to the next") {
  Random random(6);
  for (const std::string rules : {"", "&time=30", "&pace=manual&peek=3"}) {
    Session session;
    startAny(session, "players=human&cards=12" + rules, 1);
    std::vector<View> lived;
    while (!session.game().isOver()) {
      randomAction(session, random);
      if (session.game().hasBegun()) lived.push_back(session.view());
      session.advance(1);
    }
    View view;
    for (const View& then : lived) {
      REQUIRE(session.viewAt(then.elapsed, view) == Refusal::none);
      REQUIRE(view.cards == then.cards);
    }
    for (session.viewAt(0, view); view.wakeIn;) session.viewAt(view.elapsed + *view.wakeIn, view);
    CHECK(view == session.view());
  }
}
