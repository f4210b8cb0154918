#include <algorithm>
#include <map>
#include <numeric>

#include "support.hpp"

using namespace shinkei;

namespace {

int countOf(const View& view, CardState state) {
  return static_cast<int>(std::count_if(view.cards.begin(), view.cards.end(),
                                        [&](const CardView& card) { return card.state == state; }));
}

void checkInvariants(const View& before, const View& view) {
  const int up = countOf(view, CardState::up);
  const int matched = countOf(view, CardState::matched);
  REQUIRE(up <= 2);
  REQUIRE((up == 2) == (view.phase == Phase::miss));
  REQUIRE(matched == 2 * std::accumulate(view.scores.begin(), view.scores.end(), 0));
  REQUIRE((matched == view.setup.cards) == (view.phase == Phase::finished));
  REQUIRE(view.winners.empty() == (view.phase != Phase::finished));
  REQUIRE(view.elapsed >= before.elapsed);
  REQUIRE(view.wakeIn != 0);
  if (before.over) REQUIRE(view == before);

  const std::vector<Card> deck = shuffledDeck(view.setup, view.deal.number);
  std::map<Group, int> matchedOf;
  for (int place = 0; place < view.setup.cards; ++place) {
    const CardView& card = view.cards[place];
    REQUIRE(card.card == (card.state == CardState::down ? Card{} : deck[place]));
    if (before.cards[place].state == CardState::matched) REQUIRE(card == before.cards[place]);
    if (card.state == CardState::matched) ++matchedOf[groupOf(deck[place], view.setup.match)];
  }
  for (const auto& entry : matchedOf) REQUIRE(entry.second % 2 == 0);
}

void playOut(const std::string& query, int seed) {
  CAPTURE(query);
  CAPTURE(seed);
  Random random(seed);
  Session session;
  start(session, query, seed);
  finishThinking(session);
  View view = session.view();
  for (int stepsAfterEnd = 0; stepsAfterEnd < 5; stepsAfterEnd += view.over ? 1 : 0) {
    randomAction(session, random);
    const View before = std::exchange(view, session.view());
    checkInvariants(before, view);
  }
}

}  // namespace

TEST_CASE("random play keeps every invariant at every step") {
  playOut("", 1);
  Random random(2);
  for (int seed = 0; seed < 60; ++seed) playOut(randomQuery(random), seed);
}

TEST_CASE("advancing by a and then b is advancing by a + b") {
  Random random(3);
  for (int seed = 0; seed < 40; ++seed) {
    const std::string query = randomQuery(random);
    CAPTURE(query);
    std::array<Session, 2> sessions;
    for (Session& session : sessions) {
      start(session, query, seed);
      finishThinking(session);
    }
    for (int step = 0; step < 60; ++step) {
      const int place = random.below(12);
      const Millis a = random.below(3000);
      const Millis b = random.below(3000);
      for (Session& session : sessions) session.flip(place);
      sessions[0].advance(a);
      sessions[0].advance(b);
      sessions[1].advance(a + b);
      REQUIRE(sessions[0].view() == sessions[1].view());
      REQUIRE(sessions[0].takeEvents() == sessions[1].takeEvents());
    }
  }
}
