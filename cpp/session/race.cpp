#include "session/race.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "rules/deck.hpp"
#include "rules/text.hpp"
#include "session/code.hpp"
#include "session/save.hpp"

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

bool replayMoves(Game& game, std::string_view moves) {
  while (!moves.empty()) {
    const std::optional<Millis> wait = code::takeWait(moves);
    const std::optional<int> place = code::takeDigit(moves);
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

Run Run::of(const Game& game) {
  return {game.table().scores[0], game.turns(), game.sinceFirstPick(),
          game.phase() == Phase::finished};
}

RaceVerdict judgeRace(const Game& own, const Game& rival) {
  const auto by = [](Measure measure, bool isAhead) {
    return RaceVerdict{isAhead ? Outcome::won : Outcome::lost, measure};
  };
  const Run one = Run::of(own);
  const Run other = Run::of(rival);
  const bool turnsCount = own.setup().seconds == 0 || own.setup().faceUp;
  if (one.pairs != other.pairs) return by(Measure::pairs, one.pairs > other.pairs);
  if (turnsCount && one.turns != other.turns) return by(Measure::turns, one.turns < other.turns);
  if (one.time != other.time) return by(Measure::time, one.time < other.time);
  return {Outcome::drawn, std::nullopt};
}

std::string sealedCode(std::string_view code) { return std::string(code).append(hashOf(code)); }

std::string writeReplayCode(const Game& game, const Deal& deal) {
  assert(game.isOver() && canRace(game.setup(), deal));
  std::string code = kCodeVersion + fingerprintOf(game.setup(), deal);
  Millis before = game.moves().front().at;
  for (const Move& move : game.moves()) {
    code::writeWait(code, move.at - std::exchange(before, move.at));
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
