// The child's path, as a kind of series.
#include "series/path.hpp"

#include "wasm/series.hpp"

namespace shinkei {
namespace {

val nextOfPath(const Series& series) {
  const std::optional<Sitting> sitting = sittingIn(series);
  const int pictures = count(series.known["pictures"]);
  if (!sitting || pictures < kFewestCards / 2) return failure(Refusal::badArgument);
  return plain(nextOnPath(*sitting, pictures));
}

// A game that was left counts too, as a struggle.
val concludePath(const Series& series, Session& session) {
  const std::vector<int> owned =
      countsOf(series.known["owned"], kMostRows).value_or(std::vector<int>());
  const std::optional<int> picture =
      session.game().isOver() ? stickerOf(session.game(), owned) : std::nullopt;
  return concluded(series, session, false).with("picture", picture).done();
}

}  // namespace

SeriesKind pathKind() { return {"path", &nextOfPath, &concludePath}; }

}  // namespace shinkei
