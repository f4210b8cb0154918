#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "rules/setup.hpp"

// A setup as the address, the dialog, records and saves spell it: "players=human,easy&cards=24".
namespace shinkei {

inline constexpr std::size_t kLongestQuery = 16384;

enum class Parameter : std::uint8_t { mode, players, faces, cards, match, time, pace, deal, daily };
inline constexpr int kSetupParameters = 7;  // Those before `deal`.

struct Problem {
  enum class Cause : std::uint8_t {
    badValue,
    givenTwice,
    needsPlayingCards,
    needsOneSeat,
    fixedByDaily,
    tooLong,
  };

  Cause cause = Cause::badValue;
  std::optional<Parameter> parameter;

  bool operator==(const Problem&) const = default;
};

// What a query asks for. With a problem, nothing else in it counts.
struct Request {
  Setup setup;
  std::optional<std::uint32_t> deal;
  bool daily = false;  // The deal number is a date.
  std::optional<Problem> problem;
};

// Takes a query that is already percent-decoded.
Request parseQuery(std::string_view query);

// The one spelling of a setup: what differs from its preset, in a fixed order.
std::string queryOf(const Setup& setup);

const char* nameOf(Parameter parameter);
const char* nameOf(Player player);
std::string valueOf(const Setup& setup, Parameter parameter);
// 20261225 as "2026-12-25".
std::string dateOf(std::uint32_t dailyDeal);

}  // namespace shinkei
