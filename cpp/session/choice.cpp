#include "session/choice.hpp"

#include <algorithm>
#include <vector>

namespace shinkei {
namespace {

// Every option of the setup but those left out.
std::string spelledOut(const Setup& setup, const std::vector<Parameter>& leftOut) {
  std::string query;
  for (const Option& option : options()) {
    if (std::find(leftOut.begin(), leftOut.end(), option.parameter) != leftOut.end()) continue;
    addEntry(query, option.parameter, option.valueIn(setup));
  }
  return query;
}

// What a choice replaces besides the option itself.
std::vector<Parameter> replacedBy(Parameter chosen, const Setup& setup) {
  if (chosen == Parameter::mode) {
    return {chosen,           Parameter::players, Parameter::faces, Parameter::deck,
            Parameter::cards, Parameter::match,   Parameter::time};
  }
  const bool changesCards = chosen == Parameter::faces || chosen == Parameter::deck;
  std::vector<Parameter> replaced = {chosen};
  if (changesCards) replaced = {Parameter::faces, Parameter::deck};
  // Other cards come in their own usual size, and face up a pair passes the turn, unless something
  // else had been chosen.
  const Option& follower = *optionFor(changesCards ? Parameter::cards : Parameter::again);
  if (follower.valueIn(setup) == defaultOf(setup, follower)) replaced.push_back(follower.parameter);
  return replaced;
}

}  // namespace

Request choose(Setup setup, const Option& option, std::string_view value, int mostCards) {
  Request request;
  if (value.find('&') != std::string_view::npos) {
    request.problem = {Problem::Cause::badValue, option.parameter};
    return request;
  }
  if (option.parameter == Parameter::time) {
    setup.mode = value == "none" ? Mode::duel : Mode::timeAttack;
  }
  std::vector<Parameter> leftOut = replacedBy(option.parameter, setup);
  while (true) {
    std::string query = spelledOut(setup, leftOut);
    addEntry(query, option.parameter, value);
    request = parseQuery(query, mostCards);
    const std::optional<Parameter> culprit =
        request.problem ? request.problem->parameter : std::nullopt;
    if (!culprit || std::find(leftOut.begin(), leftOut.end(), culprit) != leftOut.end()) break;
    leftOut.push_back(*culprit);
  }
  if (request.shortened && option.parameter == Parameter::cards) {
    request.problem = {Problem::Cause::deckTooShort, Parameter::cards};
  }
  return request;
}

std::string defaultOf(const Setup& setup, const Option& option, int mostCards) {
  return option.valueIn(parseQuery(spelledOut(setup, {option.parameter}), mostCards).setup);
}

std::vector<OfferedValue> offersOf(const Setup& setup, const Option& option, int mostCards) {
  std::vector<OfferedValue> offers;
  for (const std::string& value : option.values()) {
    const std::optional<Problem> problem = choose(setup, option, value, mostCards).problem;
    offers.push_back({value, problem ? Objection(problem->cause) : std::nullopt});
  }
  return offers;
}

}  // namespace shinkei
