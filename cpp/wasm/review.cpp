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

const char* nameOf(Part part) {
  switch (part) {
    case Part::memory: return "memory";
    case Part::strategy: return "strategy";
    case Part::luck: return "luck";
  }
  return "";
}

const char* nameOf(Count count) {
  switch (count) {
    case Count::slips: return "slips";
    case Count::gifts: return "gifts";
    case Count::flukes: return "flukes";
  }
  return "";
}

const char* nameOf(Knowledge knowledge) {
  switch (knowledge) {
    case Knowledge::known: return "known";
    case Knowledge::hard: return "hard";
    case Knowledge::unproven: return "unproven";
  }
  return "";
}

val plain(const RowEvidence& row) {
  return Object()
      .with("number", row.number)
      .with("verdict", row.verdict)
      .with("misses", row.misses)
      .with("mistakenFor", row.mistakenFor)
      .done();
}

val plain(const Summary& summary) {
  return Object().with("marks", summary.marks).with("par", summary.par).done();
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
      .with("gift", turn.gift)
      .with("mark", turn.mark())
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
      .with("mattered", lesson.mattered)
      .with("thenTaken", lesson.thenTaken)
      .done();
}

val plain(const Coaching& coaching) {
  return Object()
      .with("opening", coaching.opening)
      .with("final", coaching.final)
      .with("seats", coaching.seats)
      .with("lessons", coaching.lessons)
      .with("gains", coaching.gains())
      .with("margin", coaching.margin())
      .with("cause", coaching.cause())
      .done();
}

val plain(const Review& review) {
  return Object()
      .with("seats", review.seats)
      .with("turns", review.turns)
      .with("slips", review.countsOf(Count::slips))
      .with("gifts", review.countsOf(Count::gifts))
      .with("flukes", review.countsOf(Count::flukes))
      .with("headline", review.headline())
      .with("par", review.par)
      .with("chances", review.chances)
      .with("drawnFrom", review.drawnFrom())
      .with("coach", review.coach)
      .done();
}

namespace {

val review(Session& session) {
  Review review;
  return answer(session.review(review), review);
}

val viewTurn(Session& session, const val& turn) {
  View view;
  return answer(session.viewTurn(count(turn), view), view);
}

val viewTurnPointing(Session& session, const val& turn, const val& cards) {
  const std::optional<std::vector<int>> places = countsOf(cards, kFullDeck);
  if (!places) return failure(Refusal::badArgument);
  View view;
  return answer(session.viewTurn(count(turn), *places, view), view);
}

val viewAt(Session& session, const val& elapsed) {
  View view;
  return answer(session.viewAt(count(elapsed), view), view);
}

val retry(Session& session, const val& turn) { return step(session, session.retry(count(turn))); }

}  // namespace

void bindReview(const EngineClass& engine) {
  engine.function("review", &review)
      .function("summary", &ask<Summary, &Session::summary>)
      .function("evidence", &ask<std::vector<RowEvidence>, &Session::evidence>)
      .function("viewTurn", &viewTurn)
      .function("viewTurn", &viewTurnPointing)
      .function("viewAt", &viewAt)
      .function("retry", &retry);
}

}  // namespace shinkei
