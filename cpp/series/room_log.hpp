#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "session/session.hpp"

// A game that several devices hold: its opening save, and a log of what the people did. Computers'
// picks, waits and taps are not logged, since each device has its own.
namespace shinkei::room {

// Four times what random play needs on 54 cards.
inline constexpr std::size_t kMostEntries = 6000;
inline constexpr std::size_t kLongestLog = 2 * kMostEntries;
// Who plays on for someone who has gone.
inline constexpr Player kStandIn = Player::normal;

struct Entry {
  enum class Kind : std::uint8_t { pick, withdraw, handOver };

  int seat = 0;
  Kind kind = Kind::pick;
  int place = 0;  // A pick's.

  bool operator==(const Entry&) const = default;
};

using Log = std::vector<Entry>;

// Two characters an entry: the seat's digit, and then the card's, `-` or `*`.
std::string written(const Log& log);
std::optional<Log> readLog(std::string_view text);

// The entry must be for the person who is to move.
Refusal play(Session& session, const Entry& entry);
// The kinds of entry with which the game can go on, if one of its people has gone.
std::vector<Entry::Kind> waysOn(const Game& game);
// The seats whose people have been withdrawn, or replaced by a computer.
std::vector<int> seatsGivenUp(const Log& log);

// The referee. It plays the log from the opening save with no waits, and stops just after its last
// entry. `arePeople` is by seat. After an error the session holds nothing of use.
SaveError replay(Session& session, std::string_view opening, const std::vector<bool>& arePeople,
                 const Log& log);

// How much of a log a device skips when it comes to a game: what led up to the last entry for its
// seats, or with no seat, all of it.
Log beginning(Log log, const std::vector<int>& seats);

// What a device has shown trails what it knows. That gap is how nobody misses a card.
struct Trail {
  enum class Step : std::uint8_t {
    none,
    forward,  // By one entry.
    back,     // Past entries that have lost to others for the same turn.
  };

  Step step = Step::none;
  Log shown;  // After the step.
};

Trail trailOf(const Log& log, const Log& shown);

}  // namespace shinkei::room
