#include "session/replay_code.hpp"

#include <cassert>
#include <utility>

#include "rules/deck.hpp"
#include "rules/text.hpp"
#include "session/code.hpp"
#include "session/moves.hpp"

namespace shinkei {
namespace {

using code::kBase;
using code::kDigits;

constexpr char kCodeVersion = '1';
constexpr int kTap = kFullDeck;  // In the place of a card: a dismissal.
constexpr std::size_t kHashDigits = 4;

std::string hashOf(std::string_view content) {
  std::string digits;
  for (std::uint32_t hash = text::hash(content); digits.size() < kHashDigits; hash /= kBase) {
    digits += kDigits[hash % kBase];
  }
  return digits;
}

std::string fingerprintOf(const Setup& setup, const Deal& deal) {
  std::string identity = dealQueryOf(withoutDisplay(setup), {deal.number, Deal::Origin::numbered});
  for (const int row : deal.rows) text::addItem(identity, ',', text::digits(row));
  return hashOf(identity);
}

std::optional<Timeline> readSteps(std::string_view digits) {
  Timeline steps;
  while (!digits.empty()) {
    const std::optional<Millis> wait = code::takeWait(digits);
    const std::optional<int> place = code::takeDigit(digits);
    if (!wait || !place) return std::nullopt;
    steps.push_back({*wait, place == kTap ? std::nullopt : place});
  }
  return steps;
}

Replay failure(RaceError error) { return {error, std::nullopt}; }

}  // namespace

std::string sealedCode(std::string_view code) { return std::string(code).append(hashOf(code)); }

std::string writeReplayCode(const Game& game, const Deal& deal) {
  Timeline steps = stepsOf(game);
  if (!steps.empty()) steps.front().wait = 0;  // Time counts from the first move.
  std::string code = kCodeVersion + fingerprintOf(game.setup(), deal);
  for (const TimedMove& step : steps) {
    assert(!step.withdraws);
    code::writeWait(code, step.wait);
    code += kDigits[step.place.value_or(kTap)];
  }
  return sealedCode(code);
}

Replay replayOf(std::string_view code, const Setup& setup, const Deal& deal) {
  if (code.size() > kLongestReplayCode) return failure(RaceError::tooLarge);
  if (code.size() <= 2 * kHashDigits) return failure(RaceError::damaged);
  const std::string_view content = code.substr(0, code.size() - kHashDigits);
  if (sealedCode(content) != code) return failure(RaceError::damaged);
  if (content.front() != kCodeVersion) return failure(RaceError::newerVersion);
  if (content.substr(1, kHashDigits) != fingerprintOf(setup, deal)) {
    return failure(RaceError::otherDeal);
  }

  Game game(setup, shuffledDeck(setup, deal.number, deal.rows));
  const std::optional<Timeline> steps = readSteps(content.substr(1 + kHashDigits));
  if (!steps || !replay(game, *steps)) return failure(RaceError::illegal);
  return {RaceError::none, std::move(game)};
}

}  // namespace shinkei
