#include <cmath>
#include <map>
#include <set>

#include "ai/computer.hpp"
#include "ai/memory.hpp"
#include "ai/outlook.hpp"
#include "ai/par.hpp"
#include "brute_force.hpp"
#include "support.hpp"
#include "tools/play.hpp"

using namespace shinkei;

namespace {

Solver solved(DeckShape deck) {
  Solver solver;
  solver.solve(deck);
  return solver;
}

Game betweenComputers(const Setup& setup, std::uint32_t deal, const Solver& solver) {
  return playOut(setup, deal, [&](const Table& table) {
    return computerPick(table, solver, mindOf(deal, table.mover));
  });
}

// Half the picks are blind, so there are passes, slips and every other kind of bad move.
Game erratic(const Setup& setup, std::uint32_t deal) {
  Random dice(deal);
  return playOut(setup, deal, [&](const Table& table) {
    return dice.below(2) == 0 ? dice.oneOf(table.faceDownWhere([](int) { return true; }))
                              : pickFromMemory(table, kPerfectMemory, dice);
  });
}

double sumOf(const Parts& parts) { return parts.memory + parts.strategy + parts.luck; }

// The cards still in play, as BruteForce writes them.
std::string cardsLeft(const Table& table, const std::vector<Card>& deck) {
  std::string board;
  for (int place = 0; place < table.setup.cards; ++place) {
    if (table.places[place].state == CardState::matched) continue;
    const Group group = groupOf(deck[place], table.setup.match);
    board += static_cast<char>((table.places[place].shown ? 'A' : 'a') + group);
  }
  return board;
}

// Of these first picks in an unshuffled game of letters.
Coaching coachingAfter(const std::string& players, std::initializer_list<int> picks) {
  Game game = unshuffled("cards=12&faces=letters&players=" + players);
  pickAll(game, picks);
  const Solver solver = solved({0, 6});
  Coach coach(game.setup(), solver);
  replayTurns(game, [&](const PlayedTurn& turn) { coach.follow(turn); });
  return coach.coaching();
}

}  // namespace

TEST_CASE("the expected lead matches the reference values") {
  for (const auto& [deck, lead] : {std::pair<DeckShape, double>{{0, 2}, -0.666667},
                                   {{0, 4}, -0.114286},
                                   {{3, 0}, -0.014199},
                                   {{6, 0}, 0.049672},
                                   {{0, 12}, -0.014971},
                                   {{13, 1}, 0.025277}}) {
    CHECK(std::abs(solved(deck).lead(Position::unseen(deck)) - lead) < 1e-6);
  }
}

TEST_CASE("with two seats the parts sum to the final lead, passes included") {
  std::set<Reason> reasons;
  int gainfulPasses = 0;
  for (const char* query : {"cards=4", "cards=10", "cards=14&match=colour", "cards=24",
                            "cards=18&first=2", "cards=12&peek=3"}) {
    CAPTURE(query);
    const Setup setup = setupOf(query);
    const Solver solver = solved(DeckShape::of(setup));
    for (int deal = 0; deal < 150; ++deal) {
      const Game game = erratic(setup, deal);
      const Coaching coach = *reviewOf(game, solver).coach;
      const int lead = game.table().scores[0] - game.table().scores[1];
      REQUIRE(std::abs(coach.final - lead) < 1e-9);
      REQUIRE(std::abs(coach.opening + sumOf(coach.seats[0]) - sumOf(coach.seats[1]) - lead) <
              1e-9);
      REQUIRE(coach.seats[0].memory <= 0);
      gainfulPasses += coach.seats[0].strategy > 1e-9 ? 1 : 0;
      REQUIRE(coach.lessons.size() <= 3);
      std::pair above = {true, 100.0};
      for (const Lesson& lesson : coach.lessons) {
        const std::pair rank = {lesson.mattered, lesson.cost};
        REQUIRE(rank <= std::pair(above.first, above.second + 1e-9));
        above = rank;
        reasons.insert(lesson.reason);
      }
    }
  }
  CHECK(gainfulPasses > 0);
  CHECK(reasons.size() >= 7);
}

TEST_CASE("alone the parts take par to the turns played, and no choice beats par's") {
  for (const char* query :
       {"cards=4", "cards=14", "cards=24&faces=letters", "cards=54", "peek=3"}) {
    CAPTURE(query);
    const Setup setup = setupOf(std::string("players=human&") + query);
    for (int deal = 0; deal < (setup.cards > 24 ? 3 : 60); ++deal) {
      const Game game = erratic(setup, deal);
      const Review review = reviewOf(game, {});
      const Parts parts = review.coach->seats[0];
      REQUIRE(review.par == (setup.peek > 0 ? setup.pairs() : par(DeckShape::of(setup))));
      REQUIRE(review.coach->final == game.turns());
      REQUIRE(std::abs(review.coach->opening - sumOf(parts) - game.turns()) < 1e-9);
      REQUIRE(std::max(parts.memory, parts.strategy) < 1e-9);
    }
  }
}

