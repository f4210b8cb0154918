// The option table, sizes, and drawing from a deck.
#include <algorithm>
#include <map>
#include <set>

#include "rules/draw.hpp"
#include "session/choice.hpp"
#include "support.hpp"

using namespace shinkei;
using Cause = Problem::Cause;

namespace {

void checkProblem(const std::string& query, Cause cause, Parameter parameter) {
  CAPTURE(query);
  CHECK(parseQuery(query).problem == Problem{cause, parameter});
}

Request choosing(const std::string& query, Parameter parameter, const std::string& value,
                 int mostCards = kFullDeck) {
  return choose(setupOf(query), *optionFor(parameter), value, mostCards);
}

std::string chosen(const std::string& query, Parameter parameter, const std::string& value) {
  const Request request = choosing(query, parameter, value);
  REQUIRE(!request.problem);
  return queryOf(request.setup);
}

bool shareASide(Sides one, Sides other) {
  return one.front == other.front || one.front == other.back || one.back == other.front ||
         one.back == other.back;
}

// By trying every set of rows.
int mostRowsOf(const std::vector<Sides>& deck) {
  if (deck.empty()) return 0;
  const std::vector<Sides> rest(deck.begin() + 1, deck.end());
  std::vector<Sides> apart = rest;
  std::erase_if(apart, [&](Sides row) { return shareASide(row, deck.front()); });
  return std::max(mostRowsOf(rest), 1 + mostRowsOf(apart));
}

void requireApart(const std::vector<Sides>& deck, const Rows& rows) {
  for (const int one : rows) {
    for (const int other : rows)
      REQUIRE((one == other) == shareASide(deck[one - 1], deck[other - 1]));
  }
}

std::vector<Sides> deckWithoutClashes(std::uint32_t rows) {
  std::vector<Sides> deck(rows);
  for (std::uint32_t row = 0; row < rows; ++row) deck[row] = {2 * row, 2 * row + 1};
  return deck;
}

}  // namespace

TEST_CASE("every value in the table can be chosen, and every setup reads back from its query") {
  Random random(1);
  Setup setup;
  std::set<std::string> reached;
  for (int step = 0; step < 20'000; ++step) {
    const Option& option = options()[random.below(static_cast<int>(options().size()))];
    std::string value = option.values().empty() ? "animals" : random.oneOf(option.values());
    const std::string single = value;
    const int seats = option.shape == Option::Shape::seats ? 1 + random.below(4) : setup.seats();
    for (int seat = 1; option.isList() && seat < seats; ++seat) {
      value += "," + random.oneOf(option.values());
    }
    const Request request = choose(setup, option, value);
    if (request.problem) {
      REQUIRE(request.problem->parameter == option.parameter);
      continue;
    }
    setup = request.setup;
    REQUIRE(option.valueAt(setup, 0) == single);
    REQUIRE(setupOf(queryOf(setup)) == setup);
    reached.insert(option.name + ("=" + single));
  }
  for (const Option& option : options()) {
    for (const std::string& value : option.values()) {
      const std::string entry = option.name + ("=" + value);
      CHECK_MESSAGE(reached.contains(entry) == (entry != "faces=deck"), entry);
    }
  }
}

TEST_CASE("a choice keeps what still fits, and the rest gives way") {
  CHECK(chosen("", Parameter::faces, "letters") == "faces=letters&cards=24");
  CHECK(chosen("cards=8&match=colour", Parameter::faces, "letters") == "faces=letters&cards=8");
  CHECK(chosen("faces=letters", Parameter::faces, "cards").empty());
  CHECK(chosen("faces=letters", Parameter::deck, "kana") == "deck=kana&cards=16");
  CHECK(chosen("deck=kana&cards=8", Parameter::faces, "pictures") == "faces=pictures&cards=8");
  CHECK(chosen("time=60", Parameter::time, "none") == "players=human");
  CHECK(chosen("players=human&faces=letters", Parameter::time, "90") == "mode=time-attack&time=90");
  CHECK(chosen("mode=time-attack", Parameter::players, "human,human") == "faces=letters&cards=24");
  CHECK(chosen("tries=3,1&first=2", Parameter::players, "human") == "players=human");
  CHECK(chosen("tries=3,1", Parameter::players, "human,1dan") == "players=human,1dan&tries=3,1");
  CHECK(chosen("pace=slow&again=no", Parameter::mode, "time-attack") ==
        "mode=time-attack&pace=slow");
}

