#include "ai/computer.hpp"

#include <cmath>

#include "ai/memory.hpp"
#include "ai/outlook.hpp"
#include "ai/par.hpp"
#include "support.hpp"

using namespace shinkei;

namespace {

void step(Game& game, const Solver& solver, std::uint32_t deal) {
  const Table& table = game.table();
  REQUIRE(game.pick(computerPick(table, solver, mindOf(deal, table.mover))) == Refusal::none);
  game.advance(game.untilChange().value_or(0));
}

Game playedOut(const Setup& setup, std::uint32_t deal, const Solver& solver) {
  Game game(setup, shuffledDeck(setup, deal));
  while (!game.isOver()) {
    REQUIRE(game.turns() < 3000);
    step(game, solver, deal);
  }
  return game;
}

// Every choice of one to four levels, with repeats.
std::vector<std::vector<Player>> allMixes() {
  std::vector<std::vector<Player>> mixes = {{}};
  for (std::size_t index = 0; mixes[index].size() < kMostSeats; ++index) {
    for (const Player level : {Player::easy, Player::normal, Player::hard, Player::master}) {
      std::vector<Player> mix = mixes[index];
      if (!mix.empty() && level < mix.back()) continue;
      mix.push_back(level);
      mixes.push_back(mix);
    }
  }
  mixes.erase(mixes.begin());
  return mixes;
}

// The same moves on a deck whose unseen cards have changed places.
Game withUnseenShuffled(const Game& game, std::vector<Card> deck, Random& random) {
  const std::vector<int> unseen = game.table().unseen();
  for (const int place : unseen) std::swap(deck[place], deck[random.oneOf(unseen)]);
  Game twin(game.setup(), deck);
  for (const Move& move : game.moves()) twin.play(move);
  twin.advance(game.now() - twin.now());
  return twin;
}

}  // namespace

TEST_CASE("every deck, with every rule and every mix of computers, ends") {
  const std::vector<std::vector<Player>> mixes = allMixes();
  REQUIRE(mixes.size() == 69);
  Solver solver;
  std::uint32_t deal = 0;
  for (const std::string& deck : allDecks()) {
    Setup setup = setupOf(deck);
    solver.solve(DeckShape::of(setup));
    for (const std::vector<Player>& mix : mixes) {
      setup.players = mix;
      CHECK(playedOut(setup, ++deal, solver).phase() == Phase::finished);
    }
  }
}

TEST_CASE("permuting the unseen cards changes neither the view nor any choice") {
  Random random(1);
  Solver solver;
  solver.solve({6, 0});
  for (const std::string players : {"easy,normal", "hard,master", "master", "master,easy,hard"}) {
    const Setup setup = setupOf("cards=24&players=" + players);
    for (std::uint32_t deal = 0; deal < 5; ++deal) {
      const std::vector<Card> deck = shuffledDeck(setup, deal);
      for (Game game(setup, deck); !game.isOver(); step(game, solver, deal)) {
        const Game twin = withUnseenShuffled(game, deck, random);
        const Random mind = mindOf(deal, game.table().mover);
        REQUIRE(viewOf(twin, {}) == viewOf(game, {}));
        REQUIRE(computerPick(twin.table(), solver, mind) ==
                computerPick(game.table(), solver, mind));
      }
    }
  }
}

TEST_CASE("each level beats the one below in at least 70% of games") {
  constexpr int kGames = 200;
  Solver solver;
  solver.solve({13, 1});
  for (const std::string players : {"easy,normal", "normal,hard", "hard,master"}) {
    CAPTURE(players);
    const Setup setup = setupOf("players=" + players);
    int wins = 0;
    for (int deal = 0; deal < kGames; ++deal) wins += playedOut(setup, deal, solver).winners()[0];
    CHECK(wins >= 0.7 * kGames);
  }
}

TEST_CASE("alone, the Master averages par") {
  constexpr int kGames = 1000;
  const Setup setup = setupOf("cards=24&players=master");
  double turns = 0;
  for (int deal = 0; deal < kGames; ++deal) turns += playedOut(setup, deal, {}).turns();
  // Taking known pairs at once would average 0.69 turns more.
  CHECK(std::abs(turns / kGames - par({6, 0})) < 0.15);
}

TEST_CASE("the Master holds pairs back while the game is open, and takes them once it is not") {
  const Setup setup = setupOf("cards=24&players=master,master");
  Solver solver;
  solver.solve({6, 0});
  int heldBack = 0;
  for (int deal = 0; deal < 100; ++deal) {
    for (Game game(setup, shuffledDeck(setup, deal)); !game.isOver(); step(game, solver, deal)) {
      const Table& table = game.table();
      const auto isKnownPair = [&](int place) {
        return table.places[place].shown && !table.seenPartnersOf(place).empty();
      };
      if (table.first || table.faceDownWhere(isKnownPair).empty()) continue;
      if (isKnownPair(computerPick(table, solver, mindOf(deal, table.mover)))) continue;
      ++heldBack;
      CHECK(std::max(table.scores[0], table.scores[1]) <= 6);
    }
  }
  CHECK(heldBack > 0);
}

TEST_CASE("a forgetful memory loses older cards first, and now and then takes a neighbour") {
  const Memory memory = {2, 14, 10};
  const auto picksAfter = [&](std::initializer_list<int> places) {
    Game game = unshuffled("faces=letters");
    pickAll(game, places);
    std::array<int, 24> picks{};
    for (int seed = 0; seed < 1000; ++seed) {
      ++picks[pickFromMemory(game.table(), memory, Random(seed))];
    }
    return picks;
  };
  // The last pick is card 1, whose match is card 0, with card 6 below it.
  const auto fresh = picksAfter({0, 2, 1});
  const auto stale = picksAfter({0, 2, 8, 10, 12, 14, 16, 18, 20, 22, 1});
  CHECK(fresh[0] > 700);
  CHECK(stale[0] < 450);
  CHECK(fresh[6] > 60);
  CHECK(fresh[23] < 15);
}
