#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "session/query.hpp"

// Editing a setup one option at a time, as a dialog does.
namespace shinkei {

// The setup with one option changed. Any other that no longer fits goes back to its default, so
// there is a problem only if the value itself is wrong for this setup. A mode brings its preset,
// and a time limit brings time attack.
Request choose(Setup setup, const Option& option, std::string_view value,
               int mostCards = kFullDeck);

// What the option would be in this setup, had it been left out.
std::string defaultOf(const Setup& setup, const Option& option, int mostCards = kFullDeck);

struct OfferedValue {
  std::string value;
  Objection unavailable;  // Why `choose` would refuse it.
};

// Each of the option's values.
std::vector<OfferedValue> offersOf(const Setup& setup, const Option& option,
                                   int mostCards = kFullDeck);

}  // namespace shinkei
