#include "ai/position.hpp"

#include "rules/deck.hpp"

namespace shinkei {
namespace {

using Kinds = std::array<Kind, kGroups>;

Kinds kindsAtStart(const Setup& setup) {
  Kinds kinds{};
  for (const Card card : orderedDeck(setup)) ++kinds[groupOf(card, setup.match)].left;
  return kinds;
}

Kinds kindsOn(const Table& table) {
  Kinds kinds = kindsAtStart(table.setup);
  for (int place = 0; place < table.setup.cards; ++place) {
    if (!table.places[place].shown) continue;
    Kind& kind = kinds[table.groupAt(place)];
    if (table.places[place].state == CardState::matched) {
      --kind.left;
    } else {
      ++kind.seen;
    }
  }
  return kinds;
}

}  // namespace

DeckShape DeckShape::of(const Setup& setup) {
  DeckShape shape;
  for (const Kind kind : kindsAtStart(setup)) {
    if (kind.left == 4) ++shape.fours;
    if (kind.left == 2) ++shape.twos;
  }
  return shape;
}

Kind Kind::at(const Table& table, int place) { return kindsOn(table)[table.groupAt(place)]; }

Position Position::of(const Table& table) {
  std::uint64_t counts = 0;
  for (const Kind kind : kindsOn(table)) counts += unit(kind);
  return Position(counts);
}

}  // namespace shinkei
