#include "session/deal.hpp"

#include <algorithm>

#include "rules/text.hpp"

namespace shinkei {

std::optional<std::string> Deal::date() const {
  return origin == Origin::daily ? std::optional(dateOf(number)) : std::nullopt;
}

Deal dealOf(const Request& request, std::uint32_t freshNumber) {
  if (!request.deal) return {freshNumber, Deal::Origin::fresh};
  if (request.puzzle) return {*request.deal, Deal::Origin::puzzle};
  return {*request.deal, request.daily ? Deal::Origin::daily : Deal::Origin::numbered};
}

Dealt dealFrom(std::string_view query, std::uint32_t freshNumber, const KnownDeck& deck) {
  Request request = parseQuery(query, cardsIn(deck));
  Deal deal = dealOf(request, freshNumber);
  if (!request.problem && request.setup.faces == Faces::deck) {
    if (deck) {
      deal.rows = drawRows(*deck, request.setup.pairs(), deal.number);
    } else {
      request.problem = {Problem::Cause::deckMissing, Parameter::deck};
    }
  }
  return {request, deal};
}

Dealt dealRows(std::string_view query, std::uint32_t freshNumber, const Rows& rows) {
  if (rows.empty()) return dealFrom(query, freshNumber);
  Request request = parseQuery(edited(query, Parameter::cards, text::digits(2 * rows.size())));
  Deal deal = dealOf(request, freshNumber);
  for (int row = 1; row <= kMostRows; ++row) {
    if (std::find(rows.begin(), rows.end(), row) != rows.end()) deal.rows.push_back(row);
  }
  const bool fits = request.setup.faces == Faces::deck && deal.rows.size() == rows.size();
  if (!request.problem && !fits) request.problem = {Problem::Cause::badValue, Parameter::deck};
  return {request, deal};
}

std::string dealQueryOf(const Setup& setup, const Deal& deal) {
  std::string query;
  if (deal.origin == Deal::Origin::daily) {
    addEntry(query, setup.seconds > 0 ? Parameter::daily : Parameter::relaxed, dateOf(deal.number));
  } else if (deal.origin == Deal::Origin::puzzle) {
    addEntry(query, Parameter::puzzle, text::digits(deal.number));
  } else {
    return edited(queryOf(setup), Parameter::deal, text::digits(deal.number));
  }
  if (setup.numbers) addEntry(query, Parameter::numbers, valueOf(setup, Parameter::numbers));
  return query;
}

}  // namespace shinkei
