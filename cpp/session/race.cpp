#include "session/race.hpp"

#include <algorithm>

#include "session/moves.hpp"

namespace shinkei {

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

Replay readReplayCode(std::string_view code, const Setup& setup, const Deal& deal) {
  if (!canRace(setup, deal)) return {RaceError::cannotRace, std::nullopt};
  Replay replay = replayOf(code, setup, deal);
  if (replay.game && !runOut(*replay.game)) return {RaceError::illegal, std::nullopt};
  return replay;
}

}  // namespace shinkei
