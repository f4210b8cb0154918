#include "ai/rehearsal.hpp"

#include <climits>

#include "ai/position.hpp"

namespace shinkei {
namespace {

// A set of places, a bit to each.
using Places = std::uint64_t;

constexpr Places only(int place) { return Places{1} << static_cast<unsigned>(place); }
int firstOf(Places places) { return __builtin_ctzll(places); }
Places butFirst(Places places) { return places & (places - 1); }

class Rehearsal {
 public:
  Rehearsal(const Setup& setup, const Memories& memories, Random& dice)
      : setup_(setup), memories_(memories), dice_(dice), down_(only(setup.cards) - 1) {
    deal();
    for (auto& kept : keptUntil_) kept.fill(INT_MIN);
    if (setup.peek == 0) return;
    for (int place = 0; place < setup.cards; ++place) show(place);
  }

  Scores playFrom(int seat) {
    Scores scores{};
    for (; down_ != 0; seat = (seat + 1) % setup_.seats()) {
      for (int misses = 0; down_ != 0 && misses < setup_.tries[seat];) {
        if (!takesPair(seat)) {
          ++misses;
          continue;
        }
        ++scores[seat];
        if (!setup_.again[seat]) break;
      }
    }
    return scores;
  }

 private:
  void deal() {
    int fours = DeckShape::of(setup_).fours;
    for (Places free = down_; free != 0;) {
      Places group = 0;
      for (int cards = fours-- > 0 ? 4 : 2; cards > 0; --cards) group |= only(anyOf(free & ~group));
      free &= ~group;
      for (Places rest = group; rest != 0; rest = butFirst(rest)) {
        partners_[firstOf(rest)] = group & ~only(firstOf(rest));
      }
    }
  }

  bool takesPair(int seat) {
    const int first = pick(seat, -1);
    down_ &= ~only(first);
    const int second = pick(seat, first);
    const bool paired = (partners_[first] & only(second)) != 0;
    down_ ^= only(paired ? second : first);
    return paired;
  }

  // `first` is -1 for a turn's first card.
  int pick(int seat, int first) {
    Places remembered = 0;
    Places matches = first < 0 ? 0 : partners_[first];
    for (Places rest = down_; rest != 0; rest = butFirst(rest)) {
      const int place = firstOf(rest);
      if (keptUntil_[seat][place] < picks_) continue;
      remembered |= only(place);
      if (first < 0) matches |= partners_[place];
    }
    matches &= remembered;
    const int place = matches != 0 ? reachFor(firstOf(matches), seat) : anyOf(down_ & ~remembered);
    show(place);
    return place;
  }

  // The ends of two rows pass for neighbours here, which changes little.
  int reachFor(int place, int seat) {
    const Places at = only(place);
    const Places neighbours = down_ & (at << 1U | at >> 1U | at << columns_ | at >> columns_);
    const bool mixesUp = neighbours != 0 && dice_.below(100) < memories_[seat].mixUpPercent;
    return mixesUp ? anyOf(neighbours) : place;
  }

  void show(int place) {
    ++timesShown_[place];
    for (int seat = 0; seat < setup_.seats(); ++seat) {
      keptUntil_[seat][place] = picks_ + memories_[seat].span(timesShown_[place], dice_);
    }
    ++picks_;
  }

  int anyOf(Places places) {
    for (int skip = dice_.below(__builtin_popcountll(places)); skip > 0; --skip) {
      places = butFirst(places);
    }
    return firstOf(places);
  }

  const Setup& setup_;
  const Memories& memories_;
  Random& dice_;
  unsigned columns_ = setup_.grid().columns;
  Places down_;
  int picks_ = 0;
  std::array<Places, kFullDeck> partners_{};
  std::array<int, kFullDeck> timesShown_{};
  std::array<std::array<int, kFullDeck>, kMostSeats> keptUntil_{};
};

}  // namespace

Scores rehearse(const Setup& setup, const Memories& memories, int firstSeat, Random& dice) {
  return Rehearsal(setup, memories, dice).playFrom(firstSeat);
}

}  // namespace shinkei
