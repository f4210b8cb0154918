#include "rules/standing.hpp"

#include <algorithm>

namespace shinkei {

std::vector<Standing> standingsOf(const std::vector<int>& scores) {
  std::vector<Standing> standings(scores.size(), Standing::lost);
  const auto top = std::max_element(scores.begin(), scores.end());
  const auto bottom = std::min_element(scores.begin(), scores.end());
  for (std::size_t seat = 0; seat < scores.size(); ++seat) {
    if (scores[seat] == *top) standings[seat] = *top == *bottom ? Standing::drawn : Standing::won;
  }
  return standings;
}

}  // namespace shinkei
