#include "session/race.hpp"

#include <algorithm>
#include <cassert>
#include <tuple>
#include <utility>

#include "rules/deck.hpp"
#include "rules/text.hpp"
#include "session/save.hpp"

namespace shinkei {
namespace {

// No punctuation, which chat apps take for the end of a link.
constexpr std::string_view kDigits =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr int kBase = kDigits.size();
constexpr int kHalf = kBase / 2;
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
  std::string identity = dealQueryOf(setup, {deal.number, Deal::Origin::numbered});
  for (const int row : deal.rows) text::addItem(identity, ',', text::digits(row));
  return hashOf(identity);
}

// The lowest digit, and then digits of half the base, whose upper half says that more follow. So
// anything under 1.9 s takes two.
void writeWait(std::string& code, Millis wait) {
  code += kDigits[wait % kBase];
  for (wait /= kBase; wait >= kHalf; wait /= kHalf) code += kDigits[kHalf + wait % kHalf];
  code += kDigits[wait];
}

std::optional<int> takeDigit(std::string_view& code) {
  const std::size_t digit = code.empty() ? std::string_view::npos : kDigits.find(code.front());
  if (digit == std::string_view::npos) return std::nullopt;
  code.remove_prefix(1);
  return digit;
}

std::optional<Millis> takeWait(std::string_view& code) {
  Millis wait = takeDigit(code).value_or(0);
  for (Millis unit = kBase; unit <= kLongestWait; unit *= kHalf) {
    const std::optional<int> digit = takeDigit(code);
    if (!digit) break;
    wait += unit * (*digit % kHalf);
    if (*digit < kHalf) return wait <= kLongestWait ? std::optional(wait) : std::nullopt;
  }
  return std::nullopt;
}

bool replayMoves(Game& game, std::string_view moves) {
  while (!moves.empty()) {
    const std::optional<Millis> wait = takeWait(moves);
    const std::optional<int> place = takeDigit(moves);
    if (!wait || !place) return false;
    const Move move = {game.now() + *wait, place == kTap ? std::nullopt : place};
    if (game.play(move) != Refusal::none) return false;
  }
  game.advance(game.setup().seconds * kSecond);  // What is not cleared runs out of time.
  game.takeEvents();
  return game.isOver();
}

Replay failure(RaceError error) { return {error, std::nullopt}; }

}  // namespace

Rival Rival::of(const Game& game) {
  Rival rival = {{}, game.sinceFirstPick()};
  Game replay = game.rewound();
  for (const Move& move : game.moves()) {
    const int before = replay.table().scores[0];
    replay.play(move);
    if (replay.table().scores[0] > before) rival.pairTimes.push_back(replay.sinceFirstPick());
  }
  return rival;
}

RivalView Rival::after(Millis elapsed) const {
  const auto hasCome = [&](Millis time) { return time <= elapsed; };
  return {static_cast<int>(std::count_if(pairTimes.begin(), pairTimes.end(), hasCome)),
          hasCome(end)};
}

std::optional<Millis> Rival::untilChange(Millis elapsed) const {
  const RivalView now = after(elapsed);
  if (now.over) return std::nullopt;
  return (now.pairs < static_cast<int>(pairTimes.size()) ? pairTimes[now.pairs] : end) - elapsed;
}

bool canRace(const Setup& setup, const Deal& deal) {
  return setup.seats() == 1 && !setup.hasComputer() && deal.origin != Deal::Origin::retry;
}

Outcome outcomeOfRace(const Game& own, const Game& rival) {
  const auto costsOf = [](const Game& game) {
    const int turns = game.setup().seconds > 0 ? 0 : game.turns();
    return std::tuple(-game.table().scores[0], turns, game.sinceFirstPick());
  };
  if (costsOf(own) == costsOf(rival)) return Outcome::drawn;
  return costsOf(own) < costsOf(rival) ? Outcome::won : Outcome::lost;
}

std::string sealedCode(std::string_view code) { return std::string(code).append(hashOf(code)); }

std::string writeReplayCode(const Game& game, const Deal& deal) {
  assert(game.isOver() && canRace(game.setup(), deal));
  std::string code = kCodeVersion + fingerprintOf(game.setup(), deal);
  Millis before = game.moves().front().at;
  for (const Move& move : game.moves()) {
    writeWait(code, move.at - std::exchange(before, move.at));
    code += kDigits[move.place.value_or(kTap)];
  }
  return sealedCode(code);
}

Replay readReplayCode(std::string_view code, const Setup& setup, const Deal& deal) {
  if (!canRace(setup, deal)) return failure(RaceError::cannotRace);
  if (code.size() > kLongestReplayCode) return failure(RaceError::tooLarge);
  if (code.size() <= 2 * kHashDigits) return failure(RaceError::damaged);
  const std::string_view content = code.substr(0, code.size() - kHashDigits);
  if (sealedCode(content) != code) return failure(RaceError::damaged);
  if (content.front() != kCodeVersion) return failure(RaceError::newerVersion);
  if (content.substr(1, kHashDigits) != fingerprintOf(setup, deal))
    return failure(RaceError::otherDeal);

  Game game(setup, shuffledDeck(setup, deal.number, deal.rows));
  if (!replayMoves(game, content.substr(1 + kHashDigits))) return failure(RaceError::illegal);
  return {RaceError::none, std::move(game)};
}

}  // namespace shinkei
