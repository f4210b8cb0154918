#include "series/path.hpp"

#include "ai/memory.hpp"
#include "ai/ranks.hpp"
#include "support.hpp"
#include "tools/play.hpp"

using namespace shinkei;

TEST_CASE("a child's games grow as they cope, and ease after a struggle") {
  CHECK(nextCardsAfter({}, 52) == 4);
  CHECK(nextCardsAfter({{4, 4}}, 52) == 6);
  CHECK(nextCardsAfter({{4, 20}}, 52) == 4);
  CHECK(nextCardsAfter({{8, 12}}, 52) == 8);
  CHECK(nextCardsAfter({{8, 16}}, 52) == 6);
  CHECK(nextCardsAfter({{8, 1, false}}, 52) == 6);
  CHECK(nextCardsAfter({{8, 16}, {6, 5}}, 52) == 6);
  CHECK(nextCardsAfter({{8, 16}, {6, 5}, {6, 5}}, 52) == 8);
  CHECK(nextCardsAfter({{12, 9}}, 14) == 12);
  CHECK(nextCardsAfter({{24, 20}}, 52) == 24);
}

TEST_CASE("on the path a good memory reaches the largest game, and none stays among the small") {
  const auto largestOf = [](const Memory& memory) {
    std::vector<PathGame> games;
    int largest = 0;
    for (std::uint32_t deal = 0; deal < 20; ++deal) {
      const int cards = nextCardsAfter(games, 52);
      const Game game =
          playOut(setupOf("players=human&faces=pictures&cards=" + std::to_string(cards)), deal,
                  [&](const Table& table) { return pickFromMemory(table, memory, Random(deal)); });
      games.push_back({cards, game.turns()});
      largest = std::max(largest, cards);
    }
    return largest;
  };
  CHECK(largestOf(kPerfectMemory) == 24);
  CHECK(largestOf({0, 0, 0}) <= 10);
}

TEST_CASE("a game's sticker is its last new picture") {
  Game game = unshuffled("players=human&faces=pictures&cards=6");
  takePairs(game, 0, 6);
  CHECK(stickerOf(game, {}) == 3);
  CHECK(stickerOf(game, {3, 9}) == 2);
  CHECK(stickerOf(game, {1, 2, 3}) == 3);
}

TEST_CASE("a grown-up who joins is evenly matched, and their games leave the child's size alone") {
  const Sitter child = {.id = "child", .progress = Progress(rankForAge("small-child"))};
  const Sitter grownUp = {.id = "grown-up", .progress = Progress(rankForAge("adult"))};
  Sitting path;
  path.asked = setupOf("deck=animals");
  path.sitters = {child};
  path.games = {{setupOf("players=human&cards=10"), {"child"}, {}, 9}};
  CHECK(nextOnPath(path, 30).setup == setupOf("players=human&deck=animals&cards=12&pace=slow"));
  CHECK(nextOnPath(path, 5).setup.cards == 10);

  path.sitters = {child, grownUp};
  const Setup together = nextOnPath(path, 30).setup;
  CHECK(together.cards == 12);
  CHECK(together.tries[0] > together.tries[1]);

  path.games.push_back({together, {"child", "grown-up"}, {1}, 90});
  path.sitters = {child};
  CHECK(nextOnPath(path, 30).setup.cards == 12);
}
