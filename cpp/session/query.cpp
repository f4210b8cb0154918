#include "session/query.hpp"

#include <array>
#include <vector>

#include "rules/text.hpp"
#include "session/puzzle.hpp"

namespace shinkei {
namespace {

using Cause = Problem::Cause;

// Added to the relaxed daily's date. With one number, the day's two deals would share a layout.
constexpr std::uint32_t kRelaxedDeals = 100'000'000;

Setup relaxedDaily() {
  Setup setup = Setup::preset(Mode::timeAttack);
  setup.mode = Mode::duel;
  setup.faces = Faces::pictures;
  setup.seconds = 0;
  return setup;
}

std::uint64_t daysIn(std::uint64_t year, std::uint64_t month) {
  if (month == 2) return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 29 : 28;
  return month == 4 || month == 6 || month == 9 || month == 11 ? 30 : 31;
}

std::optional<std::uint32_t> readDeal(Parameter parameter, std::string_view spelling) {
  if (parameter == Parameter::deal) return text::number(spelling, UINT32_MAX);
  const std::vector<std::string_view> parts = text::split(spelling, '-');
  if (parts.size() != 3) return std::nullopt;
  const std::uint64_t year = text::number(parts[0], 9999).value_or(0);
  const std::uint64_t month = text::number(parts[1], 12).value_or(0);
  const std::uint64_t day = text::number(parts[2], daysIn(year, month)).value_or(0);
  if (year < 1000 || month == 0 || day == 0) return std::nullopt;
  return (parameter == Parameter::relaxed ? kRelaxedDeals : 0) + year * 10000 + month * 100 + day;
}

// As "colour" and "color" do.
bool meanTheSame(Parameter parameter, std::string_view one, std::string_view other) {
  const Option* option = optionFor(parameter);
  if (one == other || !option) return one == other;
  Setup first;
  Setup second;
  return !option->read(one, first) && !option->read(other, second) &&
         option->valueIn(first) == option->valueIn(second);
}

std::string inLowerCase(std::string_view text) {
  std::string lowered(text);
  for (char& letter : lowered) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return lowered;
}

// Of "name=value" in lower case.
std::optional<Parameter> parameterOf(std::string_view entry) {
  if (entry.starts_with("amp;")) entry.remove_prefix(4);  // A link pasted out of HTML.
  return parameterNamed(text::trimmed(entry.substr(0, entry.find('='))));
}

class Parser {
 public:
  // The query must be in lower case, and outlive the parser.
  Request parse(std::string_view query, int mostCards) {
    for (const std::string_view entry : text::split(query, '&')) collect(entry);
    if (given(Parameter::puzzle)) return puzzle();
    Setup& setup = request_.setup;
    if (given(Parameter::daily) || given(Parameter::mode) == "time-attack") {
      setup = Setup::preset(Mode::timeAttack);
    }
    if (given(Parameter::relaxed) && !given(Parameter::daily)) setup = relaxedDaily();
    const Setup preset = setup;

    readOptions();
    readDealNumber(preset);
    for (const Option& option : options()) {
      if (option.adapt && !given(option.parameter)) option.adapt(setup);
    }
    readOptions();  // Again, since a list must fit the seats as they have now been adapted.
    if (!request_.problem) request_.problem = problemWith(setup);
    if (setup.faces == Faces::deck) fitToDeck(mostCards);
    return request_;
  }

 private:
  void collect(std::string_view entry) {
    const std::optional<Parameter> parameter = parameterOf(entry);
    if (!parameter) return;
    const std::size_t equals = entry.find('=');
    const std::string_view value =
        equals == std::string_view::npos ? "" : text::trimmed(entry.substr(equals + 1));
    if (!meanTheSame(*parameter, given(*parameter).value_or(value), value)) {
      refuse(Cause::givenTwice, *parameter);
    }
    given_[static_cast<int>(*parameter)] = value;
  }

  void readOptions() {
    for (const Option& option : options()) {
      if (!given(option.parameter)) continue;
      const Objection cause = option.read(*given(option.parameter), request_.setup);
      if (cause) refuse(*cause, option.parameter);
    }
  }

