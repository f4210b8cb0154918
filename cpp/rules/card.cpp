#include "rules/card.hpp"

#include <array>

#include "rules/text.hpp"

namespace shinkei {
namespace {

constexpr int kRanks = 13;
constexpr std::array<const char*, 26> kPictures = {
    "apple",  "dog",    "car",    "star",   "banana", "cat",    "fish",     "tulip",  "grapes",
    "rabbit", "train",  "frog",   "cake",   "panda",  "rocket", "elephant", "carrot", "lion",
    "ball",   "turtle", "ribbon", "monkey", "ship",   "pig",    "umbrella", "penguin"};

bool isRed(Card card) { return card.suit == Suit::hearts || card.suit == Suit::diamonds; }

char initialOf(Suit suit) { return static_cast<char>(*nameOf(suit) - 'a' + 'A'); }

char digit(int value) { return static_cast<char>('0' + value); }

}  // namespace

Group groupOf(Card card, Match match) {
  return match == Match::colour && isRed(card) ? card.rank + kRanks : card.rank;
}

const char* nameOf(Suit suit) {
  switch (suit) {
    case Suit::spades: return "spades";
    case Suit::hearts: return "hearts";
    case Suit::diamonds: return "diamonds";
    case Suit::clubs: return "clubs";
    case Suit::joker: return "joker";
    case Suit::letter: return "letter";
    case Suit::picture: return "picture";
    case Suit::front: return "front";
    case Suit::back: return "back";
  }
  return "";
}

std::string faceOf(Card card) {
  switch (card.suit) {
    case Suit::joker: return "JOKER";
    case Suit::letter: return {static_cast<char>('A' + card.rank - 1)};
    case Suit::picture: return kPictures[card.rank - 1];
    case Suit::front:
    case Suit::back:
      return std::string(nameOf(card.suit)).append("-").append(text::digits(card.rank));
    default: return {initialOf(card.suit), digit(card.rank / 10), digit(card.rank % 10)};
  }
}

}  // namespace shinkei
