#include "support.hpp"

using namespace shinkei;

namespace {

constexpr const char* kHead = "shinkei-suijaku 1 ";

// Loads into a game in progress, which a refused save must leave as it was.
SaveError tryLoading(const std::string& save) {
  Session session;
  session.flip(3);
  const View before = session.view();
  const SaveError error = session.load(save);
  if (error != SaveError::none) REQUIRE(session.view() == before);
  return error;
}

std::string mutated(std::string text, Random& random) {
  constexpr std::string_view kLetters = "0123456789,:x &=-a\n\xff";
  const auto letter = [&] { return kLetters[random.below(kLetters.size())]; };
  const std::size_t at = random.below(static_cast<int>(text.size()));
  switch (random.below(4)) {
    case 0: return text.erase(at, 1 + random.below(8));
    case 1: return text.insert(at, 1, letter());
    case 2: return text.insert(at, text.substr(random.below(static_cast<int>(text.size())), 12));
    default: return text.replace(at, 1, 1, letter());
  }
}

}  // namespace

TEST_CASE("saving and loading at every step gives the same view and the same future") {
  Random random(1);
  for (int seed = 0; seed < 30; ++seed) {
    const std::string query = randomQuery(random);
    CAPTURE(query);
    Session straight;
    Session reloaded;
    start(straight, query, seed);
    start(reloaded, query, seed);
    for (int step = 0; step < 300 && !straight.view().over; ++step) {
      const std::string save = reloaded.save();
      start(reloaded, "");
      REQUIRE(reloaded.load(save) == SaveError::none);
      for (Session* session : {&straight, &reloaded}) {
        finishThinking(*session);
        Random sameDice = Random(seed).fork(step);
        randomAction(*session, sameDice);
      }
      REQUIRE(reloaded.view() == straight.view());
      REQUIRE(reloaded.takeEvents() == straight.takeEvents());
    }
  }
}

TEST_CASE("the sample of version 1 opens whole") {
  const std::string save = fixtureLines("save-v1.txt").front();
  Session session;
  REQUIRE(session.load(save) == SaveError::none);
  const View view = session.view();
  CHECK(view.setup == setupOf("players=human,hard&cards=12&pace=manual"));
  CHECK(view.deal == Deal{2026, Deal::Origin::fresh});
  CHECK(view.scores == std::vector{1, 1});
  CHECK(view.turns == 3);
  CHECK(view.elapsed == 7150);
  CHECK(session.load(" " + save + "\r\n") == SaveError::none);
}

TEST_CASE("a daily or numbered deal stays one") {
  for (const char* query : {"daily=2026-12-25", "deal=5"}) {
    Session session;
    start(session, query);
    CHECK(readSave(session.save()).deal == session.view().deal);
  }
}

TEST_CASE("a bad save is refused with its cause") {
  const std::string head = kHead;
  const std::string good = sealed(head + "deal=1 fresh 0:0,5:1,1200");
  REQUIRE(tryLoading(good) == SaveError::none);
  CHECK(tryLoading("") == SaveError::notASave);
  CHECK(tryLoading("{}") == SaveError::notASave);
  CHECK(tryLoading("shinkei-suijaku 2 anything") == SaveError::newerVersion);
  CHECK(tryLoading(head + std::string(kLongestSave, '0')) == SaveError::tooLarge);
  for (std::size_t length = head.size() - 3; length < good.size(); ++length) {
    CHECK(tryLoading(good.substr(0, length)) == SaveError::damaged);
  }
  for (const char* body : {"deal=1 fresh 0:0,0:0,0", "deal=1 fresh 0:54,0", "deal=1 fresh 0:x,0",
                           "deal=1 fresh 0:0,0:1,0:2,0", "deal=1 fresh 0:0", "deal=1 fresh -1",
                           "deal=1 other 0", "cards=12 fresh 0", "cards=13&deal=1 fresh 0",
                           "daily=2026-12-25 fresh 0", "daily=2026-12-25 chosen 0:0,60000:1,0"}) {
    CAPTURE(body);
    CHECK(tryLoading(sealed(head + body)) == SaveError::illegal);
  }
}

TEST_CASE("a mutated save is refused or, with a new checksum, may be another legal game") {
  const std::string save = fixtureLines("save-v1.txt").front();
  Random random(2);
  int accepted = 0;
  for (int round = 0; round < 5000; ++round) {
    const std::string changed = mutated(save, random);
    CAPTURE(changed);
    if (tryLoading(changed) == SaveError::none) {
      const LoadedSave loaded = readSave(changed);
      REQUIRE(writeSave(*loaded.game, loaded.deal) == save);
    }
    const LoadedSave resealed = readSave(sealed(changed.substr(0, changed.rfind(' '))));
    if (!resealed.game) continue;
    ++accepted;
    const LoadedSave again = readSave(writeSave(*resealed.game, resealed.deal));
    REQUIRE(viewOf(again.game.value(), again.deal) == viewOf(*resealed.game, resealed.deal));
  }
  CHECK(accepted > 100);
}
