// Face-up games, the rows that they are dealt from, and what they prove.
#include <algorithm>
#include <set>

#include "ai/memory.hpp"
#include "review/evidence.hpp"
#include "rules/rounds.hpp"
#include "session/choice.hpp"
#include "session/hand_in.hpp"
#include "support.hpp"
#include "tools/play.hpp"

using namespace shinkei;

namespace {

std::vector<RowEvidence> evidenceIn(const Game& game) {
  return evidenceOf(game, orderedDeck(game.setup()));
}

// Plays to the end or to the time limit, and takes `pause` over each pick.
template <typename Pick>
Game played(const Setup& setup, const Deal& deal, Millis pause, const Pick& pick) {
  Game game(setup, shuffledDeck(setup, deal.number, deal.rows));
  for (; !game.isOver(); game.skipWait()) {
    game.advance(pause);
    if (!game.isOver()) game.pick(pick(game.table()));
  }
  return game;
}

int knowingly(const Table& table) { return pickFromMemory(table, kPerfectMemory, Random(1)); }

auto atRandom(Random& dice) {
  return
      [&](const Table& table) { return dice.oneOf(table.faceDownWhere([](int) { return true; })); };
}

}  // namespace

TEST_CASE("face up, a card is open until it is picked, and again after a wrong pair") {
  Game game = unshuffled("faceup=yes&faces=letters&cards=6");
  const auto states = [&] {
    std::string letters;
    for (const CardView& card : viewOf(game, {}).cards) {
      letters += (card.state == CardState::down ? "" : faceOf(card.card)) +
                 "-^=o"[static_cast<int>(card.state)];
    }
    return letters;
  };
  CHECK(states() == "AoAoBoBoCoCo");
  pickAll(game, {0, 1, 2, 4});
  game.advance(1999);
  CHECK(states() == "A=A=B^BoC^Co");
  CHECK(game.pick(3) == Refusal::missShowing);
  game.advance(1);
  CHECK(states() == "A=A=BoBoCoCo");
}

TEST_CASE("face up is for one, and among several a pair passes the turn, unless said otherwise") {
  CHECK(setupOf("faceup=yes").seats() == 1);
  CHECK(valueOf(setupOf("faceup=yes&players=human,human"), Parameter::again) == "no");
  CHECK(valueOf(setupOf("faceup=yes&players=human,human&again=yes"), Parameter::again) == "yes");
  CHECK(queryOf(choose({}, *optionFor(Parameter::faceup), "yes").setup) ==
        "players=human,human&faceup=yes");
  CHECK(parseQuery("faceup=yes&peek=3").problem->cause == Problem::Cause::needsFaceDown);
}

TEST_CASE("however fast, tapping at random beats knowing only by making no mistake") {
  for (const char* rules : {"", "&time=60", "&pace=manual", "&time=30&pace=manual"}) {
    for (const char* cards : {"4", "8", "16"}) {
      const Setup setup = setupOf(std::string("faceup=yes&cards=") + cards + rules);
      for (std::uint32_t deal = 0; deal < 30; ++deal) {
        Random dice(deal);
        const Game tapper = played(setup, {deal}, 0, atRandom(dice));
        if (Run::of(tapper).misses() == 0) continue;
        REQUIRE(outcomeOfRace(played(setup, {deal}, 1500, knowingly), tapper) == Outcome::won);
        if (setup.seconds > 0) REQUIRE(tapper.sinceFirstPick() >= 2000);
      }
    }
  }
}

TEST_CASE("a face-up game has no par, no coach and no slips") {
  Game game = unshuffled("faceup=yes&faces=letters&cards=4");
  pickAll(game, {0, 2, 0, 1, 2, 3});
  const Review review = reviewOf(game, {});
  CHECK((!review.par && !review.coach));
  CHECK(summaryOf(game).marks == std::vector{Verdict::miss, Verdict::pair, Verdict::pair});
}

TEST_CASE("face up, a wrong try makes both rows hard, and the last two pairs prove nothing") {
  Game game = unshuffled("faceup=yes&deck=a&cards=12");
  pickAll(game, {2, 11, 2, 11, 2, 5});
  takePairs(game, 0, 12);
  CHECK(evidenceIn(game) == std::vector<RowEvidence>{{2, Knowledge::hard, 3, {6, 3}},
                                                     {6, Knowledge::hard, 2, {2}},
                                                     {3, Knowledge::hard, 1, {2}},
                                                     {1, Knowledge::known},
                                                     {4, Knowledge::known},
                                                     {5, Knowledge::unproven}});
}