TEST_CASE("a choice that does not fit says why") {
  CHECK(choosing("", Parameter::time, "60").problem->cause == Cause::needsOneSeat);
  CHECK(choosing("faces=letters", Parameter::cards, "54").problem->cause ==
        Cause::needsPlayingCards);
  CHECK(choosing("deck=a", Parameter::cards, "12", 10).problem->cause == Cause::deckTooShort);
  CHECK(choosing("", Parameter::pace, "slow&cards=4").problem->cause == Cause::badValue);
}

TEST_CASE("two spellings of one value are no conflict") {
  CHECK(setupOf("match=color&match=colour") == setupOf("match=colour"));
  CHECK(setupOf("players=human,easy&players=human, easy").seats() == 2);
  checkProblem("match=color&match=rank", Cause::givenTwice, Parameter::match);
}

TEST_CASE("one handicap applies to every seat, and a list to each") {
  CHECK(setupOf("again=no") == setupOf("again=no,no"));
  CHECK(queryOf(setupOf("tries=2,2&again=yes,no&first=2")) == "tries=2&again=yes,no&first=2");
  CHECK(queryOf(setupOf("first=2"), 2).empty());
}

TEST_CASE("a new rule's value that makes no sense names its parameter") {
  for (const std::string bad : {"0", "6", "", "1,", "1,1,1,1,1", "two"}) {
    checkProblem("tries=" + bad, Cause::badValue, Parameter::tries);
  }
  for (const std::string& bad : {std::string(), std::string("a b"), std::string(41, 'a')}) {
    checkProblem("deck=" + bad, Cause::badValue, Parameter::deck);
  }
  for (const std::string bad : {"2", "7", "56"}) {
    checkProblem("cards=" + bad, Cause::badValue, Parameter::cards);
  }
  checkProblem("players=11kyu", Cause::badValue, Parameter::players);
  checkProblem("again=maybe", Cause::badValue, Parameter::again);
  checkProblem("peek=4", Cause::badValue, Parameter::peek);
  checkProblem("layout=heap", Cause::badValue, Parameter::layout);
  checkProblem("faces=deck", Cause::badValue, Parameter::faces);
  checkProblem("tries=3,1,1", Cause::doesNotFitSeats, Parameter::tries);
  checkProblem("time=30&again=yes,no", Cause::doesNotFitSeats, Parameter::again);
  checkProblem("first=3", Cause::doesNotFitSeats, Parameter::first);
  checkProblem("time=60&tries=2", Cause::needsSeveralSeats, Parameter::tries);
  checkProblem("players=human&again=no", Cause::needsSeveralSeats, Parameter::again);
  checkProblem("deck=kana&faces=letters", Cause::fixedByDeck, Parameter::faces);
  checkProblem("deck=kana&match=colour", Cause::needsPlayingCards, Parameter::match);
  checkProblem("daily=2026-12-25&peek=3", Cause::fixedByDaily, Parameter::peek);
  checkProblem("daily=2026-12-25&deck=kana", Cause::fixedByDaily, Parameter::deck);
  checkProblem("daily=2026-12-25&relaxed=2026-12-25", Cause::fixedByDaily, Parameter::relaxed);
  checkProblem("relaxed=2026-12-25&time=60", Cause::fixedByDaily, Parameter::time);
  checkProblem("relaxed=2026-02-30", Cause::badValue, Parameter::relaxed);
}

TEST_CASE("only two seats without a handicap can be solved") {
  for (const char* query : {"", "first=2&cards=6", "peek=3", "deck=kana"})
    CHECK(canSolve(setupOf(query)));
  for (const char* query :
       {"players=human", "players=easy,easy,easy", "tries=1,2", "again=no,yes"}) {
    CHECK(!canSolve(setupOf(query)));
  }
}

