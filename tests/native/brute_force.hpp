#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <utility>

namespace shinkei {

// The game over actual cards, sharing nothing with the solver. A board is a string with a letter
// for each card left: lower case while it is unseen, upper case once it has been shown.
class BruteForce {
 public:
  static std::string deck(int fours, int twos) {
    std::string board;
    for (int number = 0; number < fours + twos; ++number) {
      board.append(number < fours ? 4 : 2, static_cast<char>('a' + number));
    }
    return board;
  }

  // For the mover, who leads by this many pairs.
  double result(std::string board, int lead) {
    if (board.empty()) return lead == 0 ? 0.5 : static_cast<double>(lead > 0);
    board = renamed(board);
    const auto [known, isNew] = results_.try_emplace({board, lead});
    if (!isNew) return known->second;
    return known->second = bestTurn(board, [&](const std::string& next, bool paired) {
             return paired ? result(next, lead + 1) : 1 - result(next, -lead);
           });
  }

  // The same once the mover has turned up these two cards.
  double resultAfter(const std::string& board, int lead, int first, int second) {
    return afterTurning(board, first, second, [&](const std::string& next, bool paired) {
      return paired ? result(next, lead + 1) : 1 - result(next, -lead);
    });
  }

  double fewestTurns(std::string board) {
    if (board.empty()) return 0;
    std::sort(board.begin(), board.end());
    const auto [known, isNew] = turns_.try_emplace(board);
    if (!isNew) return known->second;
    return known->second = -bestTurn(board, [&](const std::string& next, bool /*paired*/) {
             return -1 - fewestTurns(next);
           });
  }

 private:
  static constexpr double kNoMove = -1e9;

  static bool isSeen(char card) { return card < 'a'; }
  static char shown(char card) { return isSeen(card) ? card : static_cast<char>(card - 'a' + 'A'); }

  // Sorted, and one spelling for all boards that differ only in which number is which.
  static std::string renamed(const std::string& board) {
    std::array<std::pair<int, int>, 26> numbers{};  // How many cards are seen, and unseen.
    for (const char card : board) {
      auto& [seen, unseen] = numbers[shown(card) - 'A'];
      ++(isSeen(card) ? seen : unseen);
    }
    std::sort(numbers.rbegin(), numbers.rend());
    std::string seen;
    std::string unseen;
    for (int number = 0; numbers[number] != std::pair(0, 0); ++number) {
      seen.append(numbers[number].first, static_cast<char>('A' + number));
      unseen.append(numbers[number].second, static_cast<char>('a' + number));
    }
    return seen + unseen;
  }

  template <typename Value>
  static double afterTurning(std::string board, int first, int second, const Value& value) {
    for (const int place : {first, second}) board[place] = shown(board[place]);
    const bool paired = board[first] == board[second];
    if (paired) board.erase(std::max(first, second), 1).erase(std::min(first, second), 1);
    return value(board, paired);
  }

  // The most that `value` can be made to average, over every turn but a pass.
  template <typename Value>
  static double bestTurn(const std::string& board, const Value& value) {
    const int size = static_cast<int>(board.size());
    double best = kNoMove;
    double sum = 0;
    int unseen = 0;
    for (int first = 0; first < size; ++first) {
      if (!isSeen(board[first])) {
        sum += bestSecondCard(board, first, value);
        ++unseen;
      } else if (first > 0 && board[first] == board[first - 1]) {
        best = std::max(best, afterTurning(board, first, first - 1, value));
      }
    }
    return unseen > 0 ? std::max(best, sum / unseen) : best;
  }

  template <typename Value>
  static double bestSecondCard(const std::string& board, int first, const Value& value) {
    double best = kNoMove;
    double sum = 0;
    int unseen = 0;
    for (int second = 0; second < static_cast<int>(board.size()); ++second) {
      if (second == first) continue;
      const double outcome = afterTurning(board, first, second, value);
      if (isSeen(board[second])) {
        best = std::max(best, outcome);
      } else {
        sum += outcome;
        ++unseen;
      }
    }
    return unseen > 0 ? std::max(best, sum / unseen) : best;
  }

  std::map<std::pair<std::string, int>, double> results_;
  std::map<std::string, double> turns_;
};

}  // namespace shinkei
