#include "rules/deck.hpp"

#include <cassert>

#include "rules/random.hpp"

namespace shinkei {
namespace {

// Card `index` of the deck before it is shuffled.
Card cardAt(int index, const Setup& setup, const Rows& rows) {
  const int pair = index / 2;
  switch (setup.faces) {
    case Faces::letters: return {Suit::letter, pair + 1};
    case Faces::pictures: return {Suit::picture, pair + 1};
    case Faces::deck:
      return {index % 2 == 0 ? Suit::front : Suit::back, rows.empty() ? pair + 1 : rows[pair]};
    case Faces::cards: break;
  }
  const bool isLeftOver = index / 4 == setup.cards / 4;
  return isLeftOver ? Card{Suit::joker, 0} : Card{static_cast<Suit>(index % 4), index / 4 + 1};
}

}  // namespace

std::vector<Card> orderedDeck(const Setup& setup, const Rows& rows) {
  assert(rows.empty() || static_cast<int>(rows.size()) == setup.pairs());
  std::vector<Card> deck(setup.cards);
  for (int index = 0; index < setup.cards; ++index) deck[index] = cardAt(index, setup, rows);
  return deck;
}

std::vector<Card> shuffledDeck(const Setup& setup, std::uint32_t deal, const Rows& rows) {
  std::vector<Card> deck = orderedDeck(setup, rows);
  Random(deal).shuffle(deck);
  return deck;
}

std::vector<Askew> askewOf(const Setup& setup, std::uint32_t deal) {
  std::vector<Askew> places(setup.layout == Layout::scattered ? setup.cards : 0);
  Random random = Random(deal).fork(kAskewStream);
  const auto draw = [&] { return random.below(201) - 100; };
  for (Askew& place : places) place = {draw(), draw(), draw()};
  return places;
}

}  // namespace shinkei
