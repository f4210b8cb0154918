// What JavaScript can ask about how strong people are.
#include "wasm/ranks.hpp"

#include "ai/handicap.hpp"
#include "ai/ranks.hpp"

namespace shinkei {

val plain(const Recalls& recalls) { return plain(writeRecalls(recalls)); }

namespace {

constexpr int kMostGames = 1'000'000;
constexpr std::size_t kLongestStrength = 20;

val recalls(const val& save) {
  if (!save.isString()) return failure(Refusal::badArgument);
  const LoadedSave loaded = readSave(textOf(save, kLongestSave));
  if (!loaded.game) return failure(loaded.error);
  return plain(rankedRecallsOf(*loaded.game, loaded.deal.number, loaded.deal.beginsMidway()));
}

val curveOf(const Progress& progress) {
  val curve = val::array();
  for (int band = 0; band < kBands; ++band) {
    curve.set(band,
              Object()
                  .with("from", kBandStarts[band])
                  .with("to", band + 1 < kBands ? val(kBandStarts[band + 1] - 1) : val::null())
                  .with("chances", progress.curve()[band].chances)
                  .with("taken", progress.curve()[band].taken)
                  .done());
  }
  return curve;
}

val rankOf(const val& list, const val& age) {
  std::vector<int> unread;
  const std::optional<Progress> progress = progressOf(list, age, unread);
  if (!progress) return failure(Refusal::badArgument);
  return Object()
      .with("rank", progress->ranks().empty() ? val::null() : plain(progress->ranks().back()))
      .with("provisional", progress->isProvisional())
      .with("promoted", progress->wasPromoted())
      .with("newHigh", progress->isAtNewHigh())
      .with("opponent", progress->opponent())
      .with("ranks", progress->ranks())
      .with("curve", curveOf(*progress))
      .with("unread", unread)
      .done();
}

val rankWithoutAge(const val& list) { return rankOf(list, val::null()); }

val handicapFor(const val& query, const val& names) {
  if (!query.isString()) return failure(Refusal::badArgument);
  const Request request = parseQuery(textOf(query, kLongestQuery));
  if (request.problem) return plain(request);
  const int seats = request.setup.seats();
  if (seats == 1 || lengthOf(names, kMostSeats) != seats) return failure(Refusal::badArgument);
  std::vector<Player> strengths(seats);
  for (int seat = 0; seat < seats; ++seat) {
    const val name = names[seat];
    const std::optional<Player> strength =
        name.isString() ? strengthNamed(textOf(name, kLongestStrength)) : std::nullopt;
    if (!strength) return failure(Refusal::badArgument);
    strengths[seat] = *strength;
  }

  const Handicap handicap = evenUp(request.setup, strengths);
  val tries = val::array();
  val again = val::array();
  for (int seat = 0; seat < seats; ++seat) {
    tries.set(seat, plain(handicap.setup.tries[seat]));
    again.set(seat, plain(handicap.setup.again[seat]));
  }
  return Object()
      .with("tries", tries)
      .with("again", again)
      .with("enough", handicap.enough)
      .with("query", queryOf(handicap.setup))
      .done();
}

}  // namespace

std::optional<Progress> progressOf(const val& list, const val& age, std::vector<int>& unread) {
  const std::optional<int> games = lengthOf(list, kMostGames);
  const std::optional<Player> guess =
      age.isString() ? rankForAge(textOf(age, kLongestStrength)) : std::nullopt;
  if (!games || (!guess && !age.isNull() && !age.isUndefined())) return std::nullopt;
  Progress progress(guess);
  for (int index = 0; index < *games; ++index) {
    const val item = list[index];
    const std::optional<Recalls> game =
        item.isString() ? readRecalls(textOf(item, kLongestRecalls)) : std::nullopt;
    if (!game && !item.isNull()) unread.push_back(index);
    progress.add(game);
  }
  return progress;
}

void bindRanks(const EngineClass& engine) {
  engine.class_function("recalls", &recalls)
      .class_function("rankOf", &rankOf)
      .class_function("rankOf", &rankWithoutAge)
      .class_function("evenUp", &handicapFor);
  bindSitting(engine);
}

}  // namespace shinkei
