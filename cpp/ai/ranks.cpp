#include "ai/ranks.hpp"

#include <cassert>

namespace shinkei {

std::optional<Player> rankForAge(std::string_view age) {
  if (age == "small-child") return Player::kyu7;
  if (age == "child") return Player::kyu2;
  if (age == "adult") return Player::dan3;
  return std::nullopt;
}

// Calibrated with `npm run arena`. A deal number repeats a computer's play, so none may change.
Memory memoryOf(Player player) {
  switch (player) {
    case Player::easy: return {0, 6, 25};
    case Player::normal: return {3, 22, 10};
    case Player::hard: return {14, 60, 3};

    case Player::kyu10: return {0, 4, 63};
    case Player::kyu9: return {0, 4, 48};
    case Player::kyu8: return {0, 4, 31};
    case Player::kyu7: return {0, 5, 30};
    case Player::kyu6: return {0, 6, 28};
    case Player::kyu5: return {0, 7, 25};
    case Player::kyu4: return {0, 9, 25};
    case Player::kyu3: return {0, 10, 20};
    case Player::kyu2: return {1, 11, 19};
    case Player::kyu1: return {1, 13, 16};
    case Player::dan1: return {1, 16, 14};
    case Player::dan2: return {2, 18, 12};
    case Player::dan3: return {3, 22, 10};
    case Player::dan4: return {4, 26, 8};
    case Player::dan5: return {5, 33, 7};
    case Player::dan6: return {7, 40, 5};
    case Player::dan7: return {10, 50, 3};
    case Player::dan8: return {16, 66, 2};
    case Player::dan9: return {34, 100, 1};

    case Player::master:
    case Player::human: break;
  }
  assert(player == Player::master);
  return kPerfectMemory;
}

}  // namespace shinkei
