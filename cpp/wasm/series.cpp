#include "wasm/series.hpp"

namespace shinkei {
namespace {

constexpr int kMostSeriesGames = 1'000'000;
constexpr std::size_t kLongestId = 100;

std::string idIn(const val& id) { return textIn(id, kLongestId); }

std::optional<std::vector<std::string>> idsOfSeats(const val& seats) {
  const std::optional<int> length = lengthOf(seats, kMostSeats);
  if (length.value_or(0) == 0) return std::nullopt;
  std::vector<Occupant> occupants;
  for (int seat = 0; seat < length; ++seat) {
    const std::string person = idIn(fieldOf(seats[seat], "person"));
    occupants.push_back({person.empty() ? idIn(fieldOf(seats[seat], "guest")) : person,
                         idIn(fieldOf(seats[seat], "computer"))});
  }
  return idsOf(occupants);
}

std::optional<Played> playedIn(const val& game) {
  const std::optional<int> seats = lengthOf(fieldOf(game, "seats"), kMostSeats);
  const std::optional<std::vector<int>> winners = countsOf(fieldOf(game, "winners"), kMostSeats);
  if (!seats || !winners) return std::nullopt;
  Played played;
  for (int seat = 0; seat < *seats; ++seat) played.seats.push_back(idIn(game["seats"][seat]));
  for (const int winner : *winners) {
    if (winner >= *seats) return std::nullopt;
  }
  played.winners = *winners;
  played.turns = std::max(0, count(game["turns"]));
  played.finished = !game["finished"].isFalse();
  played.times = static_cast<int>(wholeNumber(game["times"], kMostSeriesGames).value_or(1));
  if (game["query"].isString()) {
    const Request request = parseQuery(textOf(game["query"], kLongestQuery));
    if (!request.problem && request.setup.seats() == *seats) played.setup = request.setup;
  }
  return played;
}

std::optional<Series> seriesIn(const val& stored, const val& known) {
  const std::optional<std::vector<std::string>> seats = idsOfSeats(fieldOf(stored, "seats"));
  const std::optional<int> games = lengthOf(fieldOf(stored, "games"), kMostSeriesGames);
  if (!seats || !games || !stored["asked"]) return std::nullopt;
  Series series = {stored, *seats, {}, !known ? val::object() : known};
  for (int game = 0; game < *games; ++game) {
    std::optional<Played> played = playedIn(stored["games"][game]);
    if (!played) return std::nullopt;
    series.games.push_back(std::move(*played));
  }
  return series;
}

std::optional<SeriesKind> kindOf(const val& stored) {
  const std::string name = idIn(fieldOf(stored, "kind"));
  for (const SeriesKind& kind : {sittingKind(), callKind(), pathKind(), wordsKind(), drillKind(),
                                 roomKind(), dojoKind(), puzzleKind(), classKind()}) {
    if (name == kind.name) return kind;
  }
  return std::nullopt;
}

val next(const val& stored, const val& known) {
  const std::optional<SeriesKind> kind = kindOf(stored);
  const std::optional<Series> series = seriesIn(stored, known);
  return kind && series ? kind->next(*series) : failure(Refusal::badArgument);
}

val conclude(Session& session, const val& stored, const val& known) {
  const std::optional<SeriesKind> kind = kindOf(stored);
  const std::optional<Series> series = seriesIn(stored, known);
  if (!kind || !series) return failure(Refusal::badArgument);
  const bool isOwn = static_cast<int>(series->seats.size()) == session.game().setup().seats();
  if (!isOwn || session.deal().origin == Deal::Origin::retry) return val::null();
  return kind->conclude(*series, session);
}

val wins(const val& stored) {
  const std::optional<Series> series = seriesIn(stored, val::null());
  if (!series) return failure(Refusal::badArgument);
  const Wins found = winsOf(series->seats, series->games);
  return Object().with("games", found.games).with("bySeat", found.bySeat).done();
}

val seatIds(const val& seats) {
  const std::optional<std::vector<std::string>> ids = idsOfSeats(seats);
  return ids ? plain(*ids) : failure(Refusal::badArgument);
}

}  // namespace

Object concluded(const Series& series, const Session& session, bool isRecorded) {
  const Played played = playedAs(session.view(), series.seats);
  return Object()
      .with("query", queryOf(session.game().setup()))
      .with("seats", played.seats)
      .with("winners", played.winners)
      .with("turns", played.turns)
      .with("finished", played.finished)
      .with("isRecorded", isRecorded);
}

void bindSeries(const EngineClass& engine) {
  engine.class_function("next", &next)
      .class_function("wins", &wins)
      .class_function("seatIds", &seatIds)
      .function("conclude", &conclude);
}

}  // namespace shinkei
