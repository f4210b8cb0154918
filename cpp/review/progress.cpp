#include "review/progress.hpp"

#include <algorithm>
#include <cmath>

#include "ai/ranks.hpp"

namespace shinkei {
namespace {

constexpr Player kNewcomersRank = Player::kyu3;
// At first each step from the starting rank has this many taken chances to overcome.
constexpr double kDoubtOfStranger = 0.06;
constexpr double kDoubtWithAge = 0.8;
// A small game says little, however it went.
constexpr int kCardsPerStep = 6;
constexpr int kStepsInAnyGame = 2;
constexpr int kChancesToSettle = 50;
// Old evidence has faded to about a third after this many new chances: some six games of 54 cards.
constexpr double kFadingChances = 150;
// A rank moves only when the estimate is this many steps from it, so that it does not flicker.
constexpr double kSlack = 0.6;
constexpr std::ptrdiff_t kDealsRemembered = 1000;

// The age in picks that stands for each band.
constexpr std::array<double, kBands> kAges = {2.5, 4.5, 6.5, 9.5, 14, 22, 35, 60};

double chanceToRecall(const Memory& memory, double age) {
  // Cards shown again, and second partners, stretch a span; the more so for a short memory, whose
  // games show each card often. Fitted so that each rank's own games give it that rank.
  const double stretch = 1.18 + 5.7 / memory.longestSpan;
  const double kept =
      (memory.longestSpan + 0.5 - age / stretch) / (memory.longestSpan - memory.shortestSpan + 1);
  return std::clamp(kept, 0.0, 1.0) * (1 - 1.1 * memory.mixUpPercent / 100);
}

std::uint64_t keyOf(const Recalls& game) { return std::uint64_t{game.deal} * 100 + game.cards; }

int chancesIn(const std::array<Band, kBands>& bands) {
  int chances = 0;
  for (const Band band : bands) chances += band.chances;
  return chances;
}

}  // namespace

Progress::Progress(std::optional<Player> guess)
    : guess_(guess), doubt_(guess ? kDoubtWithAge : kDoubtOfStranger) {}

bool Progress::add(const std::optional<Recalls>& game) {
  const bool counts = game && !isRepeat(*game);
  if (counts) weigh(*game);
  return counts;
}

void Progress::weigh(const Recalls& game) {
  deals_.push_back(keyOf(game));

  const double kept = kFadingChances / (kFadingChances + chancesIn(game.bands));
  doubt_ *= kept;
  guesses_ = kept * guesses_ + game.guessTenths / 10.0;
  taken_ *= kept;
  for (int band = 0; band < kBands; ++band) {
    chances_[band] = kept * chances_[band] + game.bands[band].chances;
    taken_ += game.bands[band].taken;
    curve_[band].chances += game.bands[band].chances;
    curve_[band].taken += game.bands[band].taken;
  }

  const int from = stepOf(opponent());
  const double move = estimate() - from;
  const int most = std::max(kStepsInAnyGame, game.cards / kCardsPerStep);
  const int steps = std::abs(move) < kSlack ? 0 : static_cast<int>(std::floor(move + 0.5));
  ranks_.push_back(rankAt(from + std::clamp(steps, -most, most)));
}

bool Progress::isProvisional() const { return chancesIn(curve_) < kChancesToSettle; }

Player Progress::opponent() const { return ranks_.empty() ? start() : ranks_.back(); }

Player Progress::start() const { return guess_.value_or(kNewcomersRank); }

bool Progress::isRepeat(const Recalls& game) const {
  const auto since = deals_.end() - std::min(kDealsRemembered, deals_.end() - deals_.begin());
  return std::find(since, deals_.end(), keyOf(game)) != deals_.end();
}

// How many more chances the person took than this rank would have. It falls with every step.
double Progress::surplusOver(int step) const {
  const Memory memory = memoryOf(rankAt(step));
  double chances = 0;
  double recalled = 0;
  for (int band = 0; band < kBands; ++band) {
    chances += chances_[band];
    recalled += chances_[band] * chanceToRecall(memory, kAges[band]);
  }
  const double guessed = chances > 0 ? guesses_ * (1 - recalled / chances) : 0;
  return taken_ - recalled - guessed + doubt_ * (stepOf(start()) - step);
}

// Where between two steps the surplus is nil.
double Progress::estimate() const {
  double below = surplusOver(0);
  if (below <= 0) return 0;
  for (int step = 1; step < kRankSteps; ++step) {
    const double surplus = surplusOver(step);
    if (surplus <= 0) return step + surplus / (below - surplus);
    below = surplus;
  }
  return kRankSteps - 1;
}

}  // namespace shinkei
