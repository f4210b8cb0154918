// tests/wasm/golden.test.js holds the WebAssembly build to the same files.
#include <sstream>

#include "support.hpp"

using namespace shinkei;

namespace {

std::string summaryOf(const View& view) {
  std::ostringstream line;
  line << "mover " << view.mover << " scores";
  for (const int score : view.scores) line << ' ' << score;
  line << " up";
  for (std::size_t place = 0; place < view.cards.size(); ++place) {
    if (view.cards[place].state == CardState::up)
      line << ' ' << place << '=' << faceOf(view.cards[place].card);
  }
  line << " wake " << (view.wakeIn ? std::to_string(*view.wakeIn) : "never");
  return line.str();
}

}  // namespace

TEST_CASE("golden deals") {
  for (const std::string& line : fixtureLines("deals.txt")) {
    std::string dealt = line.substr(0, line.find(' '));
    const Request request = parseQuery(dealt);
    for (const Card card : shuffledDeck(request.setup, *request.deal)) dealt += " " + faceOf(card);
    CHECK(dealt == line);
  }
}

TEST_CASE("golden playthrough") {
  Session session;
  for (const std::string& line : fixtureLines("playthrough.txt")) {
    std::string command;
    std::string argument;
    std::istringstream(line) >> command >> argument;
    if (command == "start") start(session, argument);
    if (command == "flip") session.flip(std::stoi(argument));
    if (command == "advance") session.advance(std::stoi(argument));
    finishThinking(session);
    const std::string expected = line.substr(line.find(" -> ") + 4);
    REQUIRE_MESSAGE((command == "save" ? session.save() : summaryOf(session.view())) == expected,
                    line);
  }
}
