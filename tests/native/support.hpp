#pragma once

#include <doctest/doctest.h>

#include <fstream>
#include <initializer_list>
#include <string>
#include <vector>

#include "rules/deck.hpp"
#include "rules/random.hpp"
#include "session/query.hpp"
#include "session/session.hpp"

namespace shinkei {

inline Setup setupOf(const std::string& query) {
  const Request request = parseQuery(query);
  REQUIRE_MESSAGE(!request.problem, query);
  return request.setup;
}

// Playing cards lie in fours (♠ ♥ ♦ ♣) with the jokers last; letters lie in pairs.
inline Game unshuffled(const std::string& query) {
  const Setup setup = setupOf(query);
  return {setup, orderedDeck(setup)};
}

// Picks the places in order, waiting out every miss but the last.
inline void pickAll(Game& game, std::initializer_list<int> places) {
  for (const int place : places) {
    if (game.phase() == Phase::miss) game.advance(*game.setup().missWait());
    REQUIRE(game.pick(place) == Refusal::none);
  }
}

// In an unshuffled deck.
inline void takePairs(Game& game, int from, int to) {
  for (int place = from; place < to; place += 2) pickAll(game, {place, place + 1});
}

inline void start(Session& session, const std::string& query, std::uint32_t fresh = 1) {
  session.start(setupOf(query), dealOf(parseQuery(query), fresh));
}

inline void finishThinking(Session& session) {
  while (session.think()) {
  }
}

// Every deck on offer, with each rule that it allows.
inline std::vector<std::string> allDecks() {
  std::vector<std::string> decks = {"cards=54", "cards=54&match=colour"};
  for (const std::string cards : {"cards=12", "cards=24", "cards=36", "cards=52"}) {
    for (const char* kind : {"", "&match=colour", "&faces=letters", "&faces=pictures"}) {
      decks.push_back(cards + kind);
    }
  }
  return decks;
}

// Small decks with every kind of seat, clock and pace.
inline std::string randomQuery(Random& random) {
  const std::vector<std::string> seats = {"players=human,human",
                                          "players=human",
                                          "players=human&time=30",
                                          "players=human,master",
                                          "players=easy,human,hard",
                                          "players=normal,master",
                                          "players=human,human,master,easy",
                                          "mode=time-attack"};
  const std::vector<std::string> decks = {"&cards=12", "&cards=24", "&cards=12&match=colour",
                                          "&cards=12&faces=pictures"};
  const std::vector<std::string> paces = {"", "&pace=slow", "&pace=manual"};
  std::string query = random.oneOf(seats);
  query += random.oneOf(decks);
  return query + random.oneOf(paces);
}

// A tap or a wait, legal or not.
inline void randomAction(Session& session, Random& random) {
  const int kind = random.below(10);
  if (kind < 6) {
    session.flip(random.below(session.view().setup.cards));
  } else if (kind == 6) {
    session.dismiss();
  } else {
    session.advance(random.below(1500));
  }
}

inline std::vector<std::string> fixtureLines(const std::string& name) {
  std::ifstream file(FIXTURES + name);
  std::vector<std::string> lines;
  for (std::string line; std::getline(file, line);) {
    if (!line.empty() && line.front() != '#') lines.push_back(line);
  }
  REQUIRE(!lines.empty());
  return lines;
}

}  // namespace shinkei
