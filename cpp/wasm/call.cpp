// Games on a video call, as a kind of series.
#include "series/call.hpp"

#include "wasm/series.hpp"

namespace shinkei {
namespace {

std::optional<call::Call> callIn(const Series& series) {
  const Request request = parseQuery(textIn(series.asked("query"), kLongestQuery));
  if (request.problem || !request.deal) return std::nullopt;
  return call::withCardsOf(request.setup, *request.deal);
}

int gameNumberIn(const val& number) {
  return static_cast<int>(wholeNumber(number, call::kMostGames).value_or(0));
}

int nextGameOf(const Series& series) {
  std::vector<int> finished(series.games.size());
  for (std::size_t game = 0; game < finished.size(); ++game) {
    finished[game] = gameNumberIn(series.stored["games"][game]["number"]);
  }
  return call::nextGame(std::max(1, gameNumberIn(series.asked("joinedAt"))), finished);
}

val nextOfCall(const Series& series) {
  const std::optional<call::Call> call = callIn(series);
  if (!call) return failure(Refusal::badArgument);
  const int number = nextGameOf(series);
  return Object().with("query", call::queryOfGame(*call, number)).with("number", number).done();
}

// Nobody referees it, and its taps can be taken back, so it is not one for the records.
val concludeCall(const Series& series, Session& session) {
  if (!session.game().isOver()) return val::null();
  return concluded(series, session, false).with("number", nextGameOf(series)).done();
}

val callPicture(Session& session) {
  return plain(faceOf(call::pictureOf(session.game(), session.deal())));
}

val callMoves(Session& session) { return plain(writeReplayCode(session.game(), session.deal())); }

val takeBack(Session& session) {
  return step(session, call::takeBack(session) ? Refusal::none : Refusal::badArgument);
}

val catchUp(Session& session, const val& code) {
  const RaceError error = call::catchUp(session, textIn(code, kLongestReplayCode));
  return step(session, error == RaceError::none ? Refusal::none : Refusal::badArgument);
}

}  // namespace

SeriesKind callKind() { return {"call", &nextOfCall, &concludeCall}; }

void bindCall(const EngineClass& engine) {
  engine.function("callPicture", &callPicture)
      .function("callMoves", &callMoves)
      .function("takeBack", &takeBack)
      .function("catchUp", &catchUp);
}

}  // namespace shinkei
