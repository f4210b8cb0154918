// The engine as JavaScript sees it; web/engine.d.ts gives the types. Only plain values
// cross.
#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <array>
#include <climits>
#include <optional>
#include <string>
#include <vector>

#include "session/query.hpp"
#include "session/session.hpp"

namespace shinkei {
namespace {

using emscripten::val;

// Each list follows the order of its enum.
constexpr std::array kRefusals = {"",
                                  "bad-argument",
                                  "not-face-down",
                                  "miss-showing",
                                  "nothing-to-dismiss",
                                  "computers-turn",
                                  "game-over",
                                  "game-on",
                                  "thinking"};
constexpr std::array kSaveErrors = {"",        "not-a-save", "newer-version",
                                    "damaged", "illegal",    "too-large"};
constexpr std::array kCauses = {"bad-value",      "given-twice",    "needs-playing-cards",
                                "needs-one-seat", "fixed-by-daily", "too-long"};
constexpr std::array kCardStates = {"down", "up", "matched"};
constexpr std::array kPhases = {"picking", "miss", "finished", "time-up"};
constexpr std::array kOutcomes = {"cleared", "time-up", "won", "drawn", "lost", "played"};
constexpr std::array kOrigins = {"fresh", "numbered", "daily"};
constexpr std::array kEventTypes = {"flip", "pair", "miss", "turn", "clock", "end"};
constexpr std::array kVerdicts = {"pair", "lucky", "miss", "slip", "declined"};

// Out to JavaScript.

val plain(double number) { return val(number); }
val plain(int number) { return val(number); }
val plain(Millis duration) { return plain(static_cast<double>(duration)); }
val plain(const char* text) { return val(text); }
val plain(const std::string& text) { return plain(text.c_str()); }
val plain(Player player) { return plain(nameOf(player)); }
val plain(Parameter parameter) { return plain(nameOf(parameter)); }
val plain(Outcome outcome) { return plain(kOutcomes[static_cast<int>(outcome)]); }
val plain(const CardView& card);
val plain(const Event& event);
val plain(const SeatReview& seat);
val plain(const TurnReview& turn);

template <typename T>
val plain(const std::optional<T>& maybe) {
  return maybe ? plain(*maybe) : val::null();
}

template <typename T>
val plain(const std::vector<T>& items) {
  val array = val::array();
  int index = 0;
  for (const T& item : items) array.set(index++, plain(item));
  return array;
}

// Builds a JavaScript object, one field at a time.
class Object {
 public:
  template <typename T>
  Object& with(const char* key, const T& value) {
    return with(key, plain(value));
  }
  template <typename Enum, std::size_t Size>
  Object& with(const char* key, Enum value, const std::array<const char*, Size>& names) {
    return with(key, names[static_cast<int>(value)]);
  }
  Object& with(const char* key, const val& value) {
    object_.set(plain(key), value);
    return *this;
  }
  [[nodiscard]] val done() const { return object_; }

