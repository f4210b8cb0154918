// A sitting, as JavaScript stores it.
#include "series/sitting.hpp"

#include "wasm/ranks.hpp"

namespace shinkei {
namespace {

constexpr int kLongestTally = 1'000'000'000;

// Undefined, where there is nothing to have fields.
val fieldOf(const val& object, const char* key) {
  return object.isNull() || object.isUndefined() ? val::undefined() : object[key];
}

bool read(const val& from, int seats, Tally& tally) {
  const std::optional<std::uint32_t> games = wholeNumber(fieldOf(from, "games"), kLongestTally);
  const val wins = fieldOf(from, "wins");
  if (!games || lengthOf(wins, kMostSeats) != seats) return false;
  tally.games = static_cast<int>(*games);
  for (int seat = 0; seat < seats; ++seat) {
    tally.wins[seat] = count(wins[seat]);
    if (tally.wins[seat] < 0 || tally.wins[seat] > tally.games) return false;
  }
  return true;
}

bool read(const val& from, int seats, Score& score) {
  if (from.isNull()) return true;
  const val last = fieldOf(from, "last");
  if (last.isString()) {
    const Request request = parseQuery(textOf(last, kLongestQuery));
    if (request.problem || request.setup.seats() != seats) return false;
    score.last = request.setup;
  }
  return read(fieldOf(from, "all"), seats, score.all) &&
         read(fieldOf(from, "lately"), seats, score.lately);
}

val written(const Tally& tally, int seats) {
  const std::vector<int> wins(tally.wins.begin(), tally.wins.begin() + seats);
  return Object().with("games", tally.games).with("wins", wins).done();
}

val planFor(const val& asked) {
  const val query = fieldOf(asked, "query");
  if (!query.isString()) return failure(Refusal::badArgument);
  const Request request = parseQuery(textOf(query, kLongestQuery));
  if (request.problem) return plain(request);

  Sitting sitting;
  sitting.asked = request.setup;
  sitting.evensUp = asked["evensUp"].isTrue();
  const int seats = request.setup.seats();
  if (lengthOf(asked["seats"], kMostSeats) != seats ||
      !read(asked["score"], seats, sitting.score)) {
    return failure(Refusal::badArgument);
  }
  for (int seat = 0; seat < seats; ++seat) {
    const val sitter = asked["seats"][seat];
    std::vector<int> unread;
    std::optional<Progress> progress =
        progressOf(fieldOf(sitter, "recalls"), fieldOf(sitter, "age"), unread);
    if (!progress) return failure(Refusal::badArgument);
    sitting.sitters[seat] = {sitter["justRight"].isTrue(), std::move(*progress)};
  }

  const Plan plan = nextGame(sitting);
  return Object()
      .with("setup", plan.setup)
      .with("strangers", plan.strangers)
      .with("enough", plan.enough)
      .with("changed", plan.changed)
      .done();
}

val scoreAfter(Session& session, const val& before) {
  const int seats = session.game().setup().seats();
  Score score;
  if (!read(before, seats, score)) return failure(Refusal::badArgument);
  score.add(session.game(), session.deal().origin);
  return Object()
      .with("all", written(score.all, seats))
      .with("lately", written(score.lately, seats))
      .with("last", score.last ? plain(queryOf(*score.last)) : val::null())
      .done();
}

}  // namespace

void bindSitting(const EngineClass& engine) {
  engine.class_function("nextGame", &planFor).function("scoreAfter", &scoreAfter);
}

}  // namespace shinkei
