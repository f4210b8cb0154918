#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "rules/setup.hpp"

// The digits of the codes that travel in links.
namespace shinkei::code {

// No punctuation, which chat apps take for the end of a link.
inline constexpr std::string_view kDigits =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
inline constexpr int kBase = kDigits.size();

void writeWait(std::string& code, Millis wait);

// Each takes what it reads off the front of the code.
std::optional<int> takeDigit(std::string_view& code);
std::optional<Millis> takeWait(std::string_view& code);

}  // namespace shinkei::code
