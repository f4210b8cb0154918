#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The little text handling that links and saves need, without streams, which would swell the page.
namespace shinkei::text {

std::string_view trimmed(std::string_view text);
// The trimmed pieces between separators. There is always at least one.
std::vector<std::string_view> split(std::string_view text, char separator);
// Decimal digits and nothing else, with a value of at most `most`.
std::optional<std::uint64_t> number(std::string_view digits, std::uint64_t most);
std::string digits(std::uint64_t value);
// Adds an item to a list, with the separator if it is not the first.
void addItem(std::string& list, char separator, std::string_view item);
// 32-bit FNV-1a.
std::uint32_t hash(std::string_view text);

}  // namespace shinkei::text
