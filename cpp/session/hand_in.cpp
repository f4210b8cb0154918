#include "session/hand_in.hpp"

#include <algorithm>

#include "session/code.hpp"
#include "session/moves.hpp"

namespace shinkei {
namespace {

constexpr int kHandInVersion = 1;
constexpr Millis kTenth = 100;

std::optional<std::vector<int>> readPicks(std::string_view digits) {
  std::vector<int> picks;
  while (const std::optional<int> place = code::takeDigit(digits)) picks.push_back(*place);
  return digits.empty() ? std::optional(picks) : std::nullopt;
}

}  // namespace

std::string writeHandIn(const Game& game) {
  std::string handIn(1, code::kDigits[kHandInVersion]);
  code::writeWait(handIn, game.sinceFirstPick() / kTenth);
  for (const int place : picksOf(game)) handIn += code::kDigits[place];
  return handIn;
}

Marked markHandIn(std::string_view handIn, const Setup& setup, const Deal& deal) {
  if (!canRace(setup, deal)) return {RaceError::cannotRace};
  if (handIn.size() > kLongestHandIn) return {RaceError::tooLarge};
  const int version = code::takeDigit(handIn).value_or(0);
  if (version > kHandInVersion) return {RaceError::newerVersion};
  const std::optional<Millis> tenths = code::takeWait(handIn);
  if (version != kHandInVersion || !tenths) return {RaceError::damaged};

  const std::vector<Card> deck = shuffledDeck(setup, deal.number, deal.rows);
  Game game(setup, deck);
  const Millis claimed = *tenths * kTenth;
  const bool isLate = setup.seconds > 0 && claimed > setup.seconds * kSecond;
  const std::optional<std::vector<int>> picks = readPicks(handIn);
  if (isLate || !picks || !replay(game, *picks) || !runOut(game)) return {RaceError::illegal};
  Run run = Run::of(game);
  run.time = std::max(run.time, claimed);
  return {RaceError::none, run, evidenceOf(game, deck)};
}

}  // namespace shinkei
