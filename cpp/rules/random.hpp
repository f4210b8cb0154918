#pragma once

#include <cassert>
#include <cstdint>
#include <utility>
#include <vector>

namespace shinkei {

// Keys for forking a deal number's stream. The seats' minds have the keys from 0.
inline constexpr std::uint64_t kRowsStream = 100;
inline constexpr std::uint64_t kAskewStream = 101;
inline constexpr std::uint64_t kPuzzleStream = 110;

// SplitMix64. The standard library's shuffle and distributions differ between platforms, and a deal
// number must give one layout everywhere and for ever: nothing here may change.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  // An unrelated stream for each key, leaving this one where it is.
  [[nodiscard]] Random fork(std::uint64_t key) const {
    return Random(scramble(scramble(state_) + key));
  }

  // Uniform in [0, bound).
  int below(int bound) {
    assert(bound > 0);
    const auto range = static_cast<std::uint64_t>(bound);
    const std::uint64_t surplus = (0 - range) % range;  // 2^64 mod range would favour low values.
    std::uint64_t value = next();
    while (value < surplus) value = next();
    return static_cast<int>(value % range);
  }

  template <typename T>
  T oneOf(const std::vector<T>& items) {
    return items[below(static_cast<int>(items.size()))];
  }

  template <typename T>
  void shuffle(std::vector<T>& items) {
    for (int last = static_cast<int>(items.size()) - 1; last > 0; --last) {
      std::swap(items[last], items[below(last + 1)]);
    }
  }

 private:
  static std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
  }

  std::uint64_t next() { return scramble(state_ += 0x9E3779B97F4A7C15U); }

  std::uint64_t state_;
};

}  // namespace shinkei
