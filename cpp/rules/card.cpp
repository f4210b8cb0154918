#include "rules/card.hpp"

#include <array>
#include <string_view>

namespace shinkei {
namespace {

constexpr int kRanks = 13;
constexpr std::string_view kSuitLetters = "SHDC";
constexpr std::array<const char*, 26> kPictures = {
    "apple",  "dog",    "car",    "star",   "banana", "cat",    "fish",     "tulip",  "grapes",
    "rabbit", "train",  "frog",   "cake",   "panda",  "rocket", "elephant", "carrot", "lion",
    "ball",   "turtle", "ribbon", "monkey", "ship",   "pig",    "umbrella", "penguin"};

bool isRed(Card card) { return card.suit == Suit::hearts || card.suit == Suit::diamonds; }

char digit(int value) { return static_cast<char>('0' + value); }

}  // namespace

Group groupOf(Card card, Match match) {
  return match == Match::colour && isRed(card) ? card.rank + kRanks : card.rank;
}

std::string faceOf(Card card) {
  switch (card.suit) {
    case Suit::joker: return "JOKER";
    case Suit::letter: return {static_cast<char>('A' + card.rank - 1)};
    case Suit::picture: return kPictures[card.rank - 1];
    default:
      return {kSuitLetters[static_cast<int>(card.suit)], digit(card.rank / 10),
              digit(card.rank % 10)};
  }
}

}  // namespace shinkei
