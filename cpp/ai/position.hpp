#pragma once

#include <array>
#include <cassert>
#include <cstdint>

#include "rules/setup.hpp"
#include "rules/table.hpp"

namespace shinkei {

inline constexpr int kMostPairs = kFullDeck / 2;

// How many groups of four cards and of two a deck holds.
struct DeckShape {
  int fours = 0;
  int twos = 0;

  static DeckShape of(const Setup& setup);

  [[nodiscard]] constexpr int groups() const { return fours + twos; }
  [[nodiscard]] constexpr int pairs() const { return 2 * fours + twos; }

  bool operator==(const DeckShape&) const = default;
};

// All that matters about a group to players who forget nothing.
struct Kind {
  int left = 0;  // Cards still on the board: 4, 2 or 0.
  int seen = 0;  // How many of those have been shown.

  // The kind of the group that `place`, a card already shown, belongs to.
  static Kind at(const Table& table, int place);

  [[nodiscard]] constexpr int unseen() const { return left - seen; }
  [[nodiscard]] constexpr Kind revealed() const { return {left, seen + 1}; }
  // After two of its seen cards are taken.
  [[nodiscard]] constexpr Kind taken() const { return {left - 2, seen - 2}; }

  bool operator==(const Kind&) const = default;
};

inline constexpr std::array<Kind, 6> kKindsWithUnseen = {
    {{4, 0}, {4, 1}, {4, 2}, {4, 3}, {2, 0}, {2, 1}}};
inline constexpr std::array<Kind, 4> kKindsWithPair = {{{4, 2}, {4, 3}, {4, 4}, {2, 2}}};

// A board with the groups' identities and places forgotten: how many groups are of each kind. It is
// one word, a byte to a kind, because the solver derives millions of these.
class Position {
 public:
  static Position of(const Table& table);
  static constexpr Position unseen(DeckShape shape) {
    return Position(shape.fours * unit({4, 0}) + shape.twos * unit({2, 0}));
  }
  static constexpr Position allSeen(DeckShape shape) {
    return Position(shape.fours * unit({4, 4}) + shape.twos * unit({2, 2}));
  }

  [[nodiscard]] constexpr int count(Kind kind) const {
    return static_cast<int>((counts_ >> shift(kind)) & 0xFFU);
  }
  // One group changes its kind.
  [[nodiscard]] constexpr Position with(Kind from, Kind to) const {
    assert(count(from) > 0);
    return Position(counts_ - unit(from) + unit(to));
  }
  [[nodiscard]] constexpr Position reveal(Kind kind) const { return with(kind, kind.revealed()); }
  [[nodiscard]] constexpr Position take(Kind kind) const { return with(kind, kind.taken()); }

  [[nodiscard]] constexpr DeckShape shape() const {
    return {seenAtMost({4, 4}), seenAtMost({2, 2})};
  }
  [[nodiscard]] constexpr int unseenCards(Kind kind) const { return count(kind) * kind.unseen(); }
  [[nodiscard]] constexpr int unseenCards() const {
    int cards = 0;
    for (const Kind kind : kKindsWithUnseen) cards += unseenCards(kind);
    return cards;
  }
  // The unseen cards of this kind that do not pair with a face-up card of kind `first`.
  [[nodiscard]] constexpr int unseenMisses(Kind kind, Kind first) const {
    return unseenCards(kind) - (kind == first ? first.unseen() : 0);
  }
  [[nodiscard]] constexpr int seenCards() const { return 2 * shape().pairs() - unseenCards(); }
  // How many groups of this size have no more cards seen than this. Multiplying by a 1 in every
  // byte turns the counts into their running totals.
  [[nodiscard]] constexpr int seenAtMost(Kind kind) const {
    const std::uint64_t sameSize = counts_ >> shift({kind.left, 0});
    return static_cast<int>(((sameSize * 0x0101010101U) >> (8U * kind.seen)) & 0xFFU);
  }

  [[nodiscard]] constexpr std::uint64_t key() const { return counts_; }

 private:
  constexpr explicit Position(std::uint64_t counts) : counts_(counts) {}

  // Bytes 0 to 4 count the fours by their cards seen, and bytes 5 to 7 the twos.
  static constexpr unsigned shift(Kind kind) { return 8U * (kind.seen + (kind.left == 4 ? 0 : 5)); }
  static constexpr std::uint64_t unit(Kind kind) {
    return kind.left == 0 ? 0 : std::uint64_t{1} << shift(kind);
  }

  std::uint64_t counts_;
};

}  // namespace shinkei
