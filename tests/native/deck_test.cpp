#include <array>
#include <cmath>
#include <map>
#include <set>

#include "support.hpp"

using namespace shinkei;

namespace {

std::multiset<std::string> facesOf(const std::string& query) {
  std::multiset<std::string> faces;
  for (const Card card : shuffledDeck(setupOf(query), 7)) faces.insert(faceOf(card));
  return faces;
}

}  // namespace

TEST_CASE("the duel's deck is four suits of 1 to 13 and two jokers") {
  std::multiset<std::string> expected = {"JOKER", "JOKER"};
  for (const std::string suit : {"S", "H", "D", "C"}) {
    for (int rank = 1; rank <= 13; ++rank) {
      expected.insert(suit + (rank < 10 ? "0" : "") + std::to_string(rank));
    }
  }
  CHECK(facesOf("") == expected);
}

TEST_CASE("time attack's deck is A to L twice") {
  std::string letters;
  for (const std::string& face : facesOf("mode=time-attack")) letters += face;
  CHECK(letters == "AABBCCDDEEFFGGHHIIJJKKLL");
}

TEST_CASE("a smaller deck keeps all four suits of the lowest numbers") {
  CHECK(facesOf("cards=12") == std::multiset<std::string>{"S01", "H01", "D01", "C01", "S02", "H02",
                                                          "D02", "C02", "S03", "H03", "D03",
                                                          "C03"});
  CHECK(facesOf("cards=52").count("JOKER") == 0);
}

TEST_CASE("the largest picture deck has 26 different pictures") {
  const std::multiset<std::string> faces = facesOf("faces=pictures&cards=52");
  for (const std::string& face : faces) CHECK(faces.count(face) == 2);
}

TEST_CASE("each size has its grid") {
  const std::map<std::string, Grid> grids = {{"cards=12", {4, 3}},         {"cards=24", {6, 4}},
                                             {"mode=time-attack", {8, 3}}, {"cards=36", {9, 4}},
                                             {"cards=52", {9, 6}},         {"", {9, 6}}};
  for (const auto& entry : grids) CHECK(setupOf(entry.first).grid() == entry.second);
}

TEST_CASE("over 100,000 consecutive deals, card by position passes a chi-square test") {
  constexpr int kDeals = 100'000;
  constexpr int kCards = 52;  // Without the jokers, every card is different.
  const Setup setup = setupOf("cards=52");
  std::array<std::array<int, kCards>, kCards> counts{};
  for (int deal = 0; deal < kDeals; ++deal) {
    const std::vector<Card> deck = shuffledDeck(setup, deal);
    for (int place = 0; place < kCards; ++place) {
      ++counts[place][(deck[place].rank - 1) * 4 + static_cast<int>(deck[place].suit)];
    }
  }
  const double expected = 1.0 * kDeals / kCards;
  double sum = 0;
  for (const auto& row : counts) {
    for (const int count : row) sum += (count - expected) * (count - expected) / expected;
  }
  // For permutations, the sum times (n - 1) / n follows chi-square with (n - 1)² degrees of
  // freedom.
  constexpr double kFreedom = (kCards - 1) * (kCards - 1);
  CHECK(std::abs(sum * (kCards - 1) / kCards - kFreedom) < 3.3 * std::sqrt(2 * kFreedom));
}
