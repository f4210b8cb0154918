#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/setup.hpp"
#include "session/view.hpp"

// What every kind of series shares. Wins, help and turns belong to whoever sat in a seat, known by
// an id, and never to its position.
namespace shinkei {

// A game of a series, as it is remembered.
struct Played {
  std::optional<Setup> setup;  // Unknown, for one of which only the result was kept.
  std::vector<std::string> seats;
  std::vector<int> winners;  // Places in `seats`. A draw is nobody's.
  int turns = 0;
  bool finished = true;
  int times = 1;  // It may stand for several that went alike.

  [[nodiscard]] std::optional<int> seatOf(const std::string& id) const;
};

Played playedAs(const View& view, std::vector<std::string> seats);

// An id for each seat. One that has none is known by what sits there, and by how many like it come
// before: the second nobody stays the second, whichever computers join.
struct Occupant {
  std::string id;
  std::string computer;
};
std::vector<std::string> idsOf(const std::vector<Occupant>& occupants);

struct Wins {
  int games = 0;
  std::vector<int> bySeat;

  bool operator==(const Wins&) const = default;
};

// The finished games, and how many each of these has won, wherever they sat.
Wins winsOf(const std::vector<std::string>& seats, const std::vector<Played>& games);

}  // namespace shinkei
