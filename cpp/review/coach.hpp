#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "ai/outlook.hpp"
#include "ai/par.hpp"
#include "ai/solver.hpp"
#include "review/turns.hpp"

namespace shinkei {

// What one seat gained, or if negative lost: pairs of lead or, alone, turns.
struct Parts {
  double memory = 0;    // By passing over a seen match, or turning a seen card to no purpose.
  double strategy = 0;  // By any other choice.
  double luck = 0;      // By what the cards turned out to be.
};

enum class Part : std::uint8_t { memory, strategy, luck };

enum class Reason : std::uint8_t {
  missedMatch,  // The first card's match had been shown.
  missedPair,   // Both cards of a pair had been shown.
  showedPair,   // A new second card showed the opponent a pair, where a seen one shows nothing.
  riskedPair,   // The same choice, which happened to show none.
  newFirst,     // A seen first card with no known match, where a new one tells more.
  newSecond,    // A seen second card that could not match, where a new one was worth trying.
  keepPair,     // A known pair was taken that was worth more left for later.
  otherPair,    // Another known pair should have gone first.
  decline,      // The match was taken that was worth more left alone.
};

// A turn that could have been played better. All but its cost is about the costlier of its picks.
struct Lesson {
  int turn = 0;
  double cost = 0;
  Reason reason = Reason::missedMatch;
  std::vector<int> better;     // A card, or the two of a pair.
  bool masterDiffers = false;  // The Master, playing to win, would not have picked that.
  bool mattered = true;        // Neither seat had won yet.
  int thenTaken = 0;           // The pairs that the opponent took straight after it.
};

// With two seats `opening` and `final` are the first seat's lead: `final` is `opening` plus the
// first seat's parts less the second's. Alone they are turns: `final` is `opening` less the parts.
struct Coaching {
  double opening = 0;
  double final = 0;  // Of a game cut short, with what was still to be expected.
  std::vector<Parts> seats;
  // Those that mattered first, and then the costliest. Where people played, only theirs.
  std::vector<Lesson> lessons;

  // What each part did for the first seat.
  [[nodiscard]] Parts gains() const;
  // How far the first seat finished ahead of the second or, alone, of par.
  [[nodiscard]] double margin() const;
  // The part that did most to bring that about, if any did enough to show.
  [[nodiscard]] std::optional<Part> cause() const;
};

// Splits a result into memory, strategy and luck. Each pick moves what best play can expect twice:
// by the choice, and by what the card turns out to be. docs/review.md says more.
class Coach final : private Goal {
 public:
  // Of one seat, or of two whose deck the solver has solved.
  Coach(const Setup& setup, const Solver& solver);

  void follow(const PlayedTurn& turn);

  [[nodiscard]] const Coaching& coaching() const { return coaching_; }

 private:
  struct Judgement;

  // The yardstick: the lead still to be gained or, alone, the turns still to be taken, negated.
  double afterPair(Position next) override;
  double afterMiss(Position next) override;

  Judgement judge(const Table& table, int place);
  void note(const Judgement& pick, double cost, const Table& closed);
  [[nodiscard]] Lesson lessonOf(const Judgement& pick, double cost, const Table& closed) const;

  const Solver& solver_;
  std::optional<Par> par_;  // Alone.
  int turns_ = 0;
  Coaching coaching_;
};

}  // namespace shinkei
