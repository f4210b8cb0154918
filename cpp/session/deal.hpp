#pragma once

#include <cstdint>
#include <string>

#include "rules/setup.hpp"
#include "session/query.hpp"

namespace shinkei {

struct Deal {
  enum class Origin : std::uint8_t { fresh, numbered, daily };

  std::uint32_t number = 0;
  Origin origin = Origin::fresh;

  bool operator==(const Deal&) const = default;
};

// The deal that a request names or, if it names none, the fresh one.
Deal dealOf(const Request& request, std::uint32_t freshNumber);

// The query that opens this deal again.
std::string dealQueryOf(const Setup& setup, Deal deal);

}  // namespace shinkei
