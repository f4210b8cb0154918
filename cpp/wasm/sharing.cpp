// One person's game as a code: in a race, and handed in.
#include "wasm/plain.hpp"

namespace shinkei {

const char* nameOf(RaceError error) {
  switch (error) {
    case RaceError::none: break;
    case RaceError::cannotRace: return "cannot-race";
    case RaceError::tooLarge: return "too-large";
    case RaceError::newerVersion: return "newer-version";
    case RaceError::damaged: return "damaged";
    case RaceError::otherDeal: return "other-deal";
    case RaceError::illegal: return "illegal";
  }
  return "";
}

const char* nameOf(Measure measure) {
  switch (measure) {
    case Measure::pairs: return "pairs";
    case Measure::turns: return "turns";
    case Measure::time: return "time";
  }
  return "";
}

namespace {

Object fieldsOf(const Run& run) {
  return Object()
      .with("ms", run.time)
      .with("turns", run.turns)
      .with("pairs", run.pairs)
      .with("cleared", run.cleared);
}

val race(Session& session, const val& code) {
  if (!code.isString()) return failure(Refusal::badArgument);
  Race race;
  const RaceError error = session.race(textOf(code, kLongestReplayCode), race);
  if (error != RaceError::none) return failure(error);
  return Object()
      .with("rival", fieldsOf(race.rival).with("save", race.rivalSave).done())
      .with("own", fieldsOf(race.own).done())
      .with("outcome", race.verdict ? plain(race.verdict->outcome) : val::null())
      .with("decidedBy", race.verdict ? race.verdict->decidedBy : std::nullopt)
      .done();
}

}  // namespace

void bindSharing(const EngineClass& engine) {
  engine.function("replayCode", &ask<std::string, &Session::replayCode>)
      .function("race", &race)
      .function("handIn", &ask<std::string, &Session::handIn>);
}

}  // namespace shinkei
