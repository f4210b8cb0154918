#include "series/room_log.hpp"

#include <algorithm>

#include "session/code.hpp"

namespace shinkei::room {
namespace {

constexpr char kWithdraws = '-';
constexpr char kHandsOver = '*';

char symbolOf(const Entry& entry) {
  if (entry.kind == Entry::Kind::pick) return code::kDigits[entry.place];
  return entry.kind == Entry::Kind::withdraw ? kWithdraws : kHandsOver;
}

std::optional<Entry> entryOf(std::string_view pair) {
  const std::optional<int> seat = code::takeDigit(pair);
  if (!seat || *seat >= kMostSeats || pair.empty()) return std::nullopt;
  if (pair.front() == kWithdraws) return Entry{*seat, Entry::Kind::withdraw};
  if (pair.front() == kHandsOver) return Entry{*seat, Entry::Kind::handOver};
  const std::optional<int> place = code::takeDigit(pair);
  if (!place) return std::nullopt;
  return Entry{*seat, Entry::Kind::pick, *place};
}

bool seatsPeopleAs(const Setup& setup, const std::vector<bool>& arePeople) {
  return std::equal(
      setup.players.begin(), setup.players.end(), arePeople.begin(), arePeople.end(),
      [](Player player, bool isPerson) { return (player == Player::human) == isPerson; });
}

}  // namespace

std::string written(const Log& log) {
  std::string text;
  for (const Entry& entry : log) text.append({code::kDigits[entry.seat], symbolOf(entry)});
  return text;
}

std::optional<Log> readLog(std::string_view text) {
  if (text.size() > kLongestLog) return std::nullopt;
  Log log;
  for (std::size_t start = 0; start < text.size(); start += 2) {
    const std::optional<Entry> entry = entryOf(text.substr(start, 2));
    if (!entry) return std::nullopt;
    log.push_back(*entry);
  }
  return log;
}

Refusal play(Session& session, const Entry& entry) {
  if (entry.kind == Entry::Kind::pick) return session.pickFor(entry.seat, entry.place);
  const Table& table = session.game().table();
  if (entry.seat != table.mover || table.playerToMove() != Player::human) {
    return Refusal::notYourTurn;
  }
  return entry.kind == Entry::Kind::withdraw ? session.withdraw() : session.handOver(kStandIn);
}

std::vector<Entry::Kind> waysOn(const Game& game) {
  std::vector<Entry::Kind> ways;
  if (game.isOver()) return ways;
  if (game.canSpareSeat()) ways.push_back(Entry::Kind::withdraw);
  if (game.canSparePerson()) ways.push_back(Entry::Kind::handOver);
  return ways;
}

std::vector<int> seatsGivenUp(const Log& log) {
  std::vector<int> seats;
  for (const Entry& entry : log) {
    if (entry.kind != Entry::Kind::pick) seats.push_back(entry.seat);
  }
  return seats;
}

SaveError replay(Session& session, std::string_view opening, const std::vector<bool>& arePeople,
                 const Log& log) {
  if (const SaveError error = session.load(opening); error != SaveError::none) return error;
  if (!seatsPeopleAs(session.game().setup(), arePeople)) return SaveError::illegal;
  for (const Entry& entry : log) {
    session.fastForward();
    if (play(session, entry) != Refusal::none) return SaveError::illegal;
  }
  session.takeEvents();
  return SaveError::none;
}

Log beginning(Log log, const std::vector<int>& seats) {
  if (seats.empty()) return log;
  while (!log.empty() && std::find(seats.begin(), seats.end(), log.back().seat) == seats.end()) {
    log.pop_back();
  }
  return log;
}

Trail trailOf(const Log& log, const Log& shown) {
  const auto [unshown, lost] = std::mismatch(log.begin(), log.end(), shown.begin(), shown.end());
  if (lost != shown.end()) return {Trail::Step::back, Log(log.begin(), unshown)};
  if (unshown != log.end()) return {Trail::Step::forward, Log(log.begin(), unshown + 1)};
  return {Trail::Step::none, shown};
}

}  // namespace shinkei::room
