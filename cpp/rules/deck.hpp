#pragma once

#include <cstdint>
#include <vector>

#include "rules/card.hpp"
#include "rules/setup.hpp"

namespace shinkei {

std::vector<Card> orderedDeck(const Setup& setup);
std::vector<Card> shuffledDeck(const Setup& setup, std::uint32_t deal);

}  // namespace shinkei
