// A room's log, which JavaScript holds as text and never looks into.
#include "series/room_log.hpp"
#include "wasm/plain.hpp"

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

}  // namespace
}  // namespace room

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
