#include "ai/memory.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <vector>

namespace shinkei {
namespace {

bool remembers(const Table& table, int place, const Memory& memory, const Random& mind) {
  const Place& card = table.places[place];
  if (!card.shown) return false;
  Random showing = mind.fork(1).fork(card.shownAt);
  return table.picks - card.shownAt <= memory.span(card.timesShown, showing);
}

// A remembered card that completes a pair with the card that is up or, if none is, with another.
std::optional<int> rememberedMatch(const Table& table, const std::vector<int>& remembered) {
  const std::vector<int> candidates = table.first ? std::vector<int>{*table.first} : remembered;
  for (const int one : candidates) {
    for (const int other : remembered) {
      if (one != other && table.groupAt(one) == table.groupAt(other)) return other;
    }
  }
  return std::nullopt;
}

std::vector<int> neighboursOf(const Table& table, int place) {
  const int columns = table.setup.grid().columns;
  return table.faceDownWhere([&](int other) {
    const int rowsApart = std::abs(other / columns - place / columns);
    const int columnsApart = std::abs(other % columns - place % columns);
    return rowsApart + columnsApart == 1;
  });
}

}  // namespace

int pickFromMemory(const Table& table, const Memory& memory, const Random& mind) {
  const auto isRemembered = [&](int place) { return remembers(table, place, memory, mind); };
  Random dice = diceFor(table, mind);
  return pickRemembering(table, table.faceDownWhere(isRemembered), memory.mixUpPercent, dice);
}

int pickRemembering(const Table& table, const std::vector<int>& remembered, int mixUpPercent,
                    Random& dice) {
  if (const std::optional<int> match = rememberedMatch(table, remembered)) {
    const std::vector<int> neighbours = neighboursOf(table, *match);
    const bool mixesUp = !neighbours.empty() && dice.below(100) < mixUpPercent;
    return mixesUp ? dice.oneOf(neighbours) : *match;
  }
  // Every card has a partner, so with no match remembered some card is not.
  return dice.oneOf(table.faceDownWhere([&](int place) {
    return std::find(remembered.begin(), remembered.end(), place) == remembered.end();
  }));
}

}  // namespace shinkei
