#include "series/room.hpp"

#include <algorithm>

namespace shinkei::room {
namespace {

// Hears games from the latest backwards. A set of players' games matter until their help was
// another.
class Companies {
 public:
  bool needsRulesOf(const std::vector<std::string>& seats, const Setup& setup) {
    const auto known = std::find_if(companies_.begin(), companies_.end(),
                                    [&](const Company& one) { return one.seats == seats; });
    if (known == companies_.end()) {
      companies_.push_back({seats, setup});
      return companies_.size() <= kCompaniesKept;
    }
    if (setup.tries != known->latest.tries || setup.again != known->latest.again) {
      known->hasChanged = true;
    }
    return !known->hasChanged && known - companies_.begin() < kCompaniesKept;
  }

 private:
  struct Company {
    std::vector<std::string> seats;
    Setup latest;
    bool hasChanged = false;
  };

  std::vector<Company> companies_;
};

Played winsAloneOf(const Played& game) {
  Played wins;
  wins.times = game.times;
  for (const int winner : game.winners) {
    wins.winners.push_back(static_cast<int>(wins.seats.size()));
    wins.seats.push_back(game.seats[winner]);
  }
  return wins;
}

bool wentAlike(const Played& one, const Played& other) {
  return one.setup.has_value() == other.setup.has_value() && one.seats == other.seats &&
         one.winners == other.winners;
}

}  // namespace

Help houseHelp(const Setup& setup) {
  const int seats = setup.seats();
  return {*std::min_element(setup.tries.begin(), setup.tries.begin() + seats),
          std::count(setup.again.begin(), setup.again.begin() + seats, true) > 0};
}

Plan nextGame(const Sitting& sitting) {
  Plan plan = shinkei::nextGame(sitting);
  plan.setup.numbers = true;
  return plan;
}

std::vector<Played> pastOf(const Sitting& sitting) {
  Companies companies;
  std::vector<Played> past;
  for (int index = static_cast<int>(sitting.games.size()) - 1; index >= 0; --index) {
    const Played& game = sitting.games[index];
    const bool isWhole =
        index >= sitting.since && game.setup && companies.needsRulesOf(game.seats, *game.setup);
    const Played entry = isWhole ? game : winsAloneOf(game);
    const auto alike = std::find_if(past.begin(), past.end(),
                                    [&](const Played& later) { return wentAlike(later, entry); });
    if (alike != past.end()) {
      alike->times += entry.times;
    } else if (past.size() < kLongestPast) {
      past.push_back(entry);
    }
  }
  std::reverse(past.begin(), past.end());
  return past;
}

}  // namespace shinkei::room
