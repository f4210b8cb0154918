// Today's words and the drill, as kinds of series. What they show of each word is noted turn by
// turn.
#include <algorithm>

#include "rules/text.hpp"
#include "series/word_drill.hpp"
#include "wasm/series.hpp"
#include "wasm/study.hpp"

namespace shinkei {
namespace {

using namespace study;

constexpr std::size_t kLongestName = 100;

std::string deckIdIn(const val& holder) {
  return textIn(fieldOf(holder["deck"], "id"), kLongestName);
}

// Those that the deck has.
Rows rowsIn(const val& list, const Entries& deck) {
  Rows rows = countsOf(list, kMostRows).value_or(Rows());
  std::erase_if(rows, [&](int row) { return row < 1 || row > std::ssize(deck); });
  return rows;
}

std::string queryFor(const Series& series, const Rows& rows, bool isFaceUp) {
  std::string query;
  addEntry(query, Parameter::players, "human");
  addEntry(query, Parameter::deck, deckIdIn(series.known));
  addEntry(query, Parameter::cards, text::digits(2 * rows.size()));
  if (isFaceUp) addEntry(query, Parameter::faceup, "yes");
  const int seconds = count(series.asked("seconds"));
  if (seconds > 0) addEntry(query, Parameter::time, text::digits(seconds));
  return query;
}

val over() { return Object().with("isOver", true).done(); }

val nextOfWords(const Series& series) {
  std::optional<Learning> learning = learningOf(series.known);
  if (!learning) return failure(Refusal::badArgument);
  const val more = series.asked("more");
  if (!!more) learning->more = More{count(more["day"]), count(more["words"])};

  // Reset deals the same rows again, unless an edit has moved them.
  const bool isSameDeck = deckIdIn(series.stored) == deckIdIn(series.known);
  Rows rows = isSameDeck ? rowsIn(series.known["resetRows"], learning->deck) : Rows();
  if (rows.empty()) rows = nextRound(*learning);
  if (rows.empty()) return over();

  Rows fresh = rows;
  std::erase_if(fresh, [&](int row) { return learning->words[row - 1].stage != Stage::unmet; });
  return Object()
      .with("query", queryFor(series, rows, true))
      .with("rows", rows)
      .with("fresh", fresh)
      .with("left", static_cast<int>(workOf(*learning).all().size()))
      .done();
}

val concludeWords(const Series& /*series*/, Session& /*session*/) { return val::null(); }

std::string wayOf(const Series& series) { return textIn(series.asked("way"), kLongestName); }

val nextOfDrill(const Series& series) {
  const std::optional<Entries> deck = entriesOf(series.known["entries"]);
  if (!deck) return failure(Refusal::badArgument);
  const std::string way = wayOf(series);
  const bool isAny = way == "face-up";
  const std::uint32_t seed = wholeNumber(series.known["seed"], UINT32_MAX).value_or(0);
  const std::vector<Rows> rounds = isAny ? std::vector<Rows>{anyRound(*deck, seed)}
                                         : roundsOf(*deck, rowsIn(series.known["wanted"], *deck),
                                                    rowsIn(series.known["spare"], *deck));
  if (rounds.empty() || rounds.front().empty()) return over();

  const int length = way == "missed" ? static_cast<int>(rounds.size()) : 1;
  const int done = static_cast<int>(series.games.size()) % length;
  Object plan;
  plan.with("query", queryFor(series, rounds[done], way != "face-down"));
  // Where it can, the deal's number chooses the rows, so that the game can be sent to a friend.
  if (!isAny || hasLookalikes(*deck)) plan.with("rows", rounds[done]);
  return plan.with("round", done + 1).with("rounds", length).done();
}

val concludeDrill(const Series& series, Session& session) {
  if (!session.game().isOver()) return val::null();
  const std::string way = wayOf(series);
  return concluded(series, session, way == "face-down" || way == "face-up").done();
}

}  // namespace

SeriesKind wordsKind() { return {"words", &nextOfWords, &concludeWords}; }
SeriesKind drillKind() { return {"drill", &nextOfDrill, &concludeDrill}; }

}  // namespace shinkei
