#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ai/solver.hpp"
#include "review/review.hpp"
#include "rules/game.hpp"
#include "session/deal.hpp"
#include "session/race.hpp"
#include "session/save.hpp"
#include "session/view.hpp"

namespace shinkei {

// One game as the page sees it. It reads no clock and no entropy: both come in as arguments.
class Session {
 public:
  Session();

  void start(const Setup& setup, const Deal& deal);
  // A person's tap on a card.
  Refusal flip(int place);
  // A person's tap elsewhere on the board.
  Refusal dismiss() { return game_.dismissMiss(); }
  // Lets time pass, and the computers play in it.
  Refusal advance(Millis duration);
  // One short slice of the solver's work, if any is wanted. Returns what View::thinking now says.
  std::optional<double> think();
  std::vector<Event> takeEvents();

  [[nodiscard]] View view() const;
  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] const Deal& deal() const { return deal_; }

  [[nodiscard]] std::string save() const { return writeSave(game_, deal_); }
  SaveError load(std::string_view save);

  // Refusal::thinking means: call think until the view stops asking, then come back.
  Refusal review(Review& review);
  // The board at a turn, counted from 0, of a game that is over, with any overlooked card up.
  Refusal viewTurn(int turn, View& view) const;
  // The board so long after the first pick of a game that is over. It wakes at the next change.
  Refusal viewAt(Millis elapsed, View& view) const;
  // Plays on from the start of a turn of a game that is over.
  Refusal retry(int turn);

  // Shows a finished game of this deal beside it, until another game takes its place.
  void race(const Game& rival);

 private:
  void play(Game game, const Deal& deal);
  [[nodiscard]] std::optional<double> thinking() const;
  [[nodiscard]] std::optional<Millis> untilComputerPicks() const;
  [[nodiscard]] std::optional<Millis> untilChange() const;

  Game game_;
  Deal deal_;
  std::optional<Rival> rival_;
  Solver solver_;  // Outlives games, so that a rematch needs no second solve.
  bool solverWanted_ = false;
};

}  // namespace shinkei
