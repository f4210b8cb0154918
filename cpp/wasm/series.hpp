#pragma once

#include <optional>
#include <string>
#include <vector>

#include "series/sitting.hpp"
#include "wasm/plain.hpp"

// A series as JavaScript stores it, and the two questions that every kind answers.
namespace shinkei {

struct Series {
  val stored;  // For what is particular to its kind.
  std::vector<std::string> seats;
  std::vector<Played> games;
  val known;  // What the household knows that the kind needs. Always an object.

  [[nodiscard]] val asked(const char* field) const { return stored["asked"][field]; }
};

struct SeriesKind {
  const char* name;
  // { query, rows?, deal?, ... }, or { isOver: true, ... }, or a problem.
  val (*next)(const Series& series);
  // `concluded`, with whatever the game earned, or null if it counts for nothing. The game may have
  // been left unfinished, and is never a retry.
  val (*conclude)(const Series& series, Session& session);
};

// The session's game as a series remembers it.
Object concluded(const Series& series, const Session& session, bool isRecorded);

// For the kinds that seat people as a sitting does.
std::optional<Sitting> sittingIn(const Series& series);
val plain(const Plan& plan);

SeriesKind sittingKind();
SeriesKind callKind();
SeriesKind pathKind();
SeriesKind wordsKind();
SeriesKind drillKind();
SeriesKind roomKind();
SeriesKind dojoKind();
SeriesKind puzzleKind();
SeriesKind classKind();

}  // namespace shinkei
