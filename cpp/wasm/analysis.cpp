// What JavaScript can ask about finished games. All of it is in the engine's second part.
#include "ai/handicap.hpp"
#include "review/progress.hpp"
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

constexpr int kMostGames = 1'000'000;
constexpr std::size_t kLongestStrength = 20;

SHINKEI_DEFERRED val review(Session& session) {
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

SHINKEI_DEFERRED val viewTurn(Session& session, const val& turn) {
  View view;
  const Refusal refusal = session.viewTurn(count(turn), view);
  return refusal == Refusal::none ? plain(view) : failure(refusal);
}

SHINKEI_DEFERRED val recalls(const val& save) {
  if (!save.isString()) return failure(Refusal::badArgument);
  const LoadedSave loaded = readSave(textOf(save, kLongestSave));
  if (!loaded.game) return failure(loaded.error);
  const Game& game = *loaded.game;
  const bool counts = showsMemory(game) && loaded.deal.origin != Deal::Origin::retry;
  val seats = val::array();
  int seat = 0;
  for (const Recalls& recalls : recallsOf(game, loaded.deal.number)) {
    const bool isPerson = game.setup().players[seat] == Player::human;
    seats.set(seat++, counts && isPerson ? plain(writeRecalls(recalls)) : val::null());
  }
  return seats;
}

val curveOf(const Progress& progress) {
  val curve = val::array();
  for (int band = 0; band < kBands; ++band) {
    curve.set(band,
              Object()
                  .with("from", kBandStarts[band])
                  .with("to", band + 1 < kBands ? val(kBandStarts[band + 1] - 1) : val::null())
                  .with("chances", progress.curve()[band].chances)
                  .with("taken", progress.curve()[band].taken)
                  .done());
  }
  return curve;
}

SHINKEI_DEFERRED val rankOf(const val& list) {
  const std::optional<int> games = lengthOf(list, kMostGames);
  if (!games) return failure(Refusal::badArgument);
  Progress progress;
  std::vector<int> unread;
  bool lastCounted = false;
  for (int index = 0; index < *games; ++index) {
    const val item = list[index];
    const std::optional<Recalls> game =
        item.isString() ? readRecalls(textOf(item, kLongestRecalls)) : std::nullopt;
    if (!game && !item.isNull()) unread.push_back(index);
    lastCounted = game && progress.add(*game);
  }
  return Object()
      .with("rank", progress.ranks().empty() ? val::null() : plain(progress.ranks().back()))
      .with("provisional", progress.isProvisional())
      .with("promoted", lastCounted && progress.wasPromoted())
      .with("opponent", progress.opponent())
      .with("ranks", progress.ranks())
      .with("curve", curveOf(progress))
      .with("unread", unread)
      .done();
}

SHINKEI_DEFERRED val handicapFor(const val& query, const val& names) {
  if (!query.isString()) return failure(Refusal::badArgument);
  const Request request = parseQuery(textOf(query, kLongestQuery));
  if (request.problem) return plain(request);
  const int seats = request.setup.seats();
  if (seats == 1 || lengthOf(names, kMostSeats) != seats) return failure(Refusal::badArgument);
  std::vector<Player> strengths(seats);
  for (int seat = 0; seat < seats; ++seat) {
    const val name = names[seat];
    const std::optional<Player> strength =
        name.isString() ? strengthNamed(textOf(name, kLongestStrength)) : std::nullopt;
    if (!strength) return failure(Refusal::badArgument);
    strengths[seat] = *strength;
  }

  const Handicap handicap = evenUp(request.setup, strengths);
  val tries = val::array();
  val again = val::array();
  for (int seat = 0; seat < seats; ++seat) {
    tries.set(seat, plain(handicap.setup.tries[seat]));
    again.set(seat, plain(handicap.setup.again[seat]));
  }
  return Object()
      .with("tries", tries)
      .with("again", again)
      .with("enough", handicap.enough)
      .with("query", queryOf(handicap.setup))
      .done();
}

}  // namespace

void bindAnalysis(const EngineClass& engine) {
  engine.function("review", &review)
      .function("viewTurn", &viewTurn)
      .class_function("recalls", &recalls)
      .class_function("rankOf", &rankOf)
      .class_function("evenUp", &handicapFor);
}

}  // namespace shinkei
