#include "rules/table.hpp"

namespace shinkei {

std::vector<int> Table::unseen() const {
  return faceDownWhere([&](int place) { return !places[place].shown; });
}

std::vector<int> Table::seenPartnersOf(int place) const {
  return faceDownWhere([&](int other) {
    return other != place && places[other].shown && groupAt(other) == groupAt(place);
  });
}

}  // namespace shinkei
