#include "wasm/plain.hpp"

#include <climits>

namespace shinkei {

const char* nameOf(Refusal refusal) {
  switch (refusal) {
    case Refusal::none: break;
    case Refusal::badArgument: return "bad-argument";
    case Refusal::notFaceDown: return "not-face-down";
    case Refusal::missShowing: return "miss-showing";
    case Refusal::nothingToDismiss: return "nothing-to-dismiss";
    case Refusal::computersTurn: return "computers-turn";
    case Refusal::gameOver: return "game-over";
    case Refusal::gameOn: return "game-on";
    case Refusal::thinking: return "thinking";
    case Refusal::peeking: return "peeking";
    case Refusal::cannotRace: return "cannot-race";
  }
  return "";
}

const char* nameOf(SaveError error) {
  switch (error) {
    case SaveError::none: break;
    case SaveError::notASave: return "not-a-save";
    case SaveError::newerVersion: return "newer-version";
    case SaveError::damaged: return "damaged";
    case SaveError::illegal: return "illegal";
    case SaveError::tooLarge: return "too-large";
  }
  return "";
}

const char* nameOf(Problem::Cause cause) {
  using Cause = Problem::Cause;
  switch (cause) {
    case Cause::badValue: return "bad-value";
    case Cause::givenTwice: return "given-twice";
    case Cause::needsPlayingCards: return "needs-playing-cards";
    case Cause::needsOneSeat: return "needs-one-seat";
    case Cause::fixedByDaily: return "fixed-by-daily";
    case Cause::tooLong: return "too-long";
    case Cause::needsSeveralSeats: return "needs-several-seats";
    case Cause::doesNotFitSeats: return "does-not-fit-seats";
    case Cause::fixedByDeck: return "fixed-by-deck";
    case Cause::deckMissing: return "deck-missing";
    case Cause::deckTooShort: return "deck-too-short";
  }
  return "";
}

const char* nameOf(CardState state) {
  switch (state) {
    case CardState::down: return "down";
    case CardState::up: return "up";
    case CardState::matched: return "matched";
  }
  return "";
}

const char* nameOf(Phase phase) {
  switch (phase) {
    case Phase::ready: return "ready";
    case Phase::peek: return "peek";
    case Phase::picking: return "picking";
    case Phase::miss: return "miss";
    case Phase::finished: return "finished";
    case Phase::timeUp: return "time-up";
  }
  return "";
}

const char* nameOf(Outcome outcome) {
  switch (outcome) {
    case Outcome::cleared: return "cleared";
    case Outcome::timeUp: return "time-up";
    case Outcome::won: return "won";
    case Outcome::drawn: return "drawn";
    case Outcome::lost: return "lost";
    case Outcome::played: return "played";
  }
  return "";
}

const char* nameOf(Deal::Origin origin) {
  switch (origin) {
    case Deal::Origin::fresh: return "fresh";
    case Deal::Origin::numbered: return "numbered";
    case Deal::Origin::daily: return "daily";
    case Deal::Origin::retry: return "retry";
  }
  return "";
}

const char* nameOf(Event::Type type) {
  switch (type) {
    case Event::Type::flip: return "flip";
    case Event::Type::pair: return "pair";
    case Event::Type::miss: return "miss";
    case Event::Type::turn: return "turn";
    case Event::Type::clock: return "clock";
    case Event::Type::end: return "end";
    case Event::Type::peek: return "peek";
    case Event::Type::rival: return "rival";
  }
  return "";
}

Object& Object::with(const char* key, const val& value) {
  object_.set(plain(key), value);
  return *this;
}

val plain(const CardView& card) {
  Object object;
  object.with("state", card.state);
  if (card.state != CardState::down) {
    object.with("face", card.face).with("kind", card.card.suit).with("number", card.card.rank);
  }
  if (card.state == CardState::matched) object.with("taker", card.taker);
  return object.done();
}

// Every pick asks for all the cards, so those that lie face down share one object.
val plain(const std::vector<CardView>& cards) {
  const val down = plain(CardView());
  val array = val::array();
  int index = 0;
  for (const CardView& card : cards) {
    array.set(index++, card.state == CardState::down ? down : plain(card));
  }
  return array;
}

val plain(const Askew& askew) {
  return Object()
      .with("x", askew.x / 100.0)
      .with("y", askew.y / 100.0)
      .with("turn", askew.turn / 100.0)
      .done();
}

val plain(const RivalView& rival) {
  return Object().with("pairs", rival.pairs).with("over", rival.over).done();
}

val plain(const Event& event) {
  Object object;
  object.with("type", event.type).with("seat", event.seat).with("value", event.value);
  if (event.type != Event::Type::flip) return object.with("face", "").done();
  return object.with("face", faceOf(event.card))
      .with("kind", event.card.suit)
      .with("number", event.card.rank)
      .done();
}

val plain(const Setup& setup) {
  Object object;
  for (const Option& option : options()) {
    val value = option.isList() ? val::array() : plain(option.valueIn(setup));
    for (int seat = 0; option.isList() && seat < setup.seats(); ++seat) {
      value.set(seat, plain(option.valueAt(setup, seat)));
    }
    object.with(option.name, value);
  }
  return object.with("query", queryOf(setup))
      .with("baseQuery", queryOf(setup, 0))
      .with("rematchQuery", queryOf(setup, setup.first + 1))
      .with("hasComputer", setup.hasComputer())
      .with("solvable", canSolve(setup))
      .done();
}

val plain(const View& view) {
  const bool isDaily = view.deal.origin == Deal::Origin::daily;
  const std::vector<Askew> askew = askewOf(view.setup, view.deal.number);
  return Object()
      .with("setup", view.setup)
      .with("deal", static_cast<double>(view.deal.number))
      .with("origin", view.deal.origin)
      .with("daily", isDaily ? plain(dateOf(view.deal.number)) : val::null())
      .with("dealQuery", dealQueryOf(view.setup, view.deal))
      .with("columns", view.setup.grid().columns)
      .with("rows", view.setup.grid().rows)
      .with("cards", view.cards)
      .with("askew", askew.empty() ? val::null() : plain(askew))
      .with("pairs", view.setup.pairs())
      .with("scores", view.scores)
      .with("mover", view.mover)
      .with("triesLeft", view.triesLeft)
      .with("phase", view.phase)
      .with("over", view.over)
      .with("awaitsDismissal", view.awaitsDismissal)
      .with("winners", view.winners)
      .with("outcome", view.outcome)
      .with("setsBest", view.setsBest)
      .with("turns", view.turns)
      .with("elapsed", view.elapsed)
      .with("secondsLeft", view.secondsLeft)
      .with("wakeIn", view.wakeIn)
      .with("thinking", view.thinking)
      .with("rival", view.rival)
      .done();
}

val plain(const Request& request) {
  Object object;
  if (const std::optional<Problem> problem = request.problem) {
    return object.with("error", problem->cause).with("parameter", problem->parameter).done();
  }
  if (request.shortened) object.with("shortened", true);
  return object.with("setup", request.setup).done();
}

std::optional<std::uint32_t> wholeNumber(const val& argument, double most) {
  if (!argument.isNumber()) return std::nullopt;
  const auto number = argument.as<double>();
  const bool isInRange = number >= 0 && number <= most;  // NaN is not.
  if (!isInRange) return std::nullopt;
  const auto whole = static_cast<std::uint32_t>(number);
  return whole == number ? std::optional(whole) : std::nullopt;
}

int count(const val& argument) {
  const std::optional<std::uint32_t> number = wholeNumber(argument, INT_MAX);
  return number ? static_cast<int>(*number) : -1;
}

std::string textOf(const val& string, std::size_t longest) {
  return string.call<std::string>("slice", 0, static_cast<int>(longest + 1));
}

std::optional<int> lengthOf(const val& array, int most) {
  if (!array.isArray()) return std::nullopt;
  return wholeNumber(array["length"], most);
}

}  // namespace shinkei
