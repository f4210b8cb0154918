#pragma once

#include "ai/position.hpp"

namespace shinkei {

// The least expected number of turns in which one player with perfect memory clears the deck.
double par(DeckShape deck);

}  // namespace shinkei
