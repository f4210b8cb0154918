#include "series/room_log.hpp"

#include "ai/memory.hpp"
#include "support.hpp"

using namespace shinkei;
using namespace shinkei::room;

namespace {

const std::string kThree = "players=human,human,human&faces=letters&cards=12";

Log logOf(std::string_view text) {
  const std::optional<Log> log = readLog(text);
  REQUIRE(log);
  return log.value_or(Log());
}

// A device that logs what its people do.
struct Device {
  Session session;
  std::string opening;
  Log log;
  Random random{7};

  explicit Device(const std::string& query, std::uint32_t deal = 1) {
    start(session, query, deal);
    opening = session.save();
    session.fastForward();
  }

  [[nodiscard]] const Table& table() const { return session.game().table(); }

  Refusal add(Entry::Kind kind, int place = 0) {
    const Entry entry = {table().mover, kind, place};
    const Refusal refusal = play(session, entry);
    if (refusal == Refusal::none) log.push_back(entry);
    session.fastForward();
    return refusal;
  }

  void pick() {
    REQUIRE(add(Entry::Kind::pick, pickFromMemory(table(), kPerfectMemory, random)) ==
            Refusal::none);
  }

  void finish() {
    while (!session.game().isOver()) pick();
  }
};

SaveError judged(const std::string& query, const std::vector<bool>& arePeople, const char* log) {
  Session referee;
  return replay(referee, Device(query).opening, arePeople, logOf(log));
}

}  // namespace

TEST_CASE("a log reads back as it was written, and nothing else reads") {
  const Log log = {
      {0, Entry::Kind::pick, 53}, {3, Entry::Kind::withdraw}, {1, Entry::Kind::handOver}};
  CHECK(written(log) == "0r3-1*");
  CHECK(readLog("0r3-1*") == log);
  for (const char* text : {"0", "40", "-0", "0 ", "00!"}) CHECK_FALSE(readLog(text));
  CHECK(readLog(std::string(kLongestLog, '0')));
  CHECK_FALSE(readLog(std::string(kLongestLog + 2, '0')));
}

TEST_CASE("the referee refuses a move out of turn, an illegal one, and seats that do not fit") {
  const std::string two = "faces=letters&cards=8";
  CHECK(judged(two, {true, true}, "03") == SaveError::none);
  for (const char* log : {"13", "0303", "08", "1*", "0-"}) {
    CHECK_MESSAGE(judged(two, {true, true}, log) == SaveError::illegal, log);
  }
  CHECK(judged(two, {true, false}, "") == SaveError::illegal);
  CHECK(judged(two, {true, true, true}, "") == SaveError::illegal);
  Session referee;
  CHECK(replay(referee, "shinkei-suijaku 99 anything", {}, {}) == SaveError::newerVersion);
}

TEST_CASE("a game goes on without someone, who has no more turns and no more pairs") {
  Device device(kThree);
  CHECK(device.add(Entry::Kind::withdraw) == Refusal::none);
  CHECK(waysOn(device.session.game()) == std::vector{Entry::Kind::handOver});
  CHECK(device.add(Entry::Kind::withdraw) == Refusal::tooFewLeft);
  device.finish();
  CHECK(device.table().scores[0] == 0);
  CHECK(std::count_if(device.log.begin(), device.log.end(),
                      [](const Entry& entry) { return entry.seat == 0; }) == 1);
  CHECK(seatsGivenUp(device.log) == std::vector{0});
  CHECK(waysOn(device.session.game()).empty());
}

TEST_CASE("half a turn is nobody's once its player is withdrawn") {
  Device device(kThree);
  device.add(Entry::Kind::pick, 4);
  device.add(Entry::Kind::withdraw);
  CHECK(device.table().mover == 1);
  CHECK(device.table().picks == 0);
  CHECK(device.table().places[4].state == CardState::down);
}

TEST_CASE("a computer finishes the turn and the game of someone who has gone") {
  Device device("faces=letters&cards=12");
  device.add(Entry::Kind::pick, 4);
  CHECK(device.add(Entry::Kind::handOver) == Refusal::none);
  CHECK(device.table().setup.players[0] == kStandIn);
  CHECK(device.table().mover == 1);
  CHECK(device.add(Entry::Kind::handOver) == Refusal::tooFewLeft);
  device.finish();
  CHECK(seatsGivenUp(device.log) == std::vector{0});
}

TEST_CASE("whoever leaves and whenever, the referee and the save end on the same game") {
  for (std::uint32_t deal = 1; deal <= 200; ++deal) {
    const std::array rules = {"", "&pace=manual", "&peek=3", "&tries=3", "&again=no"};
    Device device("players=human,human,easy,human&faces=letters&cards=12" +
                      std::string(rules[deal % rules.size()]),
                  deal);
    Random chance(deal);
    while (!device.session.game().isOver()) {
      const std::vector<Entry::Kind> ways = waysOn(device.session.game());
      const auto way = static_cast<std::size_t>(chance.below(12));
      if (way < ways.size()) {
        REQUIRE(device.add(ways[way]) == Refusal::none);
      } else {
        device.pick();
      }
    }
    Session referee;
    REQUIRE(replay(referee, device.opening, {true, true, false, true}, device.log) ==
            SaveError::none);
    referee.fastForward();
    CHECK(referee.save() == device.session.save());

    Session loaded;
    REQUIRE(loaded.load(referee.save()) == SaveError::none);
    CHECK(loaded.view() == referee.view());
    Review review;
    CHECK(loaded.review(review) == Refusal::none);
  }
}

TEST_CASE("a new device shows what followed its seats' last move, and a watcher only the present") {
  const Log log = logOf("0102131405");
  CHECK(written(beginning(log, {0})) == "0102131405");
  CHECK(written(beginning(log, {1})) == "01021314");
  CHECK(beginning(log, {2}).empty());
  CHECK(beginning(log, {}) == log);
}

TEST_CASE("a device steps forward one entry at a time, and back to where two logs part") {
  const Log log = logOf("010213");
  const auto after = [&](const char* shown) {
    const Trail trail = trailOf(log, logOf(shown));
    return std::pair(trail.step, written(trail.shown));
  };
  CHECK(after("01") == std::pair(Trail::Step::forward, std::string("0102")));
  CHECK(after("010213") == std::pair(Trail::Step::none, std::string("010213")));
  CHECK(after("01031415") == std::pair(Trail::Step::back, std::string("01")));
  CHECK(after("01021314") == std::pair(Trail::Step::back, std::string("010213")));
}
