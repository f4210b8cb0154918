#include "rules/rounds.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>
#include <utility>

namespace shinkei {
namespace {

constexpr int kFewestPairs = kFewestCards / 2;

std::size_t dividedUp(std::size_t amount, std::size_t parts) {
  return (amount + parts - 1) / parts;
}

// Moves rows into the round until it has that size, and returns the rest.
Rows fillRound(Rows& round, std::size_t size, const Rows& rows, const std::vector<Sides>& deck) {
  Rows rest;
  for (const int row : rows) {
    const auto sharesASide = [&, one = deck[row - 1]](int taken) {
      const Sides other = deck[taken - 1];
      return one.front == other.front || one.front == other.back || one.back == other.front ||
             one.back == other.back;
    };
    const bool fits = round.size() < size && std::none_of(round.begin(), round.end(), sharesASide);
    (fits ? round : rest).push_back(row);
  }
  return rest;
}

}  // namespace

bool canShareOut(const std::vector<Sides>& deck, const Rows& rows, int mostPairs) {
  const auto exists = [&](int row) { return row >= 1 && row <= std::ssize(deck); };
  return mostPairs >= kFewestPairs && mostPairs <= kFullDeck / 2 &&
         std::all_of(rows.begin(), rows.end(), exists);
}

std::vector<Rows> roundsOf(const std::vector<Sides>& deck, Rows rows, int mostPairs) {
  assert(canShareOut(deck, rows, mostPairs));
  Rows company = rows;
  company.resize(rows.size() + deck.size());
  std::iota(company.end() - std::ssize(deck), company.end(), 1);

  std::vector<Rows> rounds;
  while (!rows.empty()) {
    Rows round;
    rows = fillRound(round, dividedUp(rows.size(), dividedUp(rows.size(), mostPairs)), rows, deck);
    if (round.size() < kFewestPairs) fillRound(round, kFewestPairs, company, deck);
    if (round.size() >= kFewestPairs) rounds.push_back(std::move(round));
  }
  return rounds;
}

}  // namespace shinkei
