#include "session/code.hpp"

#include "session/moves.hpp"

namespace shinkei::code {

constexpr int kHalf = kBase / 2;

// The lowest digit, and then digits of half the base, whose upper half says that more follow. So
// anything under 1.9 s takes two.
void writeWait(std::string& code, Millis wait) {
  code += kDigits[wait % kBase];
  for (wait /= kBase; wait >= kHalf; wait /= kHalf) code += kDigits[kHalf + wait % kHalf];
  code += kDigits[wait];
}

std::optional<int> takeDigit(std::string_view& code) {
  const std::size_t digit = code.empty() ? std::string_view::npos : kDigits.find(code.front());
  if (digit == std::string_view::npos) return std::nullopt;
  code.remove_prefix(1);
  return digit;
}

std::optional<Millis> takeWait(std::string_view& code) {
  Millis wait = takeDigit(code).value_or(0);
  for (Millis unit = kBase; unit <= kLongestWait; unit *= kHalf) {
    const std::optional<int> digit = takeDigit(code);
    if (!digit) break;
    wait += unit * (*digit % kHalf);
    if (*digit < kHalf) return wait <= kLongestWait ? std::optional(wait) : std::nullopt;
  }
  return std::nullopt;
}

}  // namespace shinkei::code
