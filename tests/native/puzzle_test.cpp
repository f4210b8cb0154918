#include "session/puzzle.hpp"

#include <set>

#include "brute_force.hpp"
#include "rules/text.hpp"
#include "support.hpp"

using namespace shinkei;

namespace {

// Enough for every endgame to have come up.
int puzzlesInCycle() {
  std::size_t longest = 0;
  for (const Idea idea : kIdeas) longest = std::max(longest, endgamesOf(idea).size());
  return static_cast<int>(kIdeas.size() * (longest + 1));
}

// What each card of a puzzle is really worth, by brute force over its actual cards.
class Oracle {
 public:
  Oracle(BruteForce& force, int number) : force_(force), table_(puzzleGame(number).table()) {
    const std::vector<Card> deck = shuffledDeck(table_.setup, number);
    for (int place = 0; place < table_.setup.cards; ++place) {
      if (table_.places[place].state == CardState::matched) continue;
      places_.push_back(place);
      board_ += static_cast<char>((table_.places[place].shown ? 'A' : 'a') + deck[place].rank);
    }
  }

  // Nobody can tell unseen cards apart, so each is worth their average.
  double chanceAfter(int place) {
    const std::vector<int> alike =
        table_.places[place].shown ? std::vector{place} : table_.unseen();
    double sum = 0;
    for (const int card : alike) sum += table_.first ? afterTurn(*table_.first, card) : best(card);
    return sum / static_cast<double>(alike.size());
  }

 private:
  double afterTurn(int first, int second) {
    const auto indexOf = [&](int place) {
      return static_cast<int>(std::find(places_.begin(), places_.end(), place) - places_.begin());
    };
    return force_.resultAfter(board_, table_.scores[0] - table_.scores[1], indexOf(first),
                              indexOf(second));
  }

  // With the best second card that is no pass.
  double best(int first) {
    double most = 0;
    double sum = 0;
    int unseen = 0;
    for (const int second : places_) {
      if (second == first) continue;
      if (!table_.places[second].shown) {
        sum += afterTurn(first, second);
        ++unseen;
      } else if (!table_.places[first].shown || table_.groupAt(first) == table_.groupAt(second)) {
        most = std::max(most, afterTurn(first, second));
      }
    }
    return std::max(most, sum / unseen);
  }

  BruteForce& force_;
  Table table_;
  std::vector<int> places_;
  std::string board_;
};

PickKind kindOfPick(int number, int place) {
  Game game = puzzleGame(number);
  REQUIRE(game.pick(place) == Refusal::none);
  return *answerIn(game, number);
}

// The board, with "." for a taken card, "?" for an unseen one and "*" after the one that is up.
std::string lineOf(int number) {
  const Table table = puzzleGame(number).table();
  std::string line = std::to_string(number) + " " + std::to_string(table.scores[0]) + "-" +
                     std::to_string(table.scores[1]) + " ";
  for (const Place& place : table.places) {
    if (place.state == CardState::matched) {
      line += ".";
    } else {
      line += place.shown ? std::to_string(place.shown->rank) : "?";
    }
    if (place.state == CardState::up) line += "*";
  }
  return line;
}

}  // namespace

TEST_CASE("a number is the same puzzle for ever") {
  for (const std::string& line : fixtureLines("puzzles.txt")) {
    if (!line.starts_with("all ")) CHECK(lineOf(std::stoi(line)) == line);
  }
  std::string all;
  for (int number = 1; number <= 1000; ++number) all += lineOf(number);
  CHECK("all " + std::to_string(text::hash(all)) == fixtureLines("puzzles.txt").back());
}

TEST_CASE("every card of every endgame has the chance that brute force gives it") {
  BruteForce force;
  std::set<const Endgame*> checked;
  for (int number = 1; number <= puzzlesInCycle(); ++number) {
    const Endgame& endgame = endgameOf(number);
    if (!checked.insert(&endgame).second) continue;
    CAPTURE(number);
    const Table table = puzzleGame(number).table();
    REQUIRE(table.scores == std::vector{endgame.moversPairs, endgame.rivalsPairs()});
    REQUIRE(table.playerToMove() == Player::human);
    REQUIRE(2 * Position::of(table).shape().pairs() <= 16);
    REQUIRE(endgame.prospects[0].chance - endgame.prospects[1].chance > 0.0999);

    Oracle oracle(force, number);
    std::set<PickKind> onOffer;
    for (const int place : table.faceDownWhere([](int) { return true; })) {
      const PickKind pick = kindOfPick(number, place);
      if (!onOffer.insert(pick).second && pick == PickKind::unseen) continue;
      const auto stated = std::find_if(endgame.prospects.begin(), endgame.prospects.end(),
                                       [&](Prospect prospect) { return prospect.pick == pick; });
      REQUIRE(stated != endgame.prospects.end());
      REQUIRE(stated->chance == doctest::Approx(oracle.chanceAfter(place)).epsilon(1e-9));
    }
    REQUIRE(onOffer.size() == endgame.prospects.size());
  }
  CHECK(checked.size() == 325);
}