  // A daily deal allows nothing that would change its game.
  void readDealNumber(const Setup& preset) {
    std::optional<Parameter> overruled;
    std::optional<Parameter> source;
    for (const Parameter parameter : {Parameter::deal, Parameter::relaxed, Parameter::daily}) {
      if (!given(parameter)) continue;
      const std::optional<std::uint32_t> deal = readDeal(parameter, *given(parameter));
      if (!deal) refuse(Cause::badValue, parameter);
      if (deal != request_.deal) overruled = source;
      source = parameter;
      request_.deal = deal;
      request_.daily = parameter != Parameter::deal;
    }
    if (!request_.daily) return;
    for (const Option& option : options()) {
      if (option.valueIn(withoutDisplay(request_.setup)) != option.valueIn(preset)) {
        refuse(Cause::fixedByDaily, option.parameter);
      }
    }
    if (overruled) refuse(Cause::fixedByDaily, *overruled);
  }

  // A puzzle allows only what is for display.
  Request puzzle() {
    const std::uint64_t number = text::number(*given(Parameter::puzzle), kLastPuzzle).value_or(0);
    if (number == 0) refuse(Cause::badValue, Parameter::puzzle);
    for (int index = 0; index < static_cast<int>(Parameter::count); ++index) {
      const auto parameter = static_cast<Parameter>(index);
      const bool isAllowed = parameter == Parameter::puzzle || parameter == Parameter::numbers;
      if (given(parameter) && !isAllowed) refuse(Cause::fixedByPuzzle, parameter);
    }
    if (request_.problem) return request_;
    request_.setup = puzzleSetup(static_cast<int>(number));
    request_.deal = number;
    request_.puzzle = true;
    readOptions();
    return request_;
  }

  void fitToDeck(int mostCards) {
    if (mostCards < kFewestCards) refuse(Cause::deckTooShort, Parameter::deck);
    if (request_.setup.cards <= mostCards) return;
    request_.setup.cards = mostCards;
    request_.shortened = given(Parameter::cards).has_value();
  }

  // The first problem is the one reported.
  void refuse(Cause cause, Parameter parameter) {
    if (!request_.problem) request_.problem = {cause, parameter};
  }

  [[nodiscard]] std::optional<std::string_view> given(Parameter parameter) const {
    return given_[static_cast<int>(parameter)];
  }

  std::array<std::optional<std::string_view>, static_cast<int>(Parameter::count)> given_;
  Request request_;
};

}  // namespace

Request parseQuery(std::string_view query, int mostCards) {
  if (query.size() > kLongestQuery) return {{}, {}, false, Problem{Cause::tooLong, std::nullopt}};
  return Parser().parse(inLowerCase(query), mostCards);
}

std::string queryOf(const Setup& setup) {
  Setup implied = Setup::preset(setup.mode);
  implied.mode = Mode::duel;
  if (setup.faces == Faces::deck) {
    implied.faces = Faces::deck;
    implied.cards = 0;  // Left out, the size would depend on the deck's length.
  }
  if (setup.faceUp) {
    implied.players = {Player::human};
    implied.again[0] = setup.seats() == 1;
  }
  std::string query;
  for (const Option& option : options()) {
    const std::string value = option.valueIn(setup);
    if (value != option.valueIn(implied)) addEntry(query, option.parameter, value);
  }
  return query;
}

std::string queryOf(Setup setup, int firstSeat) {
  setup.first = firstSeat % setup.seats();
  return queryOf(setup);
}

std::string recordsQueryOf(const Setup& setup) { return queryOf(withoutDisplay(setup), 0); }

std::string edited(std::string_view query, Parameter parameter,
                   std::optional<std::string_view> value) {
  std::string result;
  for (const std::string_view entry : text::split(query, '&')) {
    const bool stays = !entry.empty() && parameterOf(inLowerCase(entry)) != parameter;
    if (stays) text::addItem(result, '&', entry);
  }
  if (value) addEntry(result, parameter, *value);
  return result;
}

void addEntry(std::string& query, Parameter parameter, std::string_view value) {
  text::addItem(query, '&', nameOf(parameter));
  text::addItem(query, '=', value);
}

std::string dateOf(std::uint32_t dailyDeal) {
  return text::digits(dailyDeal % kRelaxedDeals).insert(6, "-").insert(4, "-");
}

}  // namespace shinkei
