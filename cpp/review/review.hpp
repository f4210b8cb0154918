#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "ai/solver.hpp"
#include "review/coach.hpp"
#include "rules/game.hpp"

namespace shinkei {

enum class Verdict : std::uint8_t {
  pair,
  lucky,  // A pair whose second card had never been shown.
  miss,
  slip,      // A miss although the first card's match had been shown.
  declined,  // The same, where the card played was a better move than the match.
};

struct TurnReview {
  int seat = 0;
  int first = 0;
  int second = 0;
  Verdict verdict = Verdict::miss;
  std::optional<int> overlooked;  // The match that had been shown and was not taken.
  bool forced = false;  // A lucky pair that took no luck: every unseen card would have matched.
  // A miss whose second card was new, and made a pair known that the next player then took.
  bool gift = false;

  // The verdict as a player is told it: a pair that could not have missed is not called lucky.
  [[nodiscard]] Verdict mark() const { return forced ? Verdict::pair : verdict; }
};

struct SeatReview {
  int pairs = 0;
  int turns = 0;
  int lucky = 0;
  int slips = 0;

  bool operator==(const SeatReview&) const = default;
};

// What a review counts on the board, by seat.
enum class Count : std::uint8_t { slips, gifts, flukes };

struct Review {
  std::vector<SeatReview> seats;
  std::vector<TurnReview> turns;
  std::optional<double> par;  // With one seat, face down.
  // Where the solver is exact: the first player's result under perfect play, at the start and after
  // each turn.
  std::vector<double> chances;
  std::optional<Coaching> coach;  // Wherever there is a par or chances.

  // By seat. The flukes are the lucky pairs that took luck.
  [[nodiscard]] std::vector<int> countsOf(Count count) const;
  // The count that best bears out how the game went: the one that goes with the coach's cause if
  // it favours the winner, or else the one that favours them most. Alone, the rival is par.
  [[nodiscard]] std::optional<Count> headline() const;
  // Where in `chances` a draw became certain, or past their end if none did.
  [[nodiscard]] int drawnFrom() const;
};

// What can be said of a game with no solver: nobody is known to have declined a match.
struct Summary {
  std::vector<Verdict> marks;
  std::optional<double> par;
};

Summary summaryOf(const Game& game);

inline bool reviewNeedsSolver(const Setup& setup) { return canSolve(setup) && !setup.faceUp; }

// Of a game that is over, and whose deck the solver has solved if it is needed.
Review reviewOf(const Game& game, const Solver& solver);

// The face-down match of the turn's first card that was shown last, if one was shown at all.
std::optional<int> overlookedOn(const Table& table);

// The game as it stood when the second card of a turn, counted from 0, had just been turned up.
Game gameAtTurn(const Game& game, int turn);

}  // namespace shinkei
