#pragma once

#include <optional>

#include "series/word_day.hpp"
#include "wasm/plain.hpp"

// A learner's words, as JavaScript gives them. Nothing, for a value of any other shape.
namespace shinkei {

std::optional<study::Entries> entriesOf(const val& list);
std::optional<study::Learning> learningOf(const val& given);

}  // namespace shinkei