TEST_CASE("after a time-up the parts still sum, with the turns that were to come") {
  Game game = unshuffled("mode=time-attack");
  pickAll(game, {0, 2, 1, 4, 6});
  game.advance(60'000);
  const Coaching coach = *reviewOf(game, {}).coach;
  CHECK(coach.final > 12);
  CHECK(coach.opening - sumOf(coach.seats[0]) == doctest::Approx(coach.final));
}

TEST_CASE("luck averages zero over 10,000 games") {
  constexpr int kGames = 10'000;
  for (const char* query : {"cards=10&players=easy,normal", "cards=10&players=easy"}) {
    CAPTURE(query);
    const Setup setup = setupOf(query);
    const Solver solver = solved(DeckShape::of(setup));
    double sum = 0;
    double squares = 0;
    for (int deal = 0; deal < kGames; ++deal) {
      const double luck =
          reviewOf(betweenComputers(setup, deal, solver), solver).coach->seats[0].luck;
      sum += luck;
      squares += luck * luck;
    }
    CHECK(squares > 0.1 * kGames);
    CHECK(std::abs(sum) < 3 * std::sqrt(squares));
  }
}

TEST_CASE("a perfect memory loses nothing to memory, whatever its strategy") {
  for (const char* query : {"cards=24", "cards=24&faces=letters", "cards=24&players=human"}) {
    CAPTURE(query);
    Setup setup = setupOf(query);
    const Solver solver = solved(DeckShape::of(setup));
    double greedyStrategy = 0;
    for (int deal = 0; deal < 100; ++deal) {
      const Game greedy = playOut(setup, deal, [&](const Table& table) {
        return pickFromMemory(table, kPerfectMemory, Random(deal));
      });
      std::fill(setup.players.begin(), setup.players.end(), Player::master);
      for (const Game& game : {greedy, betweenComputers(setup, deal, solver)}) {
        const Coaching coach = *reviewOf(game, solver).coach;
        for (const Parts& parts : coach.seats) REQUIRE(parts.memory == 0);
      }
      greedyStrategy += reviewOf(greedy, solver).coach->seats[0].strategy;
    }
    CHECK(greedyStrategy < -1);
  }
}

TEST_CASE("a player with no memory is told that it was memory") {
  for (const char* query :
       {"cards=24&faces=letters&players=human", "cards=24&players=human,human"}) {
    CAPTURE(query);
    const Setup setup = setupOf(query);
    const Solver solver = solved(DeckShape::of(setup));
    Parts total;
    for (int deal = 0; deal < 40; ++deal) {
      Random dice(deal);
      const Game game = playOut(setup, deal, [&](const Table& table) {
        return table.mover == 0 ? dice.oneOf(table.faceDownWhere([](int) { return true; }))
                                : pickFromMemory(table, kPerfectMemory, dice);
      });
      const Coaching coach = *reviewOf(game, solver).coach;
      total.memory += coach.seats[0].memory;
      total.strategy += coach.seats[0].strategy;
      if (setup.seats() == 1) REQUIRE(coach.cause() == Part::memory);
    }
    CHECK(total.memory < -3 * std::abs(total.strategy));
  }
}

TEST_CASE("a seen card turned again to no purpose is memory, as a first card or a second") {
  for (const Coaching& coach :
       {coachingAfter("human", {0, 2, 0, 4}), coachingAfter("human", {0, 2, 4, 0})}) {
    CHECK(coach.seats[0].memory < -0.1);
    CHECK(coach.seats[0].strategy == doctest::Approx(0));
  }
}

TEST_CASE("the cause of a result is the largest part that worked towards it") {
  const auto causeOf = [](double lead, Parts first, Parts second) {
    return Coaching{0, lead, {first, second}, {}}.cause();
  };
  CHECK(causeOf(2, {-5, 0, 3}, {0, -4, 0}) == Part::strategy);
  CHECK(causeOf(-2, {-5, 0, 3}, {}) == Part::memory);
  CHECK(causeOf(0, {0.01, 0, 0}, {}) == std::nullopt);
}

TEST_CASE("whenever a Master's turn costs pairs, the lesson says that the Master differs") {
  const Setup setup = setupOf("cards=24&players=master,master");
  const Solver solver = solved({6, 0});
  int lessons = 0;
  for (int deal = 0; deal < 100; ++deal) {
    const Coaching coach = *reviewOf(betweenComputers(setup, deal, solver), solver).coach;
    for (const Lesson& lesson : coach.lessons) {
      ++lessons;
      CHECK(lesson.masterDiffers);
    }
  }
  CHECK(lessons > 0);
}

TEST_CASE("a lesson names the turn, the reason and the better pick") {
  const auto lessonAt = [](const Coaching& coach, int turn) {
    for (const Lesson& lesson : coach.lessons) {
      if (lesson.turn == turn) return lesson;
    }
    FAIL("no lesson at that turn");
    return Lesson{};
  };
  SUBCASE("a match that had been shown") {
    const Coaching coach = coachingAfter("human,human", {0, 2, 1, 4});
    CHECK(lessonAt(coach, 1).reason == Reason::missedMatch);
    CHECK(lessonAt(coach, 1).better == std::vector{0});
    CHECK(coach.seats[1].memory < -1);
  }
  SUBCASE("a pair that had been shown") {
    const Lesson lesson = lessonAt(coachingAfter("human,human", {0, 2, 4, 1, 6, 8}), 2);
    CHECK(lesson.reason == Reason::missedPair);
    CHECK(lesson.better == std::vector{1, 0});
  }
  SUBCASE("a new card that shows the opponent a pair") {
    const Lesson lesson = lessonAt(coachingAfter("human,human", {0, 2, 4, 6, 8, 1}), 2);
    CHECK(lesson.reason == Reason::showedPair);
    CHECK(lesson.better == std::vector{6});
  }
  SUBCASE("alone, two seen cards that do not match cost a whole turn") {
    CHECK(lessonAt(coachingAfter("human", {0, 2, 0, 2}), 1).cost == doctest::Approx(1));
  }
  SUBCASE("against a computer, only the person's turns") {
    CHECK(coachingAfter("human,easy", {0, 2, 1, 4}).lessons.empty());
  }
}

TEST_CASE("no figure that a player is shown is larger than could have happened") {
  const Setup setup = setupOf("cards=24");
  const Solver solver = solved({6, 0});
  std::set<std::optional<Count>> headlines;
  for (int deal = 0; deal < 200; ++deal) {
    const Game game = erratic(setup, deal);
    const Review review = reviewOf(game, solver);
    for (const Lesson& lesson : review.coach->lessons) {
      const std::vector<int> before = gameAtTurn(game, lesson.turn - 1).table().scores;
      const int rival = 1 - review.turns[lesson.turn].seat;
      REQUIRE(lesson.mattered == (std::max(before[0], before[1]) <= 6));
      REQUIRE(lesson.thenTaken <= review.seats[rival].pairs - before[rival]);
    }
    for (const int seat : {0, 1}) {
      REQUIRE(review.countsOf(Count::gifts)[seat] <= review.seats[1 - seat].pairs);
    }
    headlines.insert(review.headline());
    if (!review.headline()) continue;
    const std::vector<int> counts = review.countsOf(*review.headline());
    const int winner = game.winners().front();
    const int excess = counts[winner] - counts[1 - winner];
    REQUIRE((review.headline() == Count::flukes ? excess : -excess) > 0);
  }
  CHECK(headlines.size() == 4);
}

TEST_CASE("a turn played while the result was open comes before a costlier one after it") {
  Game game = unshuffled("cards=16&faces=letters");
  // The second seat opens with a seen card. Later it overlooks a match, with the game lost.
  pickAll(game, {0, 2, 0, 4, 1, 0, 3, 2, 5, 4, 6, 7, 8, 9, 10, 12, 11, 14});
  pickAll(game, {10, 11, 13, 12, 15, 14});
  const std::vector<Lesson> lessons = reviewOf(game, solved({0, 8})).coach->lessons;
  REQUIRE(lessons.size() >= 2);
  CHECK(lessons.front().turn == 1);
  CHECK(lessons.front().thenTaken == 5);
  const auto late = std::find_if(lessons.begin(), lessons.end(),
                                 [](const Lesson& lesson) { return lesson.turn == 8; });
  REQUIRE(late != lessons.end());
  CHECK(!late->mattered);
  CHECK(late->cost > lessons.front().cost);
}

TEST_CASE("a new second card is a gift only if the opponent then takes its pair") {
  const auto giftsAfter = [](std::initializer_list<int> picks) {
    Game game = unshuffled("cards=12&faces=letters");
    pickAll(game, picks);
    return reviewOf(game, solved({0, 6})).countsOf(Count::gifts);
  };
  CHECK(giftsAfter({0, 2, 4, 1, 0, 1}) == std::vector{0, 1});
  CHECK(giftsAfter({0, 2, 4, 1, 6, 7, 1, 0}) == std::vector{0, 1});
  CHECK(giftsAfter({0, 2, 4, 1, 6, 8, 0, 1}) == std::vector{0, 0});
  CHECK(giftsAfter({0, 2, 4, 0, 1, 0}) == std::vector{0, 0});
}

TEST_CASE("a pair that could not have missed is forced") {
  Game game = unshuffled("cards=8&players=human");
  takePairs(game, 0, 8);
  std::vector<bool> forced;
  for (const TurnReview& turn : reviewOf(game, {}).turns) forced.push_back(turn.forced);
  CHECK(forced == std::vector{false, false, true, true});
}

TEST_CASE("where the game is not solved there is no chart and no coach, and no solve") {
  for (const char* rule : {"tries=2,1", "again=no", "players=human,human,human"}) {
    const Setup setup = setupOf(std::string("cards=12&") + rule);
    const Review review = reviewOf(erratic(setup, 1), {});
    CHECK(!reviewNeedsSolver(setup));
    CHECK(!review.coach);
    CHECK(review.chances.empty());
  }
}

TEST_CASE("on small boards every table reached has the brute force's result and par") {
  for (int cards = 4; cards <= 10; cards += 2) {
    for (const char* match : {"rank", "colour"}) {
      const Setup setup = setupOf("cards=" + std::to_string(cards) + "&match=" + match);
      const Solver solver = solved(DeckShape::of(setup));
      Par par(DeckShape::of(setup));
      BruteForce brute;
      for (int deal = 0; deal < 20; ++deal) {
        replayTurns(erratic(setup, deal), [&](const PlayedTurn& turn) {
          const Table& table = turn.opened;
          const std::string board = cardsLeft(table, shuffledDeck(setup, deal));
          const int lead = table.scores[table.mover] - table.scores[1 - table.mover];
          REQUIRE(std::abs(resultOfBestPlay(solver, table) - brute.result(board, lead)) < 1e-12);
          REQUIRE(std::abs(par.turnsFrom(Position::of(table)) - brute.fewestTurns(board)) < 1e-12);
        });
      }
    }
  }
}

TEST_CASE("at every size the solver has the real deck, and the Master gives no chance away") {
  for (int cards = kFewestCards; cards <= kFullDeck; cards += 2) {
    for (const char* match : {"rank", "colour"}) {
      const Setup setup =
          setupOf("players=master,master&cards=" + std::to_string(cards) + "&match=" + match);
      CAPTURE(queryOf(setup));
      std::map<Group, int> sizes;
      for (const Card card : orderedDeck(setup)) ++sizes[groupOf(card, setup.match)];
      DeckShape deck;
      for (const auto& entry : sizes) ++(entry.second == 4 ? deck.fours : deck.twos);
      REQUIRE(DeckShape::of(setup) == deck);

      const Solver solver = solved(deck);
      const Game game = betweenComputers(setup, cards, solver);
      replayTurns(game, [&](const PlayedTurn& turn) {
        // The solver's shared sums against the plain model, and the Master's pick against both.
        ToWin goal(solver, turn.opened);
        const int first = *turn.firstUp.first;
        const double worth =
            turn.opened.places[first].shown
                ? resultOfPair(solver, turn.opened, first)
                : overUnseenFirstCards(Position::of(turn.opened), [&](const SecondCard& second) {
                    return second.results(goal).best();
                  });
        REQUIRE(std::abs(worth - resultOfBestPlay(solver, turn.opened)) < 1e-11);
      });
      const Review review = reviewOf(game, solver);
      const Coaching& coach = *review.coach;
      const int lead = game.table().scores[0] - game.table().scores[1];
      CHECK(review.seats[0].slips + review.seats[1].slips == 0);
      CHECK(review.chances.back() == scoreOf(game, 0));
      CHECK(std::abs(coach.opening + sumOf(coach.seats[0]) - sumOf(coach.seats[1]) - lead) < 1e-9);
    }
  }
}

TEST_CASE("a deck's rows may be numbered up to 1,000") {
  const Setup setup = setupOf("deck=long&cards=6&players=master,master");
  std::vector<Card> deck;
  for (const Suit side : {Suit::front, Suit::back}) {
    for (const int row : {1000, 28, 512}) deck.push_back({side, row});
  }
  const Solver solver = solved({0, 3});
  Game game(setup, deck);
  while (!game.isOver()) {
    game.pick(computerPick(game.table(), solver, Random(1)));
    game.advance(game.untilChange().value_or(0));
  }
  CHECK(reviewOf(game, solver).chances.back() == scoreOf(game, 0));
}
