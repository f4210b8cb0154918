#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "ai/endgames.hpp"
#include "rules/game.hpp"

// Puzzles by number, from 1. Each is a real game against the Master, played up to its question, so
// it is saved and played out like any other. A number gives the same puzzle for ever.
namespace shinkei {

inline constexpr int kLastPuzzle = 1'000'000;

// The first puzzles are the course: the simplest level ending of each of kIdeas, in that order.
const Endgame& endgameOf(int number);

Setup puzzleSetup(int number);
// The game as it stands at the question. Its moves so far are nobody's play.
Game puzzleGame(int number, bool hasNumbers = false);
// Whether a game of this puzzle's deal got to the question by those moves.
bool continuesPuzzle(const Game& game, int number);

// Of a date as YYYYMMDD.
int puzzleOn(std::uint32_t date);
// The first that has no answer: of the course, then the day's, and then by number.
int puzzleAfter(std::vector<int> answered, int daily);

// The kind of pick that answered the question, once there has been one.
std::optional<PickKind> answerIn(const Game& game, int number);

// The numbers on the cards that have never been shown, rising. A perfect memory can count them.
std::vector<int> unseenNumbers(const Table& table);

}  // namespace shinkei
