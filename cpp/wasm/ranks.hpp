#pragma once

#include <optional>
#include <vector>

#include "review/progress.hpp"
#include "wasm/plain.hpp"

namespace shinkei {

// Of a list of evidence and an age, which may be null. `unread` gets the places of what is neither
// evidence nor null.
std::optional<Progress> progressOf(const val& list, const val& age, std::vector<int>& unread);

}  // namespace shinkei
