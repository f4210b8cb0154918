#include "rules/text.hpp"

namespace shinkei::text {

std::string_view trimmed(std::string_view text) {
  const auto isBlank = [](unsigned char letter) { return letter <= ' '; };
  while (!text.empty() && isBlank(text.front())) text.remove_prefix(1);
  while (!text.empty() && isBlank(text.back())) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
    end = text.find(separator);
    pieces.push_back(trimmed(text.substr(0, end)));
  }
  return pieces;
}

std::optional<std::uint64_t> number(std::string_view digits, std::uint64_t most) {
  if (digits.empty()) return std::nullopt;
  std::uint64_t value = 0;
  for (const char digit : digits) {
    if (digit < '0' || digit > '9') return std::nullopt;
    value = value * 10 + (digit - '0');
    if (value > most) return std::nullopt;
  }
  return value;
}

std::string digits(std::uint64_t value) {
  return (value < 10 ? "" : digits(value / 10)) + static_cast<char>('0' + value % 10);
}

void addItem(std::string& list, char separator, std::string_view item) {
  if (!list.empty()) list += separator;
  list += item;
}

std::uint32_t hash(std::string_view text) {
  std::uint32_t value = 2166136261U;
  for (const unsigned char byte : text) value = (value ^ byte) * 16777619U;
  return value;
}

}  // namespace shinkei::text
