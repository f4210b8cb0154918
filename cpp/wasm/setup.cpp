// What JavaScript can ask about a setup, and how it deals one.
#include "rules/rounds.hpp"
#include "session/choice.hpp"
#include "wasm/plain.hpp"

namespace shinkei {

val plain(const OfferedValue& offer) {
  return Object().with("value", offer.value).with("unavailable", offer.unavailable).done();
}

namespace {

KnownDeck deckOf(const val& sides) {
  const std::optional<int> length = lengthOf(sides, 2 * kMostRows);
  if (!length || *length % 2 != 0) return std::nullopt;
  std::vector<Sides> deck(*length / 2);
  for (int index = 0; index < *length; ++index) {
    const std::optional<std::uint32_t> side = wholeNumber(sides[index], UINT32_MAX);
    if (!side) return std::nullopt;
    (index % 2 == 0 ? deck[index / 2].front : deck[index / 2].back) = *side;
  }
  return deck;
}

struct Asked {
  std::string query;
  KnownDeck deck;
};

// Nothing, if either argument is of the wrong type. The sides may be left out.
std::optional<Asked> askedBy(const val& query, const val& sides) {
  const KnownDeck deck = deckOf(sides);
  if (!query.isString() || (!deck && !sides.isUndefined())) return std::nullopt;
  return Asked{textOf(query, kLongestQuery), deck};
}

std::optional<Parameter> parameterOf(const val& name) {
  return name.isString() ? parameterNamed(textOf(name, kLongestQuery)) : std::nullopt;
}

val check(const val& query, const val& sides) {
  const std::optional<Asked> asked = askedBy(query, sides);
  if (!asked) return failure(Refusal::badArgument);
  return plain(parseQuery(asked->query, cardsIn(asked->deck)));
}

val optionTable(const val& query, const val& sides) {
  const std::optional<Asked> asked = askedBy(query, sides);
  if (!asked) return failure(Refusal::badArgument);
  const int mostCards = cardsIn(asked->deck);
  const Request request = parseQuery(asked->query, mostCards);
  if (request.problem) return plain(request);
  Object table;
  for (const Option& option : options()) {
    table.with(option.name, Object()
                                .with("default", defaultOf(request.setup, option, mostCards))
                                .with("values", offersOf(request.setup, option, mostCards))
                                .done());
  }
  return table.done();
}

val chooseOption(const val& query, const val& name, const val& value, const val& sides) {
  const std::optional<Asked> asked = askedBy(query, sides);
  const std::optional<Parameter> parameter = parameterOf(name);
  const Option* option = parameter ? optionFor(*parameter) : nullptr;
  if (!asked || !option || !value.isString()) return failure(Refusal::badArgument);
  // The sides belong to the deck that results, which may not be the query's.
  const Request before = parseQuery(asked->query);
  if (before.problem) return plain(before);
  return plain(choose(before.setup, *option, textOf(value, kLongestQuery), cardsIn(asked->deck)));
}

val edit(const val& query, const val& name, const val& value) {
  const std::optional<Parameter> parameter = parameterOf(name);
  if (!query.isString() || !parameter || !(value.isString() || value.isNull())) {
    return failure(Refusal::badArgument);
  }
  const std::string text = textOf(query, kLongestQuery);
  // As a std::string, which Embind reads as UTF-8: what stays of a query need not be ASCII.
  return val(value.isNull() ? edited(text, *parameter, std::nullopt)
                            : edited(text, *parameter, textOf(value, kLongestQuery)));
}

val rounds(const val& sides, const val& numbers, const val& mostPairs) {
  const KnownDeck deck = deckOf(sides);
  const std::optional<Rows> rows = countsOf(numbers, kMostRows);
  const int most = count(mostPairs);
  if (!deck || !rows || !canShareOut(*deck, *rows, most)) return failure(Refusal::badArgument);
  return plain(roundsOf(*deck, *rows, most));
}

val begin(Session& session, const Dealt& dealt) {
  session.start(dealt);
  return plain(dealt.request);
}

val start(Session& session, const val& query, const val& freshDeal, const val& sides) {
  const std::optional<std::uint32_t> fresh = wholeNumber(freshDeal, UINT32_MAX);
  const std::optional<Asked> asked = askedBy(query, sides);
  if (!asked || !fresh) return failure(Refusal::badArgument);
  return begin(session, dealFrom(asked->query, *fresh, asked->deck));
}

val startRows(Session& session, const val& query, const val& freshDeal, const val& rows) {
  const std::optional<Dealt> dealt = dealtBy(query, freshDeal, rows);
  return dealt ? begin(session, *dealt) : failure(Refusal::badArgument);
}

// Embind tells overloads apart by their number of arguments, and has no optional ones.
template <auto Function, typename... Arguments>
val withoutSides(Arguments... arguments) {
  return Function(arguments..., val::undefined());
}

}  // namespace

std::optional<Dealt> dealtBy(const val& query, const val& freshDeal, const val& numbers) {
  const std::optional<std::uint32_t> fresh = wholeNumber(freshDeal, UINT32_MAX);
  const std::optional<Rows> rows = countsOf(numbers, kFullDeck / 2);
  if (!query.isString() || !fresh || !rows) return std::nullopt;
  return dealRows(textOf(query, kLongestQuery), *fresh, *rows);
}

void bindSetup(const EngineClass& engine) {
  using Value = const val&;
  engine.class_function("check", &check)
      .class_function("check", &withoutSides<check, Value>)
      .class_function("options", &optionTable)
      .class_function("options", &withoutSides<optionTable, Value>)
      .class_function("choose", &chooseOption)
      .class_function("choose", &withoutSides<chooseOption, Value, Value, Value>)
      .class_function("edit", &edit)
      .class_function("rounds", &rounds)
      .function("start", &start)
      .function("start", &withoutSides<start, Session&, Value, Value>)
      .function("startRows", &startRows);
}

}  // namespace shinkei
