// The dojo, as a kind of series.
#include "series/dojo.hpp"

#include "wasm/ranks.hpp"
#include "wasm/series.hpp"

namespace shinkei {

const char* nameOf(Bout bout) {
  switch (bout) {
    case Bout::friendly: return "friendly";
    case Bout::lost: return "lost";
    case Bout::drawn: return "drawn";
    case Bout::won: return "won";
    case Bout::belt: return "belt";
  }
  return "";
}

val plain(const Prize& prize) {
  return Object()
      .with("kind", prize.kind == Prize::Kind::back ? "back" : "cloth")
      .with("number", prize.number)
      .done();
}

val plain(const Dojo& dojo) {
  return Object()
      .with("belt", dojo.belt)
      .with("next", dojo.next)
      .with("winsNeeded", dojo.winsNeeded)
      .with("wins", dojo.wins)
      .done();
}

namespace {

constexpr std::size_t kLongestRank = 10;

// Someone with no place is a newcomer.
std::optional<Dojo> dojoIn(const val& place) {
  if (place.isNull() || place.isUndefined()) return Dojo();
  const val belt = place["belt"];
  const Dojo dojo = {belt.isNull() ? std::nullopt : std::optional(count(belt)),
                     count(place["next"]), count(place["winsNeeded"]), count(place["wins"])};
  return dojo.isSound() ? std::optional(dojo) : std::nullopt;
}

val nextOfDojo(const Series& series) {
  const std::optional<Dojo> dojo = dojoIn(series.known["place"]);
  if (!dojo) return failure(Refusal::badArgument);
  const auto friendly = wholeNumber(series.asked("step"), kDojoSteps - 1);
  const int step = friendly ? static_cast<int>(*friendly) : dojo->next;
  return Object().with("query", queryOf(boutAt(step))).done();
}

val concludeDojo(const Series& series, Session& session) {
  const Game& game = session.game();
  if (!game.isOver()) return val::null();
  const std::optional<Dojo> dojo = dojoIn(series.known["place"]);
  std::vector<int> unread;
  std::optional<Progress> progress =
      progressOf(series.known["recalls"], series.known["age"], unread);
  if (!dojo || !progress) return failure(Refusal::badArgument);
  progress->add(rankedRecallsOf(game, session.deal().number, false).front());
  const Settled settled = settle(*dojo, game, session.deal().origin, *progress);
  return concluded(series, session, true)
      .with("bout", settled.bout)
      .with("place", settled.dojo)
      .with("prizes", settled.prizes)
      .done();
}

const char* stateOf(const Dojo& dojo, int step) {
  if (dojo.hasWon(step)) return "beaten";
  return step == dojo.next ? "next" : "ahead";
}

val path(const val& place) {
  const std::optional<Dojo> dojo = dojoIn(place);
  if (!dojo) return failure(Refusal::badArgument);
  val steps = val::array();
  for (int step = 0; step < kDojoSteps; ++step) {
    const Setup bout = boutAt(step);
    steps.set(step, Object()
                        .with("level", bout.players.back())
                        .with("cards", bout.cards)
                        .with("prize", prizeAt(step))
                        .with("state", stateOf(*dojo, step))
                        .done());
  }
  return Object().with("place", *dojo).with("steps", steps).done();
}

val furtherPlace(const val& one, const val& other) {
  const std::optional<Dojo> first = dojoIn(one);
  const std::optional<Dojo> second = dojoIn(other);
  return first && second ? plain(furtherOf(*first, *second)) : failure(Refusal::badArgument);
}

val placeOfRank(const val& name) {
  const Player rank = playerNamed(textIn(name, kLongestRank)).value_or(Player::human);
  const bool isRank = stepOf(rank) >= 0 && stepOf(rank) < kRankSteps;
  return isRank ? plain(Dojo::startingFrom(rank)) : failure(Refusal::badArgument);
}

}  // namespace

SeriesKind dojoKind() { return {"dojo", &nextOfDojo, &concludeDojo}; }

void bindDojo(const EngineClass& engine) {
  engine.class_function("dojoPath", &path)
      .class_function("furtherPlace", &furtherPlace)
      .class_function("placeOfRank", &placeOfRank);
}

}  // namespace shinkei
