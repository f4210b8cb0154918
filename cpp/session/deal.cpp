#include "session/deal.hpp"

#include "session/text.hpp"

namespace shinkei {

Deal dealOf(const Request& request, std::uint32_t freshNumber) {
  if (!request.deal) return {freshNumber, Deal::Origin::fresh};
  return {*request.deal, request.daily ? Deal::Origin::daily : Deal::Origin::numbered};
}

std::string dealQueryOf(const Setup& setup, Deal deal) {
  if (deal.origin == Deal::Origin::daily) return "daily=" + dateOf(deal.number);
  std::string query = queryOf(setup);
  return query.append(query.empty() ? "deal=" : "&deal=").append(text::digits(deal.number));
}

}  // namespace shinkei
