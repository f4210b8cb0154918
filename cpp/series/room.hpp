#pragma once

#include <vector>

#include "series/sitting.hpp"

// A sitting that several devices hold. People come and go, and its past travels with every move.
namespace shinkei::room {

// How many sets of players keep their handicap, and the most entries that a past has.
inline constexpr int kCompaniesKept = 4;
inline constexpr int kLongestPast = 100;

// What every seat has is a house rule, and a newcomer's too. Any more is one person's own.
Help houseHelp(const Setup& setup);

// The sitting's, on cards with numbers to call out.
Plan nextGame(const Sitting& sitting);

// The sitting's games in few entries, from which the same wins and the same next games follow.
std::vector<Played> pastOf(const Sitting& sitting);

}  // namespace shinkei::room
