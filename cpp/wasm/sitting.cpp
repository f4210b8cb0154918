// The sitting, as a kind of series.
#include "series/sitting.hpp"

#include <algorithm>

#include "ai/handicap.hpp"
#include "wasm/ranks.hpp"
#include "wasm/series.hpp"

namespace shinkei {
namespace {

constexpr std::size_t kLongestWord = 20;

std::string wordIn(const val& word) { return textIn(word, kLongestWord); }

// `known` is a person's evidence and age. Anyone else may bring a strength with their seat.
std::optional<Sitter> sitterOf(const val& seat, const val& known) {
  Sitter sitter;
  const std::string computer = wordIn(fieldOf(seat, "computer"));
  sitter.isJustRight = computer == "just-right";
  sitter.player = playerNamed(computer).value_or(Player::human);
  const std::string tries = wordIn(fieldOf(seat, "tries"));
  if (tries.size() == 1) sitter.help.tries = std::clamp(tries.front() - '0', 1, kMostTries);
  sitter.help.again = wordIn(fieldOf(seat, "again")) != "no";

  std::vector<int> unread;
  const std::optional<Progress> progress =
      !known ? Progress(strengthNamed(wordIn(fieldOf(seat, "strength"))))
             : progressOf(known["recalls"], known["age"], unread);
  if (!progress) return std::nullopt;
  sitter.progress = *progress;
  return sitter;
}

val nextOfSitting(const Series& series) {
  const std::optional<Sitting> sitting = sittingIn(series);
  return sitting ? plain(nextGame(*sitting)) : failure(Refusal::badArgument);
}

val concludeSitting(const Series& series, Session& session) {
  return session.game().isOver() ? concluded(series, session, true).done() : val::null();
}

}  // namespace

std::optional<Sitting> sittingIn(const Series& series) {
  const Request request = parseQuery(textIn(series.asked("query"), kLongestQuery));
  if (!series.asked("query").isString() || request.problem) return std::nullopt;
  Sitting sitting = {request.setup,
                     {},
                     series.asked("evensUp").isTrue(),
                     series.games,
                     std::max(0, count(series.asked("since")))};
  const val people = series.known["people"];
  for (int seat = 0; seat < static_cast<int>(series.seats.size()); ++seat) {
    std::optional<Sitter> sitter =
        sitterOf(series.stored["seats"][seat], people.isArray() ? people[seat] : val::null());
    if (!sitter) return std::nullopt;
    sitter->id = series.seats[seat];
    sitting.sitters.push_back(std::move(*sitter));
  }
  return sitting;
}

val plain(const Plan& plan) {
  Object change;
  change.with("seat", plan.changed).with("tries", plan.before.tries);
  return Object()
      .with("query", queryOf(plan.setup))
      .with("strangers", plan.strangers)
      .with("enough", plan.enough)
      .with("changed", plan.changed ? change.done() : val::null())
      .done();
}

SeriesKind sittingKind() { return {"sitting", &nextOfSitting, &concludeSitting}; }

}  // namespace shinkei
