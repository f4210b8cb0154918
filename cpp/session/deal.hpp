#pragma once

#include <cstdint>
#include <string>

#include "rules/deck.hpp"
#include "rules/setup.hpp"
#include "session/query.hpp"

namespace shinkei {

struct Deal {
  enum class Origin : std::uint8_t { fresh, numbered, daily, retry };

  std::uint32_t number = 0;
  Origin origin = Origin::fresh;
  Rows rows = {};  // NOLINT(readability-redundant-member-init): lets an initializer leave it out.

  [[nodiscard]] bool mayBeKnown() const {
    return origin == Origin::numbered || origin == Origin::retry;
  }

  bool operator==(const Deal&) const = default;
};

// The deal that a request names or, if it names none, the fresh one.
Deal dealOf(const Request& request, std::uint32_t freshNumber);

// The query that opens this deal again.
std::string dealQueryOf(const Setup& setup, const Deal& deal);

}  // namespace shinkei
