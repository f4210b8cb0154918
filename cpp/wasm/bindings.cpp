// The engine as JavaScript sees it, and here the game in play. web/engine/ gives the types.
#include "wasm/plain.hpp"

namespace shinkei {
namespace {

val flip(Session& session, const val& place) { return step(session, session.flip(count(place))); }

val dismiss(Session& session) { return step(session, session.dismiss()); }

val advance(Session& session, const val& milliseconds) {
  return step(session, session.advance(count(milliseconds)));
}

val fastForward(Session& session) {
  session.fastForward();
  return step(session);
}

val useBigScreen(Session& session, const val& isBig) {
  if (!isBig.isTrue() && !isBig.isFalse()) return failure(Refusal::badArgument);
  session.useBigScreen(isBig.isTrue());
  return step(session);
}

val think(Session& session) { return plain(session.think()); }
val view(Session& session) { return plain(session.view()); }
val save(Session& session) { return plain(session.save()); }

val load(Session& session, const val& line) {
  if (!line.isString()) return failure(Refusal::badArgument);
  const SaveError error = session.load(textOf(line, kLongestSave));
  return error == SaveError::none ? val::object() : failure(error);
}

val inspect(const val& line) {
  if (!line.isString()) return failure(Refusal::badArgument);
  const LoadedSave loaded = readSave(textOf(line, kLongestSave));
  return loaded.game ? plain(viewOf(*loaded.game, loaded.deal)) : failure(loaded.error);
}

}  // namespace

EMSCRIPTEN_BINDINGS(shinkei) {
  const EngineClass engine("Engine");
  engine.constructor<>()
      .function("flip", &flip)
      .function("dismiss", &dismiss)
      .function("advance", &advance)
      .function("fastForward", &fastForward)
      .function("useBigScreen", &useBigScreen)
      .function("think", &think)
      .function("view", &view)
      .function("save", &save)
      .function("load", &load)
      .class_function("inspect", &inspect);
  bindSetup(engine);
  bindSharing(engine);
  bindClassWork(engine);
  bindRoom(engine);
  bindCall(engine);
  bindPuzzles(engine);
  bindDojo(engine);
  bindReview(engine);
  bindRanks(engine);
  bindSeries(engine);
  bindRecords(engine);
  bindStudy(engine);
}

}  // namespace shinkei
