#include "ai/master.hpp"

#include <vector>

#include "ai/memory.hpp"
#include "ai/outlook.hpp"

namespace shinkei {
namespace {

std::vector<int> seenPlaces(const Table& table) {
  return table.faceDownWhere([&](int place) { return table.places[place].shown.has_value(); });
}

int firstCard(const Table& table, const Solver& solver, Random& dice) {
  const double best = resultOfBestPlay(solver, table);
  for (const int place : seenPlaces(table)) {
    if (table.seenPartnersOf(place).empty()) continue;
    if (resultOfPair(solver, table, place) + kRounding >= best) return place;
  }
  return dice.oneOf(table.unseen());
}

int secondCard(const Table& table, const Solver& solver, Random& dice) {
  const std::vector<int> partners = table.seenPartnersOf(*table.first);
  // It starts with a seen card only to take a pair, and another seen card would be a pass.
  if (table.places[*table.first].timesShown > 1) {
    return partners.empty() ? dice.oneOf(table.unseen()) : partners.front();
  }
  const SecondCardResults results = secondCardResults(solver, table);
  if (results.match + kRounding >= results.best()) return partners.front();
  if (results.explore + kRounding >= results.stall) return dice.oneOf(table.unseen());
  return dice.oneOf(table.faceDownWhere([&](int place) {
    return table.places[place].shown && table.groupAt(place) != table.groupAt(*table.first);
  }));
}

}  // namespace

int pickToWin(const Table& table, const Solver& solver, const Random& mind) {
  Random dice = diceFor(table, mind);
  return table.first ? secondCard(table, solver, dice) : firstCard(table, solver, dice);
}

int pickForPar(const Table& table, const Random& mind) {
  const std::vector<int> unseen = table.unseen();
  // par.cpp says why known pairs wait until every card has been seen.
  if (!table.first && !unseen.empty()) return diceFor(table, mind).oneOf(unseen);
  return pickFromMemory(table, kPerfectMemory, mind);
}

}  // namespace shinkei
