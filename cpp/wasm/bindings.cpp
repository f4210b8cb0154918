// The engine as JavaScript sees it; web/engine.d.ts gives the types.
#include <optional>
#include <string>
#include <vector>

#include "rules/draw.hpp"
#include "session/choice.hpp"
#include "session/misses.hpp"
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

val plain(const PairMisses& pair) {
  return Object().with("number", pair.number).with("misses", pair.misses).done();
}

namespace {

// The setup.

std::optional<std::vector<Sides>> deckOf(const val& sides) {
  const std::optional<int> length = lengthOf(sides, 2 * kMostRows);
  if (!length || *length % 2 != 0) return std::nullopt;
  std::vector<Sides> deck(*length / 2);
  for (int index = 0; index < *length; ++index) {
    const std::optional<std::uint32_t> side = wholeNumber(sides[index], UINT32_MAX);
    if (!side) return std::nullopt;
    (index % 2 == 0 ? deck[index / 2].front : deck[index / 2].back) = *side;
  }
  return deck;
}

std::optional<int> measureDeck(const val& sides) {
  const std::optional<std::vector<Sides>> deck = deckOf(sides);
  return deck ? std::optional(mostCardsOf(*deck)) : std::nullopt;
}

Rows drawFrom(const val& sides, int pairs, std::uint32_t deal) {
  return drawRows(*deckOf(sides), pairs, deal);
}

// A query with the most cards that its deck can give.
struct Asked {
  Request request;
  int mostCards = 0;
};

// Nothing, if either argument is of the wrong type.
std::optional<Asked> ask(const val& query, const val& sides) {
  const std::optional<int> most = sides.isUndefined() ? kFullDeck : measureDeck(sides);
  if (!query.isString() || !most) return std::nullopt;
  return Asked{parseQuery(textOf(query, kLongestQuery), *most), *most};
}

val check(const val& query, const val& sides) {
  const std::optional<Asked> asked = ask(query, sides);
  return asked ? plain(asked->request) : failure(Refusal::badArgument);
}

val start(Session& session, const val& query, const val& freshDeal, const val& sides) {
  const std::optional<std::uint32_t> fresh = wholeNumber(freshDeal, UINT32_MAX);
  std::optional<Asked> asked = ask(query, sides);
  if (!asked || !fresh) return failure(Refusal::badArgument);
  Request& request = asked->request;
  const bool hasDeck = request.setup.faces == Faces::deck;
  if (!request.problem && hasDeck && sides.isUndefined()) {
    request.problem = {Problem::Cause::deckMissing, Parameter::deck};
  }
  if (!request.problem) {
    Deal deal = dealOf(request, *fresh);
    if (hasDeck) deal.rows = drawFrom(sides, request.setup.pairs(), deal.number);
    session.start(request.setup, deal);
  }
  return plain(request);
}

val rowOf(const Option& option, const Setup& setup, int mostCards) {
  val values = val::array();
  int index = 0;
  for (const std::string& value : option.values()) {
    const std::optional<Problem> problem = choose(setup, option, value, mostCards).problem;
    const Objection cause = problem ? Objection(problem->cause) : std::nullopt;
    values.set(index++, Object().with("value", value).with("unavailable", cause).done());
  }
  return Object()
      .with("default", defaultOf(setup, option, mostCards))
      .with("values", values)
      .done();
}

val optionTable(const val& query, const val& sides) {
  const std::optional<Asked> asked = ask(query, sides);
  if (!asked) return failure(Refusal::badArgument);
  if (asked->request.problem) return plain(asked->request);
  Object table;
  for (const Option& option : options()) {
    table.with(option.name, rowOf(option, asked->request.setup, asked->mostCards));
  }
  return table.done();
}

val chooseOption(const val& query, const val& name, const val& value, const val& sides) {
  // The sides belong to the deck that results, which may not be the query's.
  const std::optional<Asked> before = ask(query, val::undefined());
  const std::optional<Asked> after = ask(query, sides);
  if (!after || !name.isString() || !value.isString()) return failure(Refusal::badArgument);
  const std::optional<Parameter> parameter = parameterNamed(textOf(name, kLongestQuery));
  const Option* option = parameter ? optionFor(*parameter) : nullptr;
  if (!option) return failure(Refusal::badArgument);
  if (before->request.problem) return plain(before->request);
  return plain(
      choose(before->request.setup, *option, textOf(value, kLongestQuery), after->mostCards));
}

// Embind tells overloads apart by their number of arguments, and has no optional ones.
template <auto Function, typename... Arguments>
val withoutSides(Arguments... arguments) {
  return Function(arguments..., val::undefined());
}

// The game.

val step(Session& session, Refusal refusal) {
  if (refusal != Refusal::none) return failure(refusal);
  return Object().with("events", session.takeEvents()).done();
}

val flip(Session& session, const val& place) { return step(session, session.flip(count(place))); }
val dismiss(Session& session) { return step(session, session.dismiss()); }
val advance(Session& session, const val& milliseconds) {
  return step(session, session.advance(count(milliseconds)));
}
val think(Session& session) { return plain(session.think()); }
val view(Session& session) { return plain(session.view()); }
val save(Session& session) { return plain(session.save()); }

val load(Session& session, const val& line) {
  if (!line.isString()) return failure(Refusal::badArgument);
  const SaveError error = session.load(textOf(line, kLongestSave));
  return error == SaveError::none ? val::object() : failure(error);
}

// After the game.

val viewAt(Session& session, const val& elapsed) {
  View then;
  const Refusal refusal = session.viewAt(count(elapsed), then);
  return refusal == Refusal::none ? plain(then) : failure(refusal);
}

val retry(Session& session, const val& turn) { return step(session, session.retry(count(turn))); }

val missedPairs(Session& session) {
  const Game& game = session.game();
  if (!game.isOver()) return failure(Refusal::gameOn);
  const Deal& deal = session.deal();
  return plain(pairsByMisses(game, shuffledDeck(game.setup(), deal.number, deal.rows)));
}

val replayCode(Session& session) {
  if (!canRace(session.game().setup(), session.deal())) return failure(Refusal::cannotRace);
  if (!session.game().isOver()) return failure(Refusal::gameOn);
  return plain(writeReplayCode(session.game(), session.deal()));
}

val race(Session& session, const val& code) {
  if (!code.isString()) return failure(Refusal::badArgument);
  Deal deal = session.deal();
  const Replay replay =
      readReplayCode(textOf(code, kLongestReplayCode), session.game().setup(), deal);
  if (!replay.game) return failure(replay.error);
  const Game& game = *replay.game;
  session.race(game);
  deal.origin = Deal::Origin::numbered;  // Someone else's game sets no record here.
  const val rival = Object()
                        .with("ms", game.sinceFirstPick())
                        .with("turns", game.turns())
                        .with("pairs", game.table().scores[0])
                        .with("cleared", game.phase() == Phase::finished)
                        .with("save", writeSave(game, deal))
                        .done();
  const Game& own = session.game();
  const val outcome = own.isOver() ? plain(outcomeOfRace(own, game)) : val::null();
  return Object().with("rival", rival).with("outcome", outcome).done();
}

}  // namespace

EMSCRIPTEN_BINDINGS(shinkei) {
  using Value = const val&;
  const EngineClass engine("Engine");
  engine.constructor<>()
      .class_function("check", &check)
      .class_function("check", &withoutSides<check, Value>)
      .class_function("options", &optionTable)
      .class_function("options", &withoutSides<optionTable, Value>)
      .class_function("choose", &chooseOption)
      .class_function("choose", &withoutSides<chooseOption, Value, Value, Value>)
      .function("start", &start)
      .function("start", &withoutSides<start, Session&, Value, Value>)
      .function("flip", &flip)
      .function("dismiss", &dismiss)
      .function("advance", &advance)
      .function("think", &think)
      .function("view", &view)
      .function("save", &save)
      .function("load", &load)
      .function("viewAt", &viewAt)
      .function("retry", &retry)
      .function("pairsByMisses", &missedPairs)
      .function("replayCode", &replayCode)
      .function("race", &race);
  bindReview(engine);
  bindRanks(engine);
}

}  // namespace shinkei
