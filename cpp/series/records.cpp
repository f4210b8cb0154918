#include "series/records.hpp"

#include <algorithm>

#include "rules/standing.hpp"

namespace shinkei {
namespace {

constexpr std::size_t kTrendGames = 20;

void count(Standing standing, Meetings& meetings) {
  if (standing == Standing::won) ++meetings.won;
  if (standing == Standing::lost) ++meetings.lost;
  if (standing == Standing::drawn) ++meetings.drawn;
}

Meetings& meetingsWith(const std::string& other, Career& career) {
  for (auto& [person, meetings] : career.against) {
    if (person == other) return meetings;
  }
  return career.against.emplace_back(other, Meetings()).second;
}

}  // namespace

std::optional<std::int64_t> bestMarkOf(const Result& result) {
  if (!result.setsBest) return std::nullopt;
  return result.relaxed ? result.turns : result.time;
}

Totals totalsOf(const std::vector<Result>& results) {
  Totals totals;
  for (int place = 0; place < static_cast<int>(results.size()); ++place) {
    const Result& result = results[place];
    if (result.outcome == Outcome::cleared) ++totals.clears;
    if (result.outcome == Outcome::timeUp) ++totals.timeUps;
    if (result.outcome == Outcome::won) ++totals.againstComputers.won;
    if (result.outcome == Outcome::lost) ++totals.againstComputers.lost;
    if (result.outcome == Outcome::drawn) ++totals.againstComputers.drawn;
    if (result.outcome && result.outcome != Outcome::timeUp) totals.trend.push_back(place);
    if (!result.setsBest) continue;
    const bool isFastest = !totals.fastest || result.time < results[*totals.fastest].time;
    if (isFastest && !result.relaxed) totals.fastest = place;
    if (!totals.shortest || result.turns < results[*totals.shortest].turns) totals.shortest = place;
  }
  const auto kept = static_cast<int>(std::min(totals.trend.size(), kTrendGames));
  totals.trend.erase(totals.trend.begin(), totals.trend.end() - kept);
  return totals;
}

RunOfDays runOf(std::vector<int> days, int today) {
  std::sort(days.begin(), days.end());
  const auto wasPlayed = [&](int day) { return std::binary_search(days.begin(), days.end(), day); };
  RunOfDays run = {0, wasPlayed(today)};
  for (int day = run.isTodayDone ? today : today - 1; wasPlayed(day); --day) ++run.days;
  return run;
}

Career careerOf(const std::string& person, const std::vector<std::vector<Sat>>& games) {
  Career career;
  for (const std::vector<Sat>& seats : games) {
    const auto own = std::find_if(seats.begin(), seats.end(),
                                  [&](const Sat& seat) { return seat.person == person; });
    if (own == seats.end()) continue;
    ++career.games;
    std::vector<int> pairs;
    for (const Sat& seat : seats) {
      pairs.push_back(seat.pairs);
      if (seat.person.empty() || seat.person == person) continue;
      count(standingsOf({own->pairs, seat.pairs}).front(), meetingsWith(seat.person, career));
    }
    if (seats.size() > 1) count(standingsOf(pairs)[own - seats.begin()], career.withOthers);
  }
  return career;
}

}  // namespace shinkei