TEST_CASE("face down, only a miss that could have been avoided counts, and proves nothing") {
  Game game = unshuffled("players=human&deck=a&cards=6");
  pickAll(game, {0, 2, 3, 4});
  takePairs(game, 0, 6);
  CHECK(evidenceIn(game) == std::vector<RowEvidence>{{2, Knowledge::unproven, 1, {3}}, {1}, {3}});
}

TEST_CASE("a perfect player has no misses, and a computer's are nobody's") {
  const Setup setup = setupOf("players=human,easy&deck=a");
  for (std::uint32_t deal = 0; deal < 50; ++deal) {
    Random dice(deal);
    const Game game = playOut(setup, deal, [&](const Table& table) {
      return table.mover == 0 ? knowingly(table) : atRandom(dice)(table);
    });
    REQUIRE(evidenceOf(game, shuffledDeck(setup, deal)).front().misses == 0);
  }
}

TEST_CASE("exactly the rows that are given are dealt, in a save that replays") {
  Session session;
  session.start(dealRows("deck=a&faceup=yes&cards=54", 7, {1000, 3, 41}));
  std::multiset<int> dealt;
  for (const CardView& card : session.view().cards) dealt.insert(card.card.rank);
  CHECK(dealt == std::multiset{3, 3, 41, 41, 1000, 1000});

  session.flip(0);
  Session loaded;
  CHECK(loaded.load(session.save()) == SaveError::none);
  CHECK(loaded.view() == session.view());

  for (const Rows& bad : {Rows{}, {1}, {1, 1}, {0, 1}, {1, 1001}}) {
    CHECK(dealRows("deck=a", 7, bad).request.problem);
  }
  CHECK(dealRows("faces=letters", 7, {1, 2}).request.problem);
}

TEST_CASE("rounds are even, keep their order and never hold two rows that share a side") {
  std::vector<Sides> deck(20);
  for (std::uint32_t row = 0; row < deck.size(); ++row) deck[row] = {row, 100 + row};
  CHECK(roundsOf(deck, {9, 8, 7, 6, 5, 4, 3}, 6) == std::vector<Rows>{{9, 8, 7, 6}, {5, 4, 3}});
  CHECK(roundsOf(deck, {5, 6, 7}, 2) == std::vector<Rows>{{5, 6}, {7, 5}});
  CHECK(roundsOf(deck, {5}, 8) == std::vector<Rows>{{5, 1}});
  deck[1].front = deck[0].back;
  CHECK(roundsOf(deck, {1, 2, 3}, 8) == std::vector<Rows>{{1, 3}, {2, 3}});
  CHECK(roundsOf({{1, 2}, {2, 3}}, {1, 2}, 8).empty());
  CHECK(!canShareOut(deck, {21}, 8));
  CHECK(!canShareOut(deck, {1, 2}, 1));
}

TEST_CASE("a hand-in is marked as its game was played, at a character a pick") {
  for (const char* rules :
       {"faceup=yes", "faceup=yes&time=30", "players=human&pace=manual&peek=3"}) {
    for (std::uint32_t number = 0; number < 20; ++number) {
      const auto [request, deal] =
          dealRows(std::string("deck=a&") + rules, number, {2, 3, 5, 7, 11});
      Random dice(number);
      const Game game = played(request.setup, deal, 700, atRandom(dice));
      const std::string code = writeHandIn(game);
      const Marked marked = markHandIn(code, request.setup, deal);
      REQUIRE(marked.run == Run::of(game));
      REQUIRE(marked.evidence == evidenceOf(game, shuffledDeck(request.setup, number, deal.rows)));
      REQUIRE(std::ssize(code) <= 4 + game.table().picks);
    }
  }
}

TEST_CASE("a hand-in that is cut, altered or of another deal is refused") {
  const Dealt dealt = dealRows("deck=a&faceup=yes", 1, {1, 2, 3, 4, 5, 6});
  const Setup& setup = dealt.request.setup;
  const std::string code = writeHandIn(played(setup, dealt.deal, 900, knowingly));
  const auto errorOf = [&](const std::string& text) {
    return markHandIn(text, setup, dealt.deal).error;
  };
  for (std::size_t length = 0; length < code.size(); ++length) {
    CHECK(errorOf(code.substr(0, length)) != RaceError::none);
  }
  CHECK(errorOf(code + "0") == RaceError::illegal);
  CHECK(errorOf("2" + code.substr(1)) == RaceError::newerVersion);
  CHECK(errorOf(std::string(kLongestHandIn + 1, '1')) == RaceError::tooLarge);
  CHECK(markHandIn(code, setup, {2, Deal::Origin::fresh, dealt.deal.rows}).error ==
        RaceError::illegal);
}
