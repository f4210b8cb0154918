#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "rules/options.hpp"
#include "rules/setup.hpp"

// A setup as the address, the dialog, records and saves spell it: "players=human,easy&cards=24".
namespace shinkei {

inline constexpr std::size_t kLongestQuery = 16384;

// What a query asks for. With a problem, nothing else in it counts.
struct Request {
  Setup setup;
  std::optional<std::uint32_t> deal;
  bool daily = false;  // The deal number ends in a date.
  std::optional<Problem> problem;
  bool shortened = false;  // It named more cards than its deck can give.
  bool puzzle = false;     // The deal number is a puzzle's.
};

// Takes a query that is already percent-decoded, and the most cards that its deck can give.
Request parseQuery(std::string_view query, int mostCards = kFullDeck);

// The one spelling of a setup: what differs from its preset, in a fixed order.
std::string queryOf(const Setup& setup);
// The same, with the first move given to a seat or, past the last, to the first again.
std::string queryOf(Setup setup, int firstSeat);

// What results are grouped by: the setup, whoever moves first and however it is displayed.
std::string recordsQueryOf(const Setup& setup);
// The same game, with the first move passed on.
inline std::string rematchQueryOf(const Setup& setup) { return queryOf(setup, setup.first + 1); }

// The query with one parameter set or, with no value, removed. The rest stays as it was written.
std::string edited(std::string_view query, Parameter parameter,
                   std::optional<std::string_view> value);

void addEntry(std::string& query, Parameter parameter, std::string_view value);

// 20261225, or a relaxed daily's 120261225, as "2026-12-25".
std::string dateOf(std::uint32_t dailyDeal);

}  // namespace shinkei
