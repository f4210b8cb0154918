// Prints the first player's result, par and the first player's expected lead for a deck of FOURS
// groups of four and TWOS of two.
#include <cstdio>
#include <optional>

#include "ai/par.hpp"
#include "ai/solver.hpp"
#include "rules/text.hpp"

using namespace shinkei;

namespace {

std::optional<DeckShape> deckFrom(const char* fours, const char* twos) {
  const auto foursCount = text::number(fours, kFullDeck);
  const auto twosCount = text::number(twos, kFullDeck);
  if (!foursCount || !twosCount) return std::nullopt;
  const DeckShape deck = {static_cast<int>(*foursCount), static_cast<int>(*twosCount)};
  if (deck.pairs() == 0 || 2 * deck.pairs() > kFullDeck) return std::nullopt;
  return deck;
}

}  // namespace

int main(int argc, char** argv) {
  const std::optional<DeckShape> deck = argc == 3 ? deckFrom(argv[1], argv[2]) : std::nullopt;
  if (!deck) {
    std::fputs(
        "usage: npm run solve -- FOURS TWOS\n"
        "How many numbers have four cards and how many have two: 2 to 54 cards in all.\n"
        "The 54 playing cards are 13 1.\n",
        stderr);
    return 2;
  }
  Solver solver;
  solver.solve(*deck);
  std::printf("first player's result %.6f\n", solver.result(Position::unseen(*deck), 0));
  std::printf("par %.6f\n", par(*deck));
  std::printf("first player's expected lead %.6f\n", solver.lead(Position::unseen(*deck)));
}
