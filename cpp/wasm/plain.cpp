#include "wasm/plain.hpp"

#include <climits>

namespace shinkei {

Object& Object::with(const char* key, const val& value) {
  object_.set(plain(key), value);
  return *this;
}

val plain(const CardView& card) {
  Object object;
  object.with("state", card.state);
  if (card.state != CardState::down) {
    object.with("face", faceOf(card.card))
        .with("kind", card.card.suit)
        .with("number", card.card.rank);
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
      .with("rematchQuery", rematchQueryOf(setup))
      .with("recordsQuery", recordsQueryOf(setup))
      .with("isClassic", isClassic(setup))
      .with("hasComputer", setup.hasComputer())
      .with("hasJokers", setup.hasJokers())
      .with("solvable", canSolve(setup))
      .done();
}

val plain(const View& view) {
  const std::vector<Askew> askew = askewOf(view.setup, view.deal.number);
  return Object()
      .with("setup", view.setup)
      .with("deal", static_cast<double>(view.deal.number))
      .with("origin", view.deal.origin)
      .with("daily", view.deal.date())
      .with("dealQuery", dealQueryOf(view.setup, view.deal))
      .with("columns", view.setup.grid().columns)
      .with("rows", view.setup.grid().rows)
      .with("cards", view.cards)
      .with("dealtRows", view.deal.rows)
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
      .with("run", view.run)
      .with("elapsed", view.elapsed)
      .with("secondsLeft", view.secondsLeft)
      .with("wakeIn", view.wakeIn)
      .with("thinking", view.thinking)
      .with("rival", view.rival)
      .with("bigScreen", view.bigScreen)
      .done();
}

val plain(const Request& request) {
  Object object;
  if (const std::optional<Problem> problem = request.problem) {
    return object.with("error", problem->cause).with("parameter", problem->parameter).done();
  }
  if (request.shortened) object.with("shortened", true);
  return object.with("setup", request.setup).with("daily", dealOf(request, 0).date()).done();
}

val step(Session& session, Refusal refusal) {
  if (refusal != Refusal::none) return failure(refusal);
  return Object().with("events", session.takeEvents()).done();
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

std::string textIn(const val& value, std::size_t longest) {
  return value.isString() ? textOf(value, longest) : "";
}

val fieldOf(const val& object, const char* name) {
  return object.isNull() || object.isUndefined() ? val::undefined() : object[name];
}

std::optional<int> lengthOf(const val& array, int most) {
  if (!array.isArray()) return std::nullopt;
  return wholeNumber(array["length"], most);
}

std::optional<std::vector<int>> countsOf(const val& array, int most) {
  const std::optional<int> length = lengthOf(array, most);
  if (!length) return std::nullopt;
  std::vector<int> counts(*length);
  for (int index = 0; index < *length; ++index) {
    counts[index] = count(array[index]);
    if (counts[index] < 0) return std::nullopt;
  }
  return counts;
}

}  // namespace shinkei
