#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/draw.hpp"
#include "rules/setup.hpp"
#include "session/query.hpp"

namespace shinkei {

struct Deal {
  enum class Origin : std::uint8_t { fresh, numbered, daily, retry, puzzle };

  std::uint32_t number = 0;
  Origin origin = Origin::fresh;
  Rows rows = {};  // NOLINT(readability-redundant-member-init): lets an initializer leave it out.

  [[nodiscard]] bool beginsMidway() const {
    return origin == Origin::retry || origin == Origin::puzzle;
  }
  [[nodiscard]] bool mayBeKnown() const { return origin == Origin::numbered || beginsMidway(); }

  // Of a daily deal, as "2026-12-25".
  [[nodiscard]] std::optional<std::string> date() const;

  bool operator==(const Deal&) const = default;
};

// The deal that a request names or, if it names none, the fresh one.
Deal dealOf(const Request& request, std::uint32_t freshNumber);

// A deck as the engine knows it, if one is at hand.
using KnownDeck = std::optional<std::vector<Sides>>;

// One that is not at hand is taken to be long.
inline int cardsIn(const KnownDeck& deck) { return deck ? mostCardsOf(*deck) : kFullDeck; }

// A game that is ready to start, unless its request has a problem.
struct Dealt {
  Request request;
  Deal deal;
};

// The game that a query asks for. The deal number draws a deck's rows.
Dealt dealFrom(std::string_view query, std::uint32_t freshNumber, const KnownDeck& deck = {});
// The same with exactly these rows of the query's deck, in any order. They decide its size.
Dealt dealRows(std::string_view query, std::uint32_t freshNumber, const Rows& rows);

// The query that opens this deal again.
std::string dealQueryOf(const Setup& setup, const Deal& deal);

}  // namespace shinkei
