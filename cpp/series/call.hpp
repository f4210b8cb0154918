#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "session/session.hpp"

// Games on a video call. Two devices hold one numbered deal and nothing passes between them: the
// people call out numbers, and both tap them. So all that is here follows from the deal and the
// moves alone, and may never change: the two devices can have different releases.
namespace shinkei::call {

inline constexpr int kMostGames = 9999;

struct Call {
  Setup setup;
  std::uint32_t deal = 0;  // Of the first game.
};

// The cards of a game, for two people who call out their numbers. Nothing in it waits on a clock,
// and nobody inherits another's help.
Call withCardsOf(const Setup& setup, std::uint32_t deal);

// Games are counted from 1, and the two begin them in turn.
std::string queryOfGame(const Call& call, int game);
// On a device that joined the call at one game, and has finished these.
int nextGame(int joinedAt, const std::vector<int>& finished);

// A picture for the two to compare. It follows every card that is picked, but which of a turn's two
// came first does not matter.
Card pictureOf(const Game& game, const Deal& deal);

// Undoes the last pick. False if there is none, or the game is over.
bool takeBack(Session& session);
// Makes the game what the other device's replay code says, with the events of its last pick. After
// an error nothing has changed.
RaceError catchUp(Session& session, std::string_view code);

}  // namespace shinkei::call
