// libFuzzer's entry point: see `npm run fuzz`. Each input is tried as a save, an address and the
// moves of a race.
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>

#include "session/session.hpp"

using namespace shinkei;

namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

void requireSameReplay(const Game& game, const Deal& deal) {
  const Replay replay = readReplayCode(writeReplayCode(game, deal), game.setup(), deal);
  require(replay.game && viewOf(*replay.game, deal) == viewOf(game, deal));
}

void load(const std::string& save) {
  Session session;
  const View before = session.view();
  if (session.load(save) != SaveError::none) {
    require(session.view() == before);
    return;
  }
  Session twin;
  require(twin.load(session.save()) == SaveError::none && twin.view() == session.view());

  session.advance(3000);
  const Game& game = session.game();
  if (game.isOver() && canRace(game.setup(), session.deal()))
    requireSameReplay(game, session.deal());
  session.retry(game.turns() / 2);
}

void parse(const std::string& query) {
  const Request request = parseQuery(query);
  if (request.problem) return;
  const Request again = parseQuery(dealQueryOf(request.setup, dealOf(request, 1)));
  require(!again.problem && again.setup == request.setup);
}

void race(const std::string& moves) {
  static const Setup setup = parseQuery("time=30&cards=4&pace=manual").setup;
  // The version and the deal's fingerprint, from a game that runs out of time.
  static const std::string head = [] {
    Game game(setup, shuffledDeck(setup, 0));
    game.pick(0);
    game.advance(setup.seconds * kSecond);
    return writeReplayCode(game, {}).substr(0, 5);
  }();
  for (const std::string& code : {moves, sealedCode(moves), sealedCode(head + moves)}) {
    const Replay replay = readReplayCode(code, setup, {});
    if (replay.game) requireSameReplay(*replay.game, {});
  }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string input(data, data + size);
  load(input);
  load(sealed(input));  // The checksum would otherwise keep the fuzzer out of the replay.
  parse(input);
  race(input);
  return 0;
}
