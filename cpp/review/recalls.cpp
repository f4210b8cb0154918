#include "review/recalls.hpp"

#include <algorithm>

#include "ai/position.hpp"
#include "review/turns.hpp"
#include "rules/text.hpp"

namespace shinkei {
namespace {

constexpr std::uint32_t kVersion = 1;
constexpr std::uint32_t kMostCount = 1'000'000;

// One seat's chances, as they arise and are settled.
class Witness {
 public:
  // The card at `place` has just been shown. A group has one chance open at most.
  void see(const Table& table, int place, bool counts) {
    const std::optional<int> partner = latestPartnerOf(table, place);
    if (!partner || find(table.groupAt(place)) != open_.end()) return;
    open_.push_back({table.groupAt(place), table.places[*partner].shownAt / 2, counts});
  }

  // The seat's own turn, of which `firstUp` shows the first card.
  void settle(const Table& firstUp, bool paired) {
    const Group group = firstUp.groupAt(*firstUp.first);
    for (const Chance& chance : open_) {
      if (!chance.counts || (paired && chance.group != group)) continue;
      int band = kBands - 1;
      while (band > 0 && firstUp.picks / 2 - chance.turn < kBandStarts[band]) --band;
      ++bands_[band].chances;
      if (paired) ++bands_[band].taken;
      if (chance.group != group) continue;
      const int others = 2 * Position::of(firstUp).shape().pairs() - 1;
      guesses_ += (Kind::at(firstUp, *firstUp.first).left - 1.0) / others;
    }
    if (!paired) open_.clear();
  }

  void close(Group group) {
    if (const auto chance = find(group); chance != open_.end()) open_.erase(chance);
  }

  [[nodiscard]] Recalls recalls(std::uint32_t deal, int cards) const {
    return {deal, cards, static_cast<int>(10 * guesses_), bands_};
  }

 private:
  struct Chance {
    Group group;
    int turn;  // In which the partner was shown.
    bool counts;
  };

  std::vector<Chance>::iterator find(Group group) {
    return std::find_if(open_.begin(), open_.end(),
                        [&](const Chance& chance) { return chance.group == group; });
  }

  std::vector<Chance> open_;
  std::array<Band, kBands> bands_{};
  double guesses_ = 0;
};

}  // namespace

std::vector<Recalls> recallsOf(const Game& game, std::uint32_t deal) {
  const Setup& setup = game.setup();
  std::vector<Witness> witnesses(setup.players.size());
  replayTurns(game, [&](const PlayedTurn& turn) {
    const int first = *turn.firstUp.first;
    for (Witness& witness : witnesses) witness.see(turn.firstUp, first, true);
    witnesses[turn.opened.mover].settle(turn.firstUp, turn.paired());
    for (Witness& witness : witnesses) {
      if (turn.paired()) {
        witness.close(turn.firstUp.groupAt(first));
      } else {
        // Alone, leaving a pair that a miss has shown for later is good play, not forgetting.
        witness.see(turn.closed, turn.second, setup.seats() > 1);
      }
    }
  });
  std::vector<Recalls> recalls(witnesses.size());
  for (int seat = 0; seat < setup.seats(); ++seat) {
    recalls[seat] = witnesses[seat].recalls(deal, setup.cards);
  }
  return recalls;
}

std::vector<std::optional<Recalls>> rankedRecallsOf(const Game& game, std::uint32_t deal,
                                                    bool isRetry) {
  const Setup& setup = game.setup();
  std::vector<std::optional<Recalls>> ranked(setup.players.size());
  if (!game.isOver() || isRetry || setup.peek > 0 || setup.faceUp) return ranked;
  const std::vector<Recalls> recalls = recallsOf(game, deal);
  for (int seat = 0; seat < setup.seats(); ++seat) {
    if (setup.players[seat] == Player::human) ranked[seat] = recalls[seat];
  }
  return ranked;
}

std::string writeRecalls(const Recalls& recalls) {
  std::string line;
  const auto add = [&](std::uint32_t number) { text::addItem(line, ',', text::digits(number)); };
  add(kVersion);
  add(recalls.deal);
  add(recalls.cards);
  add(recalls.guessTenths);
  for (const Band band : recalls.bands) {
    add(band.chances);
    add(band.taken);
  }
  return line;
}

std::optional<Recalls> readRecalls(std::string_view line) {
  const std::vector<std::string_view> fields = text::split(line, ',');
  if (line.size() > kLongestRecalls || fields.size() != 4 + 2 * kBands) return std::nullopt;
  bool isSound = true;
  auto field = fields.begin();
  const auto next = [&](std::uint32_t most) {
    const std::optional<std::uint64_t> number = text::number(*field++, most);
    isSound = isSound && number && *number <= most;
    return static_cast<std::uint32_t>(number.value_or(0));
  };
  if (next(kVersion) != kVersion) return std::nullopt;
  Recalls recalls;
  recalls.deal = next(UINT32_MAX);
  recalls.cards = static_cast<int>(next(kFullDeck));
  recalls.guessTenths = static_cast<int>(next(kMostCount));
  int chances = 0;
  for (Band& band : recalls.bands) {
    chances += band.chances = static_cast<int>(next(kMostCount));
    band.taken = static_cast<int>(next(band.chances));
  }
  if (!isSound || recalls.guessTenths > 10 * chances) return std::nullopt;
  return recalls;
}

}  // namespace shinkei
