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
      .with("opponent", progress->opponent())
      .with("curve", curveOf(*progress))
      .with("unread", unread)
      .done();
}

val rankWithoutAge(const val& list) { return rankOf(list, val::null()); }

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
      .class_function("rankOf", &rankWithoutAge);
}

}  // namespace shinkei