TEST_CASE("each idea's sentence is true of every one of its endgames") {
  for (const Endgame& endgame : endgamesOf(Idea::keepPair)) {
    CHECK((!endgame.up && endgame.unseen().partners >= 2));
  }
  for (const Endgame& endgame : endgamesOf(Idea::playSafe)) {
    CHECK((endgame.up && endgame.unseen().matches < endgame.position.unseenCards()));
  }
  for (const Endgame& endgame : endgamesOf(Idea::takeRisk)) {
    CHECK((endgame.unseen().matches > 0 && endgame.unseen().strangers == 0));
  }
  for (const Endgame& endgame : endgamesOf(Idea::takePair)) CHECK(endgame.unseen().strangers > 1);
}

TEST_CASE("no fixed habit solves more than half") {
  const std::array picks = {PickKind::pair, PickKind::unseen, PickKind::seen};
  for (const PickKind first : picks) {
    for (const PickKind second : picks) {
      int solved = 0;
      for (int number = 1; number <= 1000; ++number) {
        const Endgame& endgame = endgameOf(number);
        solved += endgame.prospects.front().pick == (endgame.up ? second : first) ? 1 : 0;
        if (number % 4 == 0) REQUIRE(2 * solved <= number);
      }
    }
  }
}

TEST_CASE("the course is one small level ending of each idea") {
  for (int number = 1; number <= 4; ++number) {
    const Endgame& endgame = endgameOf(number);
    CHECK(endgame.idea == kIdeas[number - 1]);
    CHECK(endgame.position.shape().pairs() <= 5);
    CHECK(endgame.moversPairs == endgame.rivalsPairs());
  }
}

TEST_CASE("each day has the next puzzle, over a leap day and before the first day too") {
  CHECK(puzzleOn(20260101) == 5);
  CHECK(puzzleOn(20270101) == puzzleOn(20261231) + 1);
  CHECK(puzzleOn(20280301) == puzzleOn(20280228) + 2);
  CHECK(puzzleOn(20251231) == kLastPuzzle);
  for (const std::uint32_t date : {10000101, 99991231}) CHECK(puzzleOn(date) > 4);
}

TEST_CASE("the course comes first, then the day's puzzle, then the others in order") {
  CHECK(puzzleAfter({}, 369) == 1);
  CHECK(puzzleAfter({369, 2, 1, 2, 4}, 369) == 3);
  CHECK(puzzleAfter({1, 2, 3, 4}, 369) == 369);
  CHECK(puzzleAfter({1, 2, 3, 4, 5, 369}, 369) == 6);
}

TEST_CASE("an address names a puzzle, and nothing else about its game") {
  CHECK(parseQuery(" Puzzle = 7 &lang=en").deal == 7);
  for (const char* query : {"puzzle=0", "puzzle=", "puzzle=x", "puzzle=1000001"}) {
    CHECK(parseQuery(query).problem == Problem{Problem::Cause::badValue, Parameter::puzzle});
  }
  CHECK(parseQuery("puzzle=1&cards=12").problem ==
        Problem{Problem::Cause::fixedByPuzzle, Parameter::cards});
  const Request numbered = parseQuery("numbers=yes&puzzle=7");
  CHECK(dealQueryOf(numbered.setup, dealOf(numbered, 1)) == "puzzle=7&numbers=yes");
}

TEST_CASE("seen cards show, and of the unseen only their numbers are known") {
  Session session;
  start(session, "puzzle=1");
  const View view = session.view();
  std::vector<int> hidden;
  for (int place = 0; place < view.setup.cards; ++place) {
    const Place& card = session.game().table().places[place];
    if (card.state != CardState::down) continue;
    CHECK(view.cards[place].state == (card.shown ? CardState::open : CardState::down));
    if (!card.shown) hidden.push_back(shuffledDeck(view.setup, 1)[place].rank);
  }
  std::sort(hidden.begin(), hidden.end());
  CHECK(unseenNumbers(session.game().table()) == hidden);
  CHECK(session.takeEvents().empty());
}

TEST_CASE("a puzzle is saved with its answer, and played out against the Master") {
  for (int number = 1; number <= 8; ++number) {
    Session session;
    start(session, "puzzle=" + std::to_string(number));
    CHECK(!answerIn(session.game(), number));
    session.flip(session.game().table().unseen().front());

    Session later;
    REQUIRE(later.load(session.save()) == SaveError::none);
    CHECK(later.deal() == session.deal());
    Random random(number);
    for (later.fastForward(); !later.game().isOver(); later.fastForward()) {
      later.flip(random.below(later.game().setup().cards));
    }
    CHECK(answerIn(later.game(), number) == PickKind::unseen);
    CHECK(later.game().winners().size() == 1);
    CHECK(!later.view().setsBest);
  }
}

TEST_CASE("a save that does not pass through its puzzle's question is refused") {
  const std::string save = writeSave(puzzleGame(1).rewound(), {1, Deal::Origin::puzzle});
  CHECK(readSave(save).error == SaveError::illegal);
}