TEST_CASE("every size has a grid that fits a phone, with few empty places") {
  for (int cards = kFewestCards; cards <= kFullDeck; cards += 2) {
    CAPTURE(cards);
    const Setup setup = setupOf("cards=" + std::to_string(cards));
    const auto [columns, rows] = setup.grid();
    CHECK((rows <= columns && columns <= 9 && rows <= 6));
    CHECK(columns * rows >= cards);
    CHECK(columns * rows - cards <= (cards == 50 ? 4 : 2));  // 50 is too many for 8 × 6.

    const std::vector<Card> deck = orderedDeck(setup);
    CHECK(std::count(deck.begin(), deck.end(), Card{Suit::joker, 0}) == cards % 4);
    CHECK(deck[cards - cards % 4 - 1] == Card{Suit::clubs, cards / 4});
  }
}

TEST_CASE("the relaxed daily is untimed pictures, and its pairs lie apart from the timed one's") {
  const Request relaxed = parseQuery("relaxed=2026-12-25");
  CHECK(relaxed.setup == setupOf("players=human&faces=pictures"));
  CHECK(dealQueryOf(relaxed.setup, dealOf(relaxed, 1)) == "relaxed=2026-12-25");

  int shared = 0;
  for (int year = 2000; year < 3000; ++year) {
    const auto dealt = [&](const std::string& kind) {
      const Request request = parseQuery(kind + "=" + std::to_string(year) + "-12-25");
      return shuffledDeck(request.setup, *request.deal);
    };
    const std::vector<Card> one = dealt("daily");
    const std::vector<Card> other = dealt("relaxed");
    for (int place = 1; place < 24; ++place) {
      if (one[place] == one[0] && other[place] == other[0]) ++shared;
    }
  }
  CHECK((shared > 20 && shared < 70));  // By chance alone, 1,000 / 23.
}

TEST_CASE("a deck's game has 16 cards, unless the address or a shorter deck says otherwise") {
  CHECK(setupOf("deck=a").cards == 16);
  CHECK(setupOf("deck=a&mode=time-attack").cards == 16);
  CHECK(setupOf("deck=a&cards=54").faces == Faces::deck);
  CHECK(parseQuery("deck=a", 10).setup.cards == 10);
  CHECK(!parseQuery("deck=a", 10).shortened);
  CHECK(parseQuery("deck=a&cards=12", 10).setup.cards == 10);
  CHECK(parseQuery("deck=a&cards=12", 10).shortened);
  CHECK(parseQuery("deck=a", 2).problem == Problem{Cause::deckTooShort, Parameter::deck});
  CHECK(parseQuery("", 2).setup.cards == 54);
}

TEST_CASE("a draw keeps rows that share a side apart, and finds as many as any choice could") {
  Random random(2);
  for (int round = 0; round < 3000; ++round) {
    std::vector<Sides> deck(random.below(15));
    const int sides = 2 + random.below(14);
    const auto anySide = [&] { return static_cast<std::uint32_t>(random.below(sides)); };
    for (Sides& row : deck) row = {anySide(), anySide()};
    const int most = mostRowsOf(deck);
    REQUIRE(mostCardsOf(deck) == 2 * most);
    for (const int wanted : {most / 2, most}) {
      const Rows rows = drawRows(deck, wanted, round);
      REQUIRE(static_cast<int>(rows.size()) == wanted);
      requireApart(deck, rows);
    }
  }
}

TEST_CASE("a thousand rows with few answers give one row an answer") {
  std::vector<Sides> sums = deckWithoutClashes(kMostRows);
  for (Sides& row : sums) row.back = 5000 + row.front % 40;
  CHECK(mostCardsOf(sums) == 40);
  requireApart(sums, drawRows(sums, 20, 1));
}

TEST_CASE("the deal number decides the rows, for ever, and favours none") {
  CHECK(drawRows(deckWithoutClashes(kMostRows), 4, 2026) == Rows{435, 566, 736, 782});
  const std::vector<Sides> deck = deckWithoutClashes(40);
  std::map<int, int> times;
  for (int deal = 0; deal < 2000; ++deal) {
    for (const int row : drawRows(deck, 8, deal)) ++times[row];
  }
  REQUIRE(times.size() == 40);
  for (const auto& entry : times) CHECK(std::abs(entry.second - 400) < 70);
}
