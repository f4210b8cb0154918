#pragma once

#include <cstdint>
#include <vector>

namespace shinkei {

enum class Standing : std::uint8_t { won, drawn, lost };

// Who won, by seat. Those who share the top score win together, unless all are level: a draw.
std::vector<Standing> standingsOf(const std::vector<int>& scores);

}  // namespace shinkei
