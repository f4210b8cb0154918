#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/setup.hpp"

// The setup as data: one table, which the parser, the canonical query and the dialog all read.
namespace shinkei {

// Each option, and the four ways to name a deal.
// clang-format off
enum class Parameter : std::uint8_t {
  mode, players, faces, cards, match, time, pace, deal, daily, relaxed,
  deck, tries, again, first, peek, layout, faceup, numbers, puzzle,
  count,
};
// clang-format on

struct Problem {
  // Of several objections to a setup, the one whose cause comes first is reported.
  enum class Cause : std::uint8_t {
    badValue,
    givenTwice,
    needsPlayingCards,
    needsOneSeat,
    fixedByDaily,
    tooLong,
    needsSeveralSeats,
    doesNotFitSeats,
    fixedByDeck,
    deckMissing,
    deckTooShort,
    needsFaceDown,
    fixedByPuzzle,
  };

  Cause cause = Cause::badValue;
  std::optional<Parameter> parameter;

  bool operator==(const Problem&) const = default;
};

using Objection = std::optional<Problem::Cause>;

struct Option {
  enum class Shape : std::uint8_t {
    single,
    seats,    // A list, whose length is the number of seats.
    perSeat,  // One value for all the seats, or one for each.
    name,     // Setup::deck, which has no list of values.
  };

  // A value that is spelled as a word. A second word for one value is read, but never written.
  struct Word {
    template <typename Value>
    constexpr Word(const char* spelling, Value meaning)
        : text(spelling), value(static_cast<int>(meaning)) {}

    const char* text;
    int value;
  };

  // Where in a Setup the value is kept.
  struct Field {
    int (*get)(const Setup& setup, int seat) = nullptr;
    void (*set)(Setup& setup, int seat, int value) = nullptr;
  };

  Parameter parameter;
  const char* name;
  Shape shape = Shape::single;
  Field field = {};
  std::span<const Word> words = {};            // NOLINT(readability-redundant-member-init)
  std::span<const std::uint8_t> numbers = {};  // NOLINT(readability-redundant-member-init)
  // Left out, an option is the preset's, unless this adapts it to what was given.
  void (*adapt)(Setup& setup) = nullptr;
  // Why its value does not go with the rest of the setup, if it does not.
  Objection (*objection)(const Setup& setup) = nullptr;

  [[nodiscard]] bool isList() const { return shape == Shape::seats || shape == Shape::perSeat; }
  // Every value, as it is written.
  [[nodiscard]] std::vector<std::string> values() const;
  [[nodiscard]] std::string valueAt(const Setup& setup, int seat) const;
  // As the address spells it.
  [[nodiscard]] std::string valueIn(const Setup& setup) const;
  // Sets the option from trimmed text in lower case.
  Objection read(std::string_view spelling, Setup& setup) const;
};

// In the order of the canonical query.
std::span<const Option> options();

// Why the setup cannot be played, if it cannot.
std::optional<Problem> problemWith(const Setup& setup);

const char* nameOf(Parameter parameter);
const char* nameOf(Player player);
std::optional<Parameter> parameterNamed(std::string_view name);
std::optional<Player> playerNamed(std::string_view name);
// Null for a parameter that names a deal.
const Option* optionFor(Parameter parameter);
std::string valueOf(const Setup& setup, Parameter parameter);

}  // namespace shinkei
