#include "series/records.hpp"

#include "support.hpp"

using namespace shinkei;

TEST_CASE("a best goes by time, or by turns where there is no clock") {
  CHECK(bestMarkOf({Outcome::cleared, true, false, 30'000, 20}) == 30'000);
  CHECK(bestMarkOf({Outcome::cleared, true, true, 30'000, 20}) == 20);
  CHECK(!bestMarkOf({Outcome::cleared, false, false, 1, 1}));
}

TEST_CASE("totals count each outcome, and of equal bests the earliest stands") {
  const Totals totals = totalsOf({{Outcome::cleared, true, false, 40'000, 15},
                                  {Outcome::timeUp, false, false, 60'000, 9},
                                  {Outcome::cleared, true, false, 30'000, 18},
                                  {Outcome::cleared, true, false, 30'000, 15},
                                  {Outcome::cleared, false, false, 1'000, 12},
                                  {std::nullopt, false, false, 0, 0},
                                  {Outcome::lost, false, false, 0, 0}});
  CHECK(totals.clears == 4);
  CHECK(totals.timeUps == 1);
  CHECK(totals.againstComputers == Meetings{0, 1, 0});
  CHECK(totals.fastest == 2);
  CHECK(totals.shortest == 0);
  CHECK(totals.trend == std::vector{0, 2, 3, 4, 6});
}

TEST_CASE("a trend is the latest twenty") {
  const std::vector<int> trend = totalsOf(std::vector<Result>(25, {Outcome::cleared})).trend;
  CHECK(trend.size() == 20);
  CHECK(trend.front() == 5);
}

TEST_CASE("a run lasts until a whole day is missed, and a day in the future adds nothing") {
  CHECK(runOf({}, 10) == RunOfDays{0, false});
  CHECK(runOf({9, 8, 6}, 10) == RunOfDays{2, false});
  CHECK(runOf({8, 10, 9, 9, 375}, 10) == RunOfDays{3, true});
  CHECK(runOf({7, 8}, 10) == RunOfDays{0, false});
}

TEST_CASE("a career counts games with others, and meetings with each person") {
  const Career career = careerOf(
      "a",
      {{{"a", 12}}, {{"b", 3}, {"a", 5}}, {{"a", 4}, {"", 9}, {"b", 4}}, {{"b", 1}, {"c", 2}}});
  CHECK(career.games == 3);
  CHECK(career.withOthers == Meetings{1, 1, 0});
  REQUIRE(career.against.size() == 1);
  CHECK(career.against[0].first == "b");
  CHECK(career.against[0].second == Meetings{1, 0, 1});
}
