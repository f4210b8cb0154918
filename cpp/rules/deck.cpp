#include "rules/deck.hpp"

#include "rules/random.hpp"

namespace shinkei {

std::vector<Card> orderedDeck(const Setup& setup) {
  std::vector<Card> deck(setup.cards);  // Jokers, where nothing below takes their place.
  if (setup.faces == Faces::cards) {
    const int suited = setup.cards - setup.cards % 4;
    for (int i = 0; i < suited; ++i) deck[i] = {static_cast<Suit>(i % 4), i / 4 + 1};
  } else {
    const Suit suit = setup.faces == Faces::letters ? Suit::letter : Suit::picture;
    for (int i = 0; i < setup.cards; ++i) deck[i] = {suit, i / 2 + 1};
  }
  return deck;
}

std::vector<Card> shuffledDeck(const Setup& setup, std::uint32_t deal) {
  std::vector<Card> deck = orderedDeck(setup);
  Random(deal).shuffle(deck);
  return deck;
}

}  // namespace shinkei
