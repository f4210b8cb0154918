#pragma once

#include "series/word_day.hpp"
#include "wasm/plain.hpp"

namespace shinkei {

// Nothing, if it is not a `Learning` of web/engine/study.d.ts.
std::optional<study::Learning> learningOf(const val& asked);

}  // namespace shinkei
