#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ai/solver.hpp"
#include "review/evidence.hpp"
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
  // Unless the request has a problem.
  void start(const Dealt& dealt);
  // A person's tap on a card.
  Refusal flip(int place);
  // A pick from another device, which must be that seat's to make. It never dismisses a miss.
  Refusal pickFor(int seat, int place);
  // The game goes on without the person who is to move, or with a computer in their seat.
  Refusal withdraw() { return game_.withdraw(); }
  Refusal handOver(Player computer) { return game_.handOver(computer); }
  // A person's tap elsewhere on the board.
  Refusal dismiss();
  // Lets time pass, and the computers play in it.
  Refusal advance(Millis duration);
  // Goes on until a person is to pick or the game is over, and does any solving that this needs.
  void fastForward();
  // For a room that watches together, in this game and those after it. A miss then stays until it
  // is dismissed, unless the game has a pace of its own or a clock. The setup and the save are
  // those of the same game on any screen.
  void useBigScreen(bool isBig);
  // One short slice of the solver's work, if any is wanted. Returns what View::thinking now says.
  std::optional<double> think();
  std::vector<Event> takeEvents();

  [[nodiscard]] View view() const;
  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] const Deal& deal() const { return deal_; }

  [[nodiscard]] std::string save() const { return writeSave(game_, deal_); }
  SaveError load(std::string_view save);

  // Looking back. Each of these refuses while the game is on.

  Refusal summary(Summary& summary) const;
  Refusal evidence(std::vector<RowEvidence>& rows) const;
  Refusal replayCode(std::string& code) const;
  Refusal handIn(std::string& code) const;
  // Refusal::thinking means: call think until the view stops asking, then come back.
  Refusal review(Review& review);
  // The board at a turn, counted from 0, with any overlooked card up.
  Refusal viewTurn(int turn, View& view) const;
  // The same with these cards up instead, as far as they had been seen by then.
  Refusal viewTurn(int turn, const std::vector<int>& pointedOut, View& view) const;
  // The board so long after the first pick. It wakes at the next change.
  Refusal viewAt(Millis elapsed, View& view) const;
  // Plays on from the start of a turn.
  Refusal retry(int turn);

  // Shows a finished game of this deal beside it, until another game takes its place.
  void race(const Game& rival);
  // The same from a replay code.
  RaceError race(std::string_view code, Race& race);

 private:
  void play(Game game, const Deal& deal);
  [[nodiscard]] std::vector<Card> deck() const;
  [[nodiscard]] Refusal refusalToShare() const;
  [[nodiscard]] bool holdsMiss() const;
  [[nodiscard]] std::optional<double> thinking() const;
  [[nodiscard]] Millis computerPause() const;
  [[nodiscard]] std::optional<Millis> untilComputerPicks() const;
  [[nodiscard]] std::optional<Millis> untilChange() const;

  Game game_;
  Deal deal_;
  std::optional<Rival> rival_;
  Solver solver_;  // Outlives games, so that a rematch needs no second solve.
  bool solverWanted_ = false;
  bool bigScreen_ = false;
  Millis held_ = 0;  // How long the big screen has kept the game standing at this miss.
};

}  // namespace shinkei
