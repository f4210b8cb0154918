#include "series/class_work.hpp"

#include <algorithm>
#include <utility>

#include "session/hand_in.hpp"
#include "support.hpp"

using namespace shinkei;

namespace {

// The rows of a front and of a back.
using Mistakes = std::vector<std::pair<int, int>>;

Paper paperOf(std::vector<std::vector<Rows>> editions, int count = 5) {
  return {"players=human&deck=kana&faceup=yes", 1, count, std::move(editions)};
}

std::string playRound(const Paper& paper, std::uint32_t deal, const Rows& rows, Mistakes pairs) {
  const Dealt dealt = dealRows(paper.query, deal, rows);
  const std::vector<Card> deck = shuffledDeck(dealt.request.setup, deal, dealt.deal.rows);
  Game game(dealt.request.setup, deck);
  const auto placeOf = [&](int row, Suit side) {
    const auto isIt = [&](Card card) { return card.rank == row && card.suit == side; };
    return static_cast<int>(std::find_if(deck.begin(), deck.end(), isIt) - deck.begin());
  };
  std::erase_if(pairs,
                [&](auto pair) { return !std::count(rows.begin(), rows.end(), pair.first); });
  for (const int row : rows) pairs.emplace_back(row, row);
  for (const auto& [front, back] : pairs) {
    pickAll(game, {placeOf(front, Suit::front), placeOf(back, Suit::back)});
  }
  return writeHandIn(game);
}

Attempt play(const Paper& paper, const Mistakes& mistakes = {}) {
  Attempt attempt = beginAttempt(paper, 4'000'000'007);
  while (const std::optional<NextRound> next = nextRoundOf(paper, attempt)) {
    attempt.rounds.push_back(playRound(paper, next->deal, next->rows, mistakes));
  }
  return attempt;
}

Mark scored(int right, int misses = 0, Millis time = 0) { return {right, misses, time, {}}; }
Mark missing(std::vector<MissedWord> missed) { return {0, 0, 0, std::move(missed)}; }

}  // namespace

TEST_CASE("an attempt goes through its rounds once, each with a deal of its own") {
  const Paper paper = paperOf({{{1, 2, 3}, {4, 5}}});
  CHECK(beginAttempt(paper, 4'000'000'007).deal == 7);
  CHECK(nextRoundOf(paper, {7, {}}) == NextRound{7, {1, 2, 3}});
  CHECK(nextRoundOf(paper, {7, {"played"}}) == NextRound{8, {4, 5}});
  CHECK(!nextRoundOf(paper, {7, {"played", "played"}}));
}

TEST_CASE("a round counts only in its own place") {
  const Paper paper = paperOf({{{1, 2, 3}, {4, 5}}});
  Attempt attempt = {7, {}};
  CHECK(!addRound(paper, attempt, 8, "early"));
  CHECK(addRound(paper, attempt, 7, "first"));
  CHECK(!addRound(paper, attempt, 7, "again"));
  CHECK(addRound(paper, attempt, 8, "second"));
  CHECK(!addRound(paper, attempt, 9, "spare"));
  CHECK(attempt.rounds == std::vector<std::string>{"first", "second"});
}

TEST_CASE("a mark counts the words with no miss, over every round") {
  const Paper paper = paperOf({{{1, 2, 3}, {4, 5}}});
  CHECK(markOf(paper, play(paper))->right == 5);

  const Mark mark = *markOf(paper, play(paper, {{1, 2}, {1, 2}, {5, 4}}));
  CHECK(mark.right == 1);
  CHECK(mark.misses == 3);
  CHECK(mark.time > 0);
  CHECK(mark.missed == std::vector<MissedWord>{{1, {2}}, {2, {1}}, {4, {5}}, {5, {4}}});
}

TEST_CASE("a row that only keeps another company is not marked") {
  const Paper paper = paperOf({{{1, 2}, {3, 9}}}, 3);
  const Mark mark = *markOf(paper, play(paper, {{3, 9}}));
  CHECK(mark.right == 2);
  CHECK(mark.missed == std::vector<MissedWord>{{3, {9}}});
}

TEST_CASE("moves that do not play the paper out get no mark") {
  const Paper paper = paperOf({{{1, 2, 3, 4, 5}, {6, 7, 8, 9, 10}}}, 10);
  Attempt attempt = play(paper);
  SUBCASE("another deal") { ++attempt.deal; }
  SUBCASE("a round left out") { attempt.rounds.pop_back(); }
  SUBCASE("a round cut short") { attempt.rounds.back().pop_back(); }
  SUBCASE("a round too many") { attempt.rounds.push_back(attempt.rounds.back()); }
  SUBCASE("an edition to come") { attempt.deal += kDealsAnEdition; }
  CHECK(!markOf(paper, attempt));
}

TEST_CASE("an attempt is marked by the edition that it was played on") {
  const std::vector<Rows> before = {{1, 3, 4}, {2, 5}};
  const std::vector<Rows> after = {{1, 2, 3}, {4, 5}};
  const Paper mended = paperOf({before, after});
  const Attempt early = play(paperOf({before}), {{1, 3}});
  const Attempt late = play(mended, {{1, 3}});
  for (const Attempt& attempt : {early, late}) {
    CHECK(markOf(mended, attempt)->missed == std::vector<MissedWord>{{1, {3}}, {3, {1}}});
  }
  const Paper fromTheNewLink = paperOf({{}, after});
  CHECK(!markOf(fromTheNewLink, early));
  CHECK(markOf(fromTheNewLink, late));
}

TEST_CASE("best means most words, then fewest misses, then least time") {
  CHECK(scored(9, 5, 900).beats(scored(8, 1, 100)));
  CHECK(scored(9, 1, 900).beats(scored(9, 2, 100)));
  CHECK(scored(9, 1, 100).beats(scored(9, 1, 900)));
  CHECK(!scored(9).beats(scored(9)));
}

TEST_CASE("a pupil on two devices has one first attempt, one best, and all her tries") {
  const MarkedEntry atHome = {200, 5, {scored(7), scored(10)}};
  const MarkedEntry atSchool = {100, 1, {scored(4)}};
  CHECK(resultOf({atHome}) == PupilResult{0, 1, 5});
  CHECK(resultOf({atHome, atSchool}) == PupilResult{2, 1, 6});
  CHECK(resultOf({atSchool, {}, atHome}) == PupilResult{0, 2, 6});
  CHECK(!resultOf({}));
  CHECK(!resultOf({MarkedEntry{}}));
}

TEST_CASE("a pupil counts once for a hard word, and once for what she mistook it for") {
  const std::vector<HardWord> hard = hardWordsOf({missing({{1, {2, 2, 2, 3}}, {2, {1}}, {3, {1}}}),
                                                  missing({{1, {3}}, {3, {1}}}), missing({})});
  CHECK(hard == std::vector<HardWord>{{1, 2, {3, 2}}, {3, 2, {1}}, {2, 1, {1}}});
}

TEST_CASE("the podium has three places at most, and never the last pupil") {
  CHECK(podiumOf({}).empty());
  CHECK(podiumOf({scored(5)}).empty());
  CHECK(podiumOf({scored(5), scored(9)}) == std::vector{1});
  CHECK(podiumOf({scored(5), scored(9), scored(1), scored(9), scored(7)}) == std::vector{1, 3, 4});
}
