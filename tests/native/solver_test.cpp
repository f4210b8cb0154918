#include <cmath>

#include "ai/computer.hpp"
#include "ai/numbering.hpp"
#include "ai/outlook.hpp"
#include "ai/par.hpp"
#include "brute_force.hpp"
#include "support.hpp"

using namespace shinkei;

namespace {

double firstPlayersResult(DeckShape deck) {
  Solver solver;
  solver.solve(deck);
  return solver.result(Position::unseen(deck), 0);
}

// As BruteForce writes it.
std::string boardOf(const Table& table, const std::vector<Card>& deck) {
  std::string board;
  for (int place = 0; place < table.setup.cards; ++place) {
    if (table.places[place].state == CardState::matched) continue;
    board += static_cast<char>((table.places[place].shown ? 'A' : 'a') + deck[place].rank);
  }
  return board;
}

// The first player's exact result when two Masters play on from here, over every order that the
// unseen cards could be in.
double selfPlay(const Setup& setup, std::vector<Card> deck, const Solver& solver) {
  const auto byRank = [](Card one, Card other) { return one.rank < other.rank; };
  double sum = 0;
  int deals = 0;
  do {
    Game game(setup, deck);
    while (!game.isOver()) {
      game.pick(computerPick(game.table(), solver, Random(1)));
      game.advance(game.untilChange().value_or(0));
    }
    sum += game.winners().size() == 2 ? 0.5 : 1 - game.winners().front();
    ++deals;
  } while (std::next_permutation(deck.begin(), deck.end(), byRank));
  return sum / deals;
}

}  // namespace

TEST_CASE("the solver and par match the reference values") {
  struct Reference {
    DeckShape deck;
    double result;
    double par;
  };
  for (const Reference& reference :
       {Reference{{0, 2}, 0.333333333, 2.666666667}, Reference{{3, 0}, 0.497316017, 8.545108225},
        Reference{{6, 0}, 0.503815437, 17.980028661}, Reference{{0, 12}, 0.498111717, 18.849790541},
        Reference{{13, 1}, 0.501156867, 41.540339456}}) {
    CHECK(std::abs(firstPlayersResult(reference.deck) - reference.result) < 1e-8);
    CHECK(std::abs(par(reference.deck) - reference.par) < 1e-8);
  }
}

TEST_CASE("par matches TopCoder's PerfectMemory") {
  CHECK(std::abs(par({0, 8}) - 12.392984793) < 1e-8);
  CHECK(std::abs(par({0, 20}) - 31.760820844) < 1e-8);
}

TEST_CASE("the solver and par match a brute force over actual cards") {
  for (int fours = 0; fours <= 3; ++fours) {
    for (int twos = fours == 0 ? 1 : 0; 2 * fours + twos <= 6; ++twos) {
      CAPTURE(fours);
      CAPTURE(twos);
      BruteForce brute;
      const std::string board = BruteForce::deck(fours, twos);
      CHECK(std::abs(firstPlayersResult({fours, twos}) - brute.result(board, 0)) < 1e-12);
      CHECK(std::abs(par({fours, twos}) - brute.fewestTurns(board)) < 1e-12);
    }
  }
}

TEST_CASE("real tables reached by any play have the brute force's result") {
  const Setup setup = setupOf("cards=12");
  Solver solver;
  solver.solve(DeckShape::of(setup));
  BruteForce brute;
  Random random(1);
  for (int deal = 0; deal < 50; ++deal) {
    const std::vector<Card> deck = shuffledDeck(setup, deal);
    Game game(setup, deck);
    while (!game.isOver()) {
      const Table& table = game.table();
      const int lead = table.scores[table.mover] - table.scores[1 - table.mover];
      if (!table.first) {
        REQUIRE(std::abs(resultOfBestPlay(solver, table) -
                         brute.result(boardOf(table, deck), lead)) < 1e-12);
      }
      game.pick(random.below(setup.cards));
      game.advance(game.untilChange().value_or(0));
    }
  }
}

TEST_CASE("over every possible deal, two Masters get exactly the solved result") {
  Setup setup = setupOf("players=master,master&cards=12");
  setup.cards = 10;  // Two fours and the jokers: 3,150 orders.
  std::vector<Card> deck = orderedDeck(setup);
  std::rotate(deck.begin(), deck.begin() + 8, deck.end());
  Solver solver;
  solver.solve({2, 1});
  CHECK(std::abs(selfPlay(setup, deck, solver) - BruteForce().result(BruteForce::deck(2, 1), 0)) <
        1e-12);
}

TEST_CASE("positions are numbered in order with no gaps") {
  const DeckShape shape = {4, 3};
  Position position = Position::allSeen(shape);
  for (int number = 0; number < numbering::positionsOf(shape); ++number) {
    REQUIRE(numbering::numberOf(position) == number);
    REQUIRE(position.shape() == shape);
    position = numbering::after(position);
  }
}

TEST_CASE("a solve in slices, after an abandoned one, gives the same result") {
  const DeckShape deck = {6, 0};
  Solver solver;
  solver.aimAt({9, 0});
  solver.work(500);
  solver.aimAt(deck);
  for (double progress = 0; progress < 1;) {
    solver.work(7);
    REQUIRE(solver.progressOn(deck) > std::exchange(progress, solver.progressOn(deck)));
  }
  CHECK(solver.result(Position::unseen(deck), 0) == firstPlayersResult(deck));
}
