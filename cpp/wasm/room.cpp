// The room as a kind of series, and its log, which JavaScript holds as text and never looks into.
#include "series/room.hpp"

#include "series/room_log.hpp"
#include "session/query.hpp"
#include "wasm/series.hpp"

namespace shinkei {
namespace room {

// NOLINTBEGIN(misc-use-internal-linkage): `plain` finds these by their argument's namespace.
const char* nameOf(Entry::Kind kind) {
  switch (kind) {
    case Entry::Kind::pick: return "pick";
    case Entry::Kind::withdraw: return "withdraw";
    case Entry::Kind::handOver: return "hand-over";
  }
  return "";
}

const char* nameOf(Trail::Step step) {
  switch (step) {
    case Trail::Step::none: return "none";
    case Trail::Step::forward: return "forward";
    case Trail::Step::back: return "back";
  }
  return "";
}
// NOLINTEND(misc-use-internal-linkage)

namespace {

std::optional<Log> logOf(const val& text) {
  return text.isString() ? readLog(textOf(text, kLongestLog)) : std::nullopt;
}

Entry entryOf(int seat, const val& move) {
  for (const Entry::Kind kind : {Entry::Kind::withdraw, Entry::Kind::handOver}) {
    if (move.strictlyEquals(plain(kind))) return {seat, kind};
  }
  return {seat, Entry::Kind::pick, count(move)};
}

val logMove(Session& session, const val& text, const val& move) {
  std::optional<Log> log = logOf(text);
  if (!log) return failure(Refusal::badArgument);
  if (log->size() == kMostEntries) return failure(SaveError::tooLarge);
  log->push_back(entryOf(session.game().table().mover, move));
  const Refusal refusal = play(session, log->back());
  val answer = step(session, refusal);
  if (refusal == Refusal::none) answer.set("log", plain(written(*log)));
  return answer;
}

val playLogged(Session& session, const val& text) {
  const std::optional<Log> log = logOf(text);
  if (!log || log->empty()) return failure(Refusal::badArgument);
  return step(session, play(session, log->back()));
}

val replayLog(Session& session, const val& opening, const val& seats, const val& text) {
  const std::optional<int> length = lengthOf(seats, kMostSeats);
  const std::optional<Log> log = logOf(text);
  if (!opening.isString() || !length || !log) return failure(Refusal::badArgument);
  std::vector<bool> arePeople(*length);
  for (int seat = 0; seat < *length; ++seat) arePeople[seat] = !seats[seat].isNull();
  const SaveError error = replay(session, textOf(opening, kLongestSave), arePeople, *log);
  return error == SaveError::none ? val::object() : failure(error);
}

val waysOnIn(Session& session) { return plain(waysOn(session.game())); }

val givenUp(const val& text) { return plain(seatsGivenUp(logOf(text).value_or(Log()))); }

val beginningFor(const val& text, const val& seats) {
  const std::vector<int> own = countsOf(seats, kMostSeats).value_or(std::vector<int>());
  return plain(written(beginning(logOf(text).value_or(Log()), own)));
}

val trail(const val& text, const val& shown) {
  const Trail next = trailOf(logOf(text).value_or(Log()), logOf(shown).value_or(Log()));
  return Object().with("step", next.step).with("log", written(next.shown)).done();
}

val entryOfPast(const Played& game) {
  return Object()
      .with("query", game.setup ? plain(queryOf(*game.setup)) : val::null())
      .with("seats", game.seats)
      .with("winners", game.winners)
      .with("times", game.times)
      .done();
}

val next(const Series& series) {
  std::optional<Sitting> sitting = sittingIn(series);
  if (!sitting) return failure(Refusal::badArgument);
  for (int seat = 0; Sitter & sitter : sitting->sitters) {
    const bool hasOwnHelp = fieldOf(series.stored["seats"][seat++], "tries").isString();
    if (!hasOwnHelp) sitter.help = houseHelp(sitting->asked);
  }
  std::vector<val> past;
  for (const Played& game : pastOf(*sitting)) past.push_back(entryOfPast(game));
  val plan = plain(room::nextGame(*sitting));
  plan.set("past", plain(past));
  return plan;
}

val conclude(const Series& series, Session& session) {
  return sittingKind().conclude(series, session);
}

}  // namespace
}  // namespace room

SeriesKind roomKind() { return {"room", &room::next, &room::conclude}; }

void bindRoom(const EngineClass& engine) {
  engine.function("logMove", &room::logMove)
      .function("playLogged", &room::playLogged)
      .function("replayLog", &room::replayLog)
      .function("waysOn", &room::waysOnIn)
      .class_function("seatsGivenUp", &room::givenUp)
      .class_function("beginning", &room::beginningFor)
      .class_function("trail", &room::trail);
}

}  // namespace shinkei
