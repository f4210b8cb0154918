#include "series/series.hpp"

#include <algorithm>

namespace shinkei {

std::optional<int> Played::seatOf(const std::string& id) const {
  const auto found = std::find(seats.begin(), seats.end(), id);
  return found == seats.end() ? std::nullopt : std::optional<int>(found - seats.begin());
}

Played playedAs(const View& view, std::vector<std::string> seats) {
  Played played;
  played.setup = view.setup;
  played.seats = std::move(seats);
  played.turns = view.turns;
  played.finished = view.phase == Phase::finished || view.phase == Phase::timeUp;
  const bool isLevel = view.winners.size() == played.seats.size();
  if (played.finished && !isLevel) played.winners = view.winners;
  return played;
}

std::vector<std::string> idsOf(const std::vector<Occupant>& occupants) {
  std::vector<std::string> ids;
  std::vector<std::string> kinds;
  for (const Occupant& occupant : occupants) {
    if (!occupant.id.empty()) {
      ids.push_back(occupant.id);
      continue;
    }
    kinds.emplace_back(occupant.computer.empty() ? "nobody" : occupant.computer);
    const auto alike = static_cast<char>(std::count(kinds.begin(), kinds.end(), kinds.back()));
    ids.push_back(kinds.back() + '#' + static_cast<char>('0' + alike));
  }
  return ids;
}

Wins winsOf(const std::vector<std::string>& seats, const std::vector<Played>& games) {
  Wins wins = {0, std::vector<int>(seats.size())};
  for (const Played& game : games) {
    if (!game.finished) continue;
    wins.games += game.times;
    for (const int winner : game.winners) {
      const auto seat = std::find(seats.begin(), seats.end(), game.seats[winner]);
      if (seat != seats.end()) wins.bySeat[seat - seats.begin()] += game.times;
    }
  }
  return wins;
}

}  // namespace shinkei
