#include "session/deal.hpp"

#include "rules/text.hpp"

namespace shinkei {

Deal dealOf(const Request& request, std::uint32_t freshNumber) {
  if (!request.deal) return {freshNumber, Deal::Origin::fresh};
  return {*request.deal, request.daily ? Deal::Origin::daily : Deal::Origin::numbered};
}

std::string dealQueryOf(const Setup& setup, const Deal& deal) {
  std::string query;
  if (deal.origin == Deal::Origin::daily) {
    addEntry(query, setup.seconds > 0 ? Parameter::daily : Parameter::relaxed, dateOf(deal.number));
  } else {
    query = queryOf(setup);
    addEntry(query, Parameter::deal, text::digits(deal.number));
  }
  return query;
}

}  // namespace shinkei
