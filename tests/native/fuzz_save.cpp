// libFuzzer's entry point: see `npm run fuzz`. Each input is tried as a save, an address, the
// moves of a race or a video call, a hand-in and the rows of a deck.
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>

#include "ai/computer.hpp"
#include "rules/rounds.hpp"
#include "series/call.hpp"
#include "session/hand_in.hpp"
#include "session/moves.hpp"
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
  if (!needsSolver(game.setup())) session.fastForward();
}

void parse(const std::string& query) {
  const Request request = parseQuery(query);
  if (request.problem) return;
  const Request again = parseQuery(dealQueryOf(request.setup, dealOf(request, 1)));
  require(!again.problem && again.setup == request.setup);
  const Request numbered = parseQuery(edited(query, Parameter::numbers, "yes"));
  require(!numbered.problem && withoutDisplay(numbered.setup) == withoutDisplay(request.setup));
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

void catchUp(const std::string& moves) {
  Session session;
  session.start(
      dealFrom(call::queryOfGame(call::withCardsOf(parseQuery("cards=8").setup, 1), 1), 0));
  const std::string head = writeReplayCode(session.game(), session.deal()).substr(0, 5);
  const std::string before = session.save();
  if (call::catchUp(session, sealedCode(head + moves)) != RaceError::none) {
    require(session.save() == before);
    return;
  }
  const std::size_t picks = picksOf(session.game()).size();
  require(call::pictureOf(session.game(), session.deal()).rank > 0);
  require(!call::takeBack(session) || picksOf(session.game()).size() == picks - 1);
}

void mark(const std::string& handIn) {
  for (const char* query : {"deck=a&faceup=yes", "deck=a&time=30&pace=manual&peek=3"}) {
    const Dealt dealt = dealRows(query, 0, {2, 5, 9});
    const Marked marked = markHandIn(handIn, dealt.request.setup, dealt.deal);
    require(marked.error != RaceError::none || marked.evidence.size() == 3);
  }
}

// Each byte is a row, whose halves are its sides.
void shareOut(const std::string& bytes) {
  std::vector<Sides> deck;
  Rows rows;
  for (const unsigned char byte : bytes.substr(0, 40)) {
    deck.push_back({byte / 16U, byte % 16U});
    rows.push_back(static_cast<int>(deck.size()));
  }
  for (const Rows& round : roundsOf(deck, rows, 5)) {
    require(round.size() <= 5 && !dealRows("deck=a", 0, round).request.problem);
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
  catchUp(input);
  mark(input);
  shareOut(input);
  return 0;
}
