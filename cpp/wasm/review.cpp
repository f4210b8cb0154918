// What JavaScript can ask about one finished game.
#include "wasm/plain.hpp"

namespace shinkei {

const char* nameOf(Verdict verdict) {
  switch (verdict) {
    case Verdict::pair: return "pair";
    case Verdict::lucky: return "lucky";
    case Verdict::miss: return "miss";
    case Verdict::slip: return "slip";
    case Verdict::declined: return "declined";
  }
  return "";
}

const char* nameOf(Reason reason) {
  switch (reason) {
    case Reason::missedMatch: return "missed-match";
    case Reason::missedPair: return "missed-pair";
    case Reason::showedPair: return "showed-pair";
    case Reason::riskedPair: return "risked-pair";
    case Reason::newFirst: return "new-first";
    case Reason::newSecond: return "new-second";
    case Reason::keepPair: return "keep-pair";
    case Reason::otherPair: return "other-pair";
    case Reason::decline: return "decline";
  }
  return "";
}

val plain(const SeatReview& seat) {
  return Object()
      .with("pairs", seat.pairs)
      .with("turns", seat.turns)
      .with("lucky", seat.lucky)
      .with("slips", seat.slips)
      .done();
}

val plain(const TurnReview& turn) {
  return Object()
      .with("seat", turn.seat)
      .with("first", turn.first)
      .with("second", turn.second)
      .with("verdict", turn.verdict)
      .with("overlooked", turn.overlooked)
      .with("forced", turn.forced)
      .done();
}

val plain(const Parts& parts) {
  return Object()
      .with("memory", parts.memory)
      .with("strategy", parts.strategy)
      .with("luck", parts.luck)
      .done();
}

val plain(const Lesson& lesson) {
  return Object()
      .with("turn", lesson.turn)
      .with("cost", lesson.cost)
      .with("reason", lesson.reason)
      .with("better", lesson.better)
      .with("masterDiffers", lesson.masterDiffers)
      .done();
}

val plain(const Coaching& coaching) {
  return Object()
      .with("opening", coaching.opening)
      .with("final", coaching.final)
      .with("seats", coaching.seats)
      .with("lessons", coaching.lessons)
      .done();
}

namespace {

val review(Session& session) {
  Review review;
  const Refusal refusal = session.review(review);
  if (refusal != Refusal::none) return failure(refusal);
  return Object()
      .with("seats", review.seats)
      .with("turns", review.turns)
      .with("par", review.par)
      .with("chances", review.chances)
      .with("coach", review.coach)
      .done();
}

val viewTurn(Session& session, const val& turn) {
  View view;
  const Refusal refusal = session.viewTurn(count(turn), view);
  return refusal == Refusal::none ? plain(view) : failure(refusal);
}

}  // namespace

void bindReview(const EngineClass& engine) {
  engine.function("review", &review).function("viewTurn", &viewTurn);
}

}  // namespace shinkei
