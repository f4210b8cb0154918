#include "support.hpp"

using namespace shinkei;

namespace {

CardState stateAt(const Game& game, int place) { return game.table().places[place].state; }

}  // namespace

TEST_CASE("a duel starts face down, at 0 to 0, with player 1 to move") {
  const Game game = unshuffled("");
  CHECK(game.table().unseen().size() == 54);
  CHECK(game.table().scores == std::vector{0, 0});
  CHECK(game.table().mover == 0);
  CHECK(!game.untilChange());
  CHECK(!game.secondsLeft());
}

TEST_CASE("a card never pairs with itself") {
  Game game = unshuffled("");
  pickAll(game, {5});
  CHECK(game.pick(5) == Refusal::notFaceDown);
  CHECK(stateAt(game, 5) == CardState::up);
  CHECK(game.table().scores[0] == 0);
}

TEST_CASE("one number in any two suits is a pair at once, and the player goes on") {
  for (const int second : {1, 2, 3}) {
    Game game = unshuffled("");
    pickAll(game, {0, second});
    CHECK(game.table().scores == std::vector{1, 0});
    CHECK(stateAt(game, 0) == CardState::matched);
    CHECK(stateAt(game, second) == CardState::matched);
    CHECK(game.table().mover == 0);
    CHECK(game.pick(second) == Refusal::notFaceDown);
    CHECK(game.pick(10) == Refusal::none);
  }
}

TEST_CASE("a joker pairs only with the other joker") {
  for (const char* query : {"", "match=colour"}) {
    for (int other = 0; other < 53; ++other) {
      Game game = unshuffled(query);
      pickAll(game, {53, other});
      CHECK((game.phase() == Phase::miss) == (other != 52));
    }
  }
}

TEST_CASE("under the colour rule, number and colour must both agree") {
  for (int other = 1; other < 54; ++other) {
    Game game = unshuffled("match=colour");
    pickAll(game, {0, other});
    CHECK(game.table().scores[0] == (other == 3 ? 1 : 0));  // ♠1 and ♣1.
  }
}

TEST_CASE("a miss stays up for 1.2 s, and only then does the turn pass") {
  Game game = unshuffled("");
  pickAll(game, {0, 4});
  CHECK(game.untilChange() == 1200);
  game.advance(1199);
  CHECK(game.pick(8) == Refusal::missShowing);
  CHECK(game.dismissMiss() == Refusal::nothingToDismiss);
  CHECK(stateAt(game, 4) == CardState::up);
  CHECK(game.table().mover == 0);
  game.advance(1);
  CHECK(stateAt(game, 0) == CardState::down);
  CHECK(stateAt(game, 4) == CardState::down);
  CHECK(game.table().mover == 1);
  CHECK(game.table().scores == std::vector{0, 0});
}

TEST_CASE("the slow pace shows a miss for 2.5 s") {
  Game game = unshuffled("pace=slow");
  pickAll(game, {0, 4});
  CHECK(game.untilChange() == 2500);
}

TEST_CASE("the game ends with the last pair, and most pairs wins") {
  Game game = unshuffled("");
  takePairs(game, 0, 26);
  pickAll(game, {26, 30});
  takePairs(game, 26, 52);
  CHECK(!game.isOver());
  CHECK(game.winners().empty());
  takePairs(game, 52, 54);
  CHECK(game.phase() == Phase::finished);
  CHECK(game.table().scores == std::vector{13, 14});
  CHECK(game.winners() == std::vector{1});
  CHECK(game.pick(0) == Refusal::gameOver);
}

TEST_CASE("equal scores draw") {
  Game game = unshuffled("cards=12");
  takePairs(game, 0, 6);
  pickAll(game, {6, 8});
  takePairs(game, 6, 12);
  CHECK(game.winners() == std::vector{0, 1});
}

TEST_CASE("turns go round three seats, and those level at the top share the win") {
  Game game = unshuffled("cards=12&players=human,human,human");
  pickAll(game, {0, 4, 0, 4});
  takePairs(game, 0, 6);
  pickAll(game, {6, 8});
  takePairs(game, 6, 12);
  CHECK(game.table().scores == std::vector{3, 0, 3});
  CHECK(game.winners() == std::vector{0, 2});
}

TEST_CASE("a place off the board is refused") {
  Game game = unshuffled("");
  CHECK(game.pick(-1) == Refusal::badArgument);
  CHECK(game.pick(54) == Refusal::badArgument);
  CHECK(game.moves().empty());
}

TEST_CASE("every flip, pair, miss and turn is reported once") {
  using Type = Event::Type;
  Game game = unshuffled("");
  pickAll(game, {0, 1, 2, 4});
  game.advance(1200);
  std::vector<Type> types;
  for (const Event& event : game.takeEvents()) types.push_back(event.type);
  CHECK(types == std::vector{Type::flip, Type::flip, Type::pair, Type::flip, Type::flip, Type::miss,
                             Type::turn});
  CHECK(game.takeEvents().empty());
}
