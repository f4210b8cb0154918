#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "rules/card.hpp"
#include "rules/setup.hpp"
#include "rules/table.hpp"

namespace shinkei {

enum class Phase : std::uint8_t {
  picking,
  miss,
  finished,
  timeUp,
  ready,  // A peek waits for the tap that begins it.
  peek,   // Every card is up.
};

// Why a call changed nothing.
enum class Refusal : std::uint8_t {
  none,
  badArgument,
  notFaceDown,
  missShowing,
  nothingToDismiss,
  computersTurn,
  gameOver,
  gameOn,
  thinking,
  peeking,
  cannotRace,
  notYourTurn,
  tooFewLeft,
};

// A pick or, with no place, the tap that dismisses a miss or begins a peek.
struct Move {
  Millis at = 0;
  std::optional<int> place;
  bool withdraws = false;  // No tap: the mover is out of the game from here on.
};

// Something worth announcing.
struct Event {
  enum class Type : std::uint8_t { flip, pair, miss, turn, clock, end, peek, rival };

  Type type = Type::flip;
  int seat = 0;
  int value = 0;  // A flip's place, a score, a turn's tries left, or seconds.
  Card card;      // A flip's.

  bool operator==(const Event&) const = default;
};

// The one state machine behind every setup. It does not care who makes the moves.
class Game {
 public:
  Game(const Setup& setup, std::vector<Card> deck);

  Refusal pick(int place);
  // Also begins a peek.
  Refusal dismissMiss();
  // The mover has no more turns, and keeps the pairs taken. Half a turn is as if never begun.
  Refusal withdraw();
  // A computer takes the mover's seat.
  Refusal handOver(Player computer);
  Refusal play(const Move& move);
  void advance(Millis duration);
  // Sits out or dismisses whatever is showing, until a card can be picked or the game is over.
  void skipWait();
  // What has happened since the last call.
  std::vector<Event> takeEvents();

  [[nodiscard]] const Table& table() const { return table_; }
  [[nodiscard]] const Setup& setup() const { return table_.setup; }
  [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }
  [[nodiscard]] Phase phase() const { return phase_; }
  [[nodiscard]] bool isOver() const { return phase_ == Phase::finished || phase_ == Phase::timeUp; }
  [[nodiscard]] bool awaitsDismissal() const;
  [[nodiscard]] int turns() const { return table_.picks / 2; }
  // The pairs that the seat of the last turn has taken since it last missed.
  [[nodiscard]] int run() const { return run_; }
  // Whether two seats would be left after a withdrawal, and a person after a hand-over.
  [[nodiscard]] bool canSpareSeat() const;
  [[nodiscard]] bool canSparePerson() const;
  // The seats level at the top, once every card is matched.
  [[nodiscard]] std::vector<int> winners() const;

  // Game time runs from the deal and stops at the end.
  [[nodiscard]] Millis now() const { return now_; }
  [[nodiscard]] bool hasBegun() const { return table_.picks > 0; }
  [[nodiscard]] Millis sinceFirstPick() const;
  [[nodiscard]] Millis sinceCardsMoved() const { return now_ - cardsMovedAt_; }
  [[nodiscard]] std::optional<int> secondsLeft() const;
  // How long until time alone changes something: cards turn down or the clock ticks.
  [[nodiscard]] std::optional<Millis> untilChange() const;

  // The same deal before its first move.
  [[nodiscard]] Game rewound() const { return {setup(), deck_}; }

 private:
  void showAll(CardState state);
  void beginPeek();
  void endPeek();
  void takePair();
  void endMiss();
  void passTurn();
  void forgetLastMove();
  void announceTurn();
  void clearTurn(CardState state);
  void tickClock();
  void finish(Phase phase);
  void report(Event::Type type, int value = 0, Card card = {});
  [[nodiscard]] bool clockRuns() const;
  // How long the cards that are up stay so, when it is time that turns them down.
  [[nodiscard]] std::optional<Millis> showingTime() const;
  [[nodiscard]] bool isConsistent() const;

  std::vector<Card> deck_;
  Table table_;
  Phase phase_ = Phase::picking;
  Millis now_ = 0;
  Millis firstPickAt_ = 0;
  Millis cardsMovedAt_ = 0;
  std::array<bool, kMostSeats> isWithdrawn_ = {};
  std::array<int, kMostSeats> runs_ = {};
  int run_ = 0;
  std::vector<Move> moves_;
  std::vector<Event> events_;
};

// The shorter of two waits, either of which may be endless.
std::optional<Millis> sooner(std::optional<Millis> one, std::optional<Millis> other);

}  // namespace shinkei