 private:
  val object_ = val::object();
};

val plain(const CardView& card) {
  Object object;
  object.with("state", card.state, kCardStates);
  if (!card.face.empty()) object.with("face", card.face);
  return object.done();
}

val plain(const Event& event) {
  return Object()
      .with("type", event.type, kEventTypes)
      .with("seat", event.seat)
      .with("value", event.value)
      .with("face", event.type == Event::Type::flip ? faceOf(event.card) : "")
      .done();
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
      .with("verdict", turn.verdict, kVerdicts)
      .with("overlooked", turn.overlooked)
      .done();
}

val plain(const Setup& setup) {
  Object object;
  for (int index = 0; index < kSetupParameters; ++index) {
    const auto parameter = static_cast<Parameter>(index);
    object.with(nameOf(parameter), valueOf(setup, parameter));
  }
  return object.with("players", setup.players).with("query", queryOf(setup)).done();
}

val plain(const View& view) {
  const bool isDaily = view.deal.origin == Deal::Origin::daily;
  return Object()
      .with("setup", plain(view.setup))
      .with("deal", static_cast<double>(view.deal.number))
      .with("origin", view.deal.origin, kOrigins)
      .with("daily", isDaily ? plain(dateOf(view.deal.number)) : val::null())
      .with("dealQuery", dealQueryOf(view.setup, view.deal))
      .with("columns", view.setup.grid().columns)
      .with("rows", view.setup.grid().rows)
      .with("cards", view.cards)
      .with("pairs", view.setup.pairs())
      .with("scores", view.scores)
      .with("mover", view.mover)
      .with("phase", view.phase, kPhases)
      .with("over", val(view.over))
      .with("awaitsDismissal", val(view.awaitsDismissal))
      .with("winners", view.winners)
      .with("outcome", view.outcome)
      .with("setsBest", val(view.setsBest))
      .with("turns", view.turns)
      .with("elapsed", view.elapsed)
      .with("secondsLeft", view.secondsLeft)
      .with("wakeIn", view.wakeIn)
      .with("thinking", view.thinking)
      .done();
}

val failure(Refusal refusal) { return Object().with("error", refusal, kRefusals).done(); }

val answerTo(const Request& request) {
  if (!request.problem) return Object().with("setup", plain(request.setup)).done();
  return Object()
      .with("error", request.problem->cause, kCauses)
      .with("parameter", request.problem->parameter)
      .done();
}

// In from JavaScript. Embind would turn NaN, undefined or 2^32 into the int 0 without a word, so
// arguments arrive unconverted.

std::optional<std::uint32_t> wholeNumber(const val& argument, double most) {
  if (!argument.isNumber()) return std::nullopt;
  const auto number = argument.as<double>();
  if (!(number >= 0 && number <= most)) return std::nullopt;
  const auto whole = static_cast<std::uint32_t>(number);
  return whole == number ? std::optional(whole) : std::nullopt;
}

// -1, which the session refuses, for anything that is no count.
int count(const val& argument) {
  const std::optional<std::uint32_t> number = wholeNumber(argument, INT_MAX);
  return number ? static_cast<int>(*number) : -1;
}

// Copies one character past the limit at most, so that a huge string is refused at no cost.
std::string textOf(const val& string, std::size_t longest) {
  return string.call<std::string>("slice", 0, static_cast<int>(longest + 1));
}

class Engine {
 public:
  static val check(const val& query) {
    if (!query.isString()) return failure(Refusal::badArgument);
    return answerTo(parseQuery(textOf(query, kLongestQuery)));
  }

  val start(const val& query, const val& freshDeal) {
    const std::optional<std::uint32_t> fresh = wholeNumber(freshDeal, UINT32_MAX);
    if (!query.isString() || !fresh) return failure(Refusal::badArgument);
    const Request request = parseQuery(textOf(query, kLongestQuery));
    if (!request.problem) session_.start(request.setup, dealOf(request, *fresh));
    return answerTo(request);
  }

  val flip(const val& place) { return step(session_.flip(count(place))); }
  val dismiss() { return step(session_.dismiss()); }
  val advance(const val& milliseconds) { return step(session_.advance(count(milliseconds))); }
  val think() { return plain(session_.think()); }
  [[nodiscard]] val view() const { return plain(session_.view()); }
  [[nodiscard]] val save() const { return plain(session_.save()); }

  val load(const val& save) {
    if (!save.isString()) return failure(Refusal::badArgument);
    const SaveError error = session_.load(textOf(save, kLongestSave));
    if (error == SaveError::none) return val::object();
    return Object().with("error", error, kSaveErrors).done();
  }

  val review() {
    Review review;
    const Refusal refusal = session_.review(review);
    if (refusal != Refusal::none) return failure(refusal);
    return Object()
        .with("seats", review.seats)
        .with("turns", review.turns)
        .with("par", review.par)
        .with("chances", review.chances)
        .done();
  }

  [[nodiscard]] val viewTurn(const val& turn) const {
    View view;
    const Refusal refusal = session_.viewTurn(count(turn), view);
    return refusal == Refusal::none ? plain(view) : failure(refusal);
  }

 private:
  val step(Refusal refusal) {
    if (refusal != Refusal::none) return failure(refusal);
    return Object().with("events", session_.takeEvents()).done();
  }

  Session session_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(shinkei) {
  emscripten::class_<Engine>("Engine")
      .constructor<>()
      .class_function("check", &Engine::check)
      .function("start", &Engine::start)
      .function("flip", &Engine::flip)
      .function("dismiss", &Engine::dismiss)
      .function("advance", &Engine::advance)
      .function("think", &Engine::think)
      .function("view", &Engine::view)
      .function("save", &Engine::save)
      .function("load", &Engine::load)
      .function("review", &Engine::review)
      .function("viewTurn", &Engine::viewTurn);
}

}  // namespace shinkei
