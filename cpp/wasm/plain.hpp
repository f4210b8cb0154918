#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <cstdint>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include "rules/standing.hpp"
#include "session/session.hpp"

// How values cross between the engine and JavaScript. Only plain ones do. A bindings file adds a
// type by declaring `val plain(const Type&)` in this namespace, and an enum by its `nameOf`.
namespace shinkei {

using emscripten::val;

// A Session is what JavaScript knows as `Engine`.
using EngineClass = emscripten::class_<Session>;
void bindSetup(const EngineClass& engine);
void bindSharing(const EngineClass& engine);
void bindRoom(const EngineClass& engine);
void bindCall(const EngineClass& engine);
void bindPuzzles(const EngineClass& engine);
void bindDojo(const EngineClass& engine);
void bindReview(const EngineClass& engine);
void bindRanks(const EngineClass& engine);
void bindSeries(const EngineClass& engine);
void bindRecords(const EngineClass& engine);
void bindClassWork(const EngineClass& engine);
void bindStudy(const EngineClass& engine);

// Out to JavaScript.

// NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): it is used in the same expression.
inline const val& plain(const val& value) { return value; }
inline val plain(bool truth) { return val(truth); }
inline val plain(int number) { return val(number); }
inline val plain(double number) { return val(number); }
inline val plain(Millis duration) { return plain(static_cast<double>(duration)); }
inline val plain(const char* ascii) { return val(ascii); }
inline val plain(const std::string& ascii) { return plain(ascii.c_str()); }
val plain(const Setup& setup);
val plain(const View& view);
val plain(const Event& event);
val plain(const RowEvidence& row);
// { setup }, or the problem.
val plain(const Request& request);

const char* nameOf(Refusal refusal);
const char* nameOf(Outcome outcome);
const char* nameOf(SaveError error);
const char* nameOf(Problem::Cause cause);
const char* nameOf(Standing standing);
const char* nameOf(CardState state);
const char* nameOf(Phase phase);
const char* nameOf(Deal::Origin origin);
const char* nameOf(Event::Type type);

template <typename Enum>
requires std::is_enum_v<Enum> val plain(Enum value) { return plain(nameOf(value)); }

template <typename T>
val plain(const std::vector<T>& items);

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
  Object& with(const char* key, const val& value);
  [[nodiscard]] val done() const { return object_; }

 private:
  val object_ = val::object();
};

// { error }.
template <typename Error>
val failure(Error error) {
  return Object().with("error", error).done();
}

// { events }, or the refusal.
val step(Session& session, Refusal refusal = Refusal::none);

// The value, or the refusal.
template <typename T>
val answer(Refusal refusal, const T& value) {
  return refusal == Refusal::none ? plain(value) : failure(refusal);
}

// A question to the session that takes no argument.
template <typename T, Refusal (Session::*Question)(T&) const>
val ask(Session& session) {
  T value;
  return answer((session.*Question)(value), value);
}

// In from JavaScript. Embind would turn NaN, undefined or 2^32 into the int 0 without a word, so
// arguments arrive unconverted.

std::optional<std::uint32_t> wholeNumber(const val& argument, double most);
// -1, which the session refuses, for anything that is no count.
int count(const val& argument);
// Copies one character past the limit at most, so that a huge string is refused at no cost.
std::string textOf(const val& string, std::size_t longest);
// The same, or empty for what is no text.
std::string textIn(const val& value, std::size_t longest);
// Undefined where JavaScript would throw.
val fieldOf(const val& object, const char* name);
// Nothing, for anything but an array of at most `most` items.
std::optional<int> lengthOf(const val& array, int most);
// The same, with every item a count.
std::optional<std::vector<int>> countsOf(const val& array, int most);
// A game of given rows. Nothing, if an argument is of the wrong type.
std::optional<Dealt> dealtBy(const val& query, const val& freshDeal, const val& numbers);

}  // namespace shinkei
