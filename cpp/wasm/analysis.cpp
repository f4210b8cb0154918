// What JavaScript can ask about finished games. All of it is in the engine's second part.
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
      .done();
}

namespace {

SHINKEI_DEFERRED val review(Session& session) {
  Review review;
  const Refusal refusal = session.review(review);
  if (refusal != Refusal::none) return failure(refusal);
  return Object()
      .with("seats", review.seats)
      .with("turns", review.turns)
      .with("par", review.par)
      .with("chances", review.chances)
      .done();
}

SHINKEI_DEFERRED val viewTurn(Session& session, const val& turn) {
  View view;
  const Refusal refusal = session.viewTurn(count(turn), view);
  return refusal == Refusal::none ? plain(view) : failure(refusal);
}

}  // namespace

void bindAnalysis(const EngineClass& engine) {
  engine.function("review", &review).function("viewTurn", &viewTurn);
}

}  // namespace shinkei
