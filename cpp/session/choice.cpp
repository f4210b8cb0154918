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
  if (chosen != Parameter::faces && chosen != Parameter::deck) return {chosen};
  std::vector<Parameter> replaced = {Parameter::faces, Parameter::deck};
  // Other cards come in their own usual size, unless a size had been chosen.
  const Option& size = *optionFor(Parameter::cards);
  if (size.valueIn(setup) == defaultOf(setup, size)) replaced.push_back(Parameter::cards);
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

}  // namespace shinkei
