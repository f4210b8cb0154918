#include "ai/position.hpp"

namespace shinkei {
namespace {

// Playing cards that match by number come in fours, but for the jokers. All else comes in twos.
bool hasFours(const Setup& setup) {
  return setup.faces == Faces::cards && setup.match == Match::rank;
}

Kind untouchedKindAt(const Table& table, int place) {
  return {hasFours(table.setup) && table.places[place].shown->suit != Suit::joker ? 4 : 2, 0};
}

// What a shown card makes of its group's kind.
Kind counting(Kind kind, const Place& card) {
  return card.state == CardState::matched ? Kind{kind.left - 1, kind.seen} : kind.revealed();
}

}  // namespace

DeckShape DeckShape::of(const Setup& setup) {
  if (!hasFours(setup)) return {0, setup.pairs()};
  return {setup.pairs() / 2, setup.pairs() % 2};
}

Kind Kind::at(const Table& table, int place) {
  const Group group = table.groupAt(place);
  Kind kind = untouchedKindAt(table, place);
  for (int other = 0; other < table.setup.cards; ++other) {
    const Place& card = table.places[other];
    if (card.shown && table.groupAt(other) == group) kind = counting(kind, card);
  }
  return kind;
}

Position Position::of(const Table& table) {
  // Group numbers can be large, so each group is known by the order in which it is met.
  struct Met {
    Group group;
    Kind untouched;
    Kind now;
  };
  std::array<Met, kMostPairs> met{};
  int groups = 0;
  for (int place = 0; place < table.setup.cards; ++place) {
    if (!table.places[place].shown) continue;
    const Group group = table.groupAt(place);
    int index = 0;
    while (index < groups && met[index].group != group) ++index;
    if (index == groups) {
      const Kind untouched = untouchedKindAt(table, place);
      met[groups++] = {group, untouched, untouched};
    }
    met[index].now = counting(met[index].now, table.places[place]);
  }

  Position position = unseen(DeckShape::of(table.setup));
  for (int index = 0; index < groups; ++index) {
    assert(met[index].now.left % 2 == 0 && met[index].now.unseen() >= 0);
    position = position.with(met[index].untouched, met[index].now);
  }
  return position;
}

}  // namespace shinkei
