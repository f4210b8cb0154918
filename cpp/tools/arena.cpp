// Plays seeded games, with the first move passed round, and prints the figures of
// docs/opponents.md.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "ai/computer.hpp"
#include "ai/handicap.hpp"
#include "ai/ranks.hpp"
#include "rules/options.hpp"
#include "tools/climbs.hpp"
#include "tools/people.hpp"
#include "tools/play.hpp"
#include "tools/sittings.hpp"

using namespace shinkei;

namespace {

const Solver& fullDeckSolver() {
  static Solver solver;
  solver.solve(DeckShape::of(Setup{}));
  return solver;
}

// A computer of the game, or a yardstick that is only a memory.
struct Entrant {
  Entrant(Player computer) : name(nameOf(computer)), player(computer) {}
  Entrant(const char* yardstick, Memory only) : name(yardstick), memory(only) {}

  const char* name;
  Player player = Player::human;
  std::optional<Memory> memory;
};

// Prints how often `one` beats `other` on 54 cards, whose 27 pairs leave no draw.
void report(const Entrant& one, const Entrant& other, int games) {
  double wins = 0;
  for (int deal = 0; deal < games; ++deal) {
    const int seat = deal % 2;
    const auto seats = seat == 0 ? std::array{one, other} : std::array{other, one};
    const auto pick = [&](const Table& table) {
      const std::optional<Memory>& memory = seats[table.mover].memory;
      const Random mind = mindOf(deal, table.mover);
      return memory ? pickFromMemory(table, *memory, mind)
                    : computerPick(table, fullDeckSolver(), mind);
    };
    wins += scoreOf(playOut({.players = {seats[0].player, seats[1].player}}, deal, pick), seat);
  }
  // The Wilson score interval, which stays honest near 100%.
  constexpr double kZ = 1.96;
  const double weight = games + kZ * kZ;
  const double centre = (wins + kZ * kZ / 2) / weight;
  const double margin = kZ * std::sqrt(wins * (games - wins) / games + kZ * kZ / 4) / weight;
  std::printf("%-16s beats %-15s %6.2f%%  (%.2f to %.2f)\n", one.name, other.name,
              100 * wins / games, 100 * (centre - margin), 100 * (centre + margin));
}

void levels() {
  constexpr int kGames = 10'000;
  std::printf("%d games of 54 cards per pairing, with 95%% intervals\n", kGames);
  constexpr std::array kLevels = {Player::easy, Player::normal, Player::hard, Player::master};
  for (std::size_t gap = 1; gap < kLevels.size(); ++gap) {
    for (std::size_t lower = 0; lower + gap < kLevels.size(); ++lower) {
      report(kLevels[lower + gap], kLevels[lower], kGames);
    }
  }
  report(Player::master, {"perfect memory", kPerfectMemory}, kGames);
  // Stands in for a young child: recalls the last two turns, and mixes up one card in four.
  report({"two-turn memory", {5, 5, 25}}, Player::easy, kGames);
}

void ranks() {
  constexpr int kGames = 4000;
  std::printf("Ranks: %d games of 54 cards per pairing\n", kGames);
  for (int step = 1; step < kRankSteps; ++step) report(rankAt(step), rankAt(step - 1), kGames);
  report(Player::master, Player::dan9, kGames);
  report(Player::easy, Player::kyu6, kGames);
  report(Player::normal, Player::dan3, kGames);
  report(Player::hard, Player::dan8, kGames);
}

void justRight(const char* kind, Person person) {
  constexpr int kLives = 150;
  constexpr int kWarmUp = 3;
  constexpr int kCounted = 5;
  std::printf("%-12s %4.0f", kind, person.amount);
  for (const int cards : {kFullDeck, kSmallDeck}) {
    double score = 0;
    std::vector<Player> lastRanks;
    std::uint32_t deal = 0;
    for (int life = 0; life < kLives; ++life) {
      Progress progress;
      for (int game = 0; game < kWarmUp + kCounted; ++game) {
        const double won = playJustRight(person, progress, {.cards = cards}, deal++);
        if (game >= kWarmUp) score += won;
      }
      lastRanks.push_back(progress.opponent());
    }
    std::sort(lastRanks.begin(), lastRanks.end());
    std::printf("   %d cards: %-5s %5.1f%%", cards, nameOf(lastRanks[kLives / 2]),
                100 * score / (kLives * kCounted));
  }
  std::puts("");
}

void forEachMemory(void (*tryOut)(const char* kind, Person)) {
  for (const double age : {2, 4, 8, 16, 40, 150}) tryOut("fading", {Person::Kind::fading, age});
  for (const double cards : {2, 3, 5, 8, 12, 24}) tryOut("slots", {Person::Kind::slots, cards});
  for (const double percent : {5, 10, 25, 50, 75, 95}) {
    tryOut("inattentive", {Person::Kind::inattentive, percent});
  }
}

void people() {
  std::puts(
      "Just right: 150 newcomers of each memory, their median rank and score in games 4 to 8");
  forEachMemory(justRight);
}

void climbsOf(const char* kind, Person person) {
  const int strength = strengthOf(person);
  std::printf("%-12s %4.0f  %-5s %5.1f%%", kind, person.amount, nameOf(rankAt(strength)),
              100 * firstWinsOf(person, 4000));
  const std::vector<Climb> climbs = climbsBy(person, 200, 30, fullDeckSolver());
  for (const auto& [games, steps] : {std::pair{10, 4}, {30, 3}}) {
    const Spread spread = spreadAfter(climbs, games, strength, steps);
    std::printf("   after %d: %+d, %5.1f%% within %d", games, spread.median, 100 * spread.within,
                steps);
  }
  std::puts("");
}

void dojo() {
  std::puts(
      "The dojo: each memory's strength, its wins in 4,000 first games, and how far from that "
      "strength the belts of 200 newcomers are");
  forEachMemory(climbsOf);
  std::puts("The families' small children and adults");
  using Kind = Person::Kind;
  climbsOf("fading", {Kind::fading, 3});
  climbsOf("slots", {Kind::slots, 6});
  climbsOf("inattentive", {Kind::inattentive, 80});
}

// Each seat's share of the wins, in percent.
std::vector<double> sharesOf(Setup setup, int games) {
  std::vector<double> shares(setup.players.size());
  for (int deal = 0; deal < games; ++deal) {
    setup.first = deal % setup.seats();
    const Game game = playOut(setup, deal, [&](const Table& table) {
      return computerPick(table, fullDeckSolver(), mindOf(deal, table.mover));
    });
    for (int seat = 0; seat < setup.seats(); ++seat) {
      shares[seat] += 100 * scoreOf(game, seat) / games;
    }
  }
  return shares;
}

void handicapsForTwo(int cards) {
  constexpr int kGames = 600;
  constexpr int kWidestGap = 10;
  std::printf(
      "Handicaps on %d cards: the weaker's score in %d games against each of the ranks 1 to "
      "%d steps up (! where it says that nothing is enough)\n",
      cards, kGames, kWidestGap);
  std::vector<double> scores;
  for (int weaker = 0; weaker < kRankSteps; ++weaker) {
    std::printf("%-6s", nameOf(rankAt(weaker)));
    for (int step = weaker + 1; step <= std::min(weaker + kWidestGap, kRankSteps); ++step) {
      const Setup setup = {
          .players = {rankAt(weaker), step < kRankSteps ? rankAt(step) : Player::master},
          .cards = cards};
      const Handicap handicap = evenUp(setup, setup.players);
      scores.push_back(sharesOf(handicap.setup, kGames).front());
      std::printf(" %3.0f%c", scores.back(), handicap.enough ? ' ' : '!');
    }
    std::puts("");
  }
  std::sort(scores.begin(), scores.end());
  std::printf("%zu pairings, from %.1f%% to %.1f%%, median %.1f%%\n", scores.size(), scores.front(),
              scores.back(), scores[scores.size() / 2]);
}

void handicaps() {
  handicapsForTwo(kSmallDeck);
  handicapsForTwo(kFullDeck);
  std::puts("Other tables, on 54 cards: each seat's share of 1,200 games");
  using P = Player;
  for (const std::vector<Player>& players : {std::vector{P::kyu10, P::master},
                                             {P::kyu7, P::kyu2, P::dan3},
                                             {P::kyu7, P::dan3, P::dan3},
                                             {P::kyu7, P::kyu2, P::dan3, P::dan3},
                                             {P::kyu8, P::kyu4, P::dan1, P::dan5}}) {
    const Handicap handicap = evenUp({.players = players}, players);
    std::printf("%-20s tries=%-8s again=%-14s", valueOf(handicap.setup, Parameter::players).c_str(),
                valueOf(handicap.setup, Parameter::tries).c_str(),
                valueOf(handicap.setup, Parameter::again).c_str());
    for (const double share : sharesOf(handicap.setup, 1200)) std::printf(" %3.0f%%", share);
    std::puts(handicap.enough ? "" : " !");
  }
}

void sittingsOf(const char* title, const Family& family) {
  std::printf("%-34s", title);
  for (const int cards : {8, 12, 16}) {
    const SittingFigures figures = measureSittings(family, cards, 100);
    std::printf("   %2d: %4.1f%%%c %4.1f%% %4.2f%%", cards, 100 * figures.weakersScore,
                figures.enough ? ' ' : '!', 100 * figures.changes, 100 * figures.injustices);
  }
  std::puts("");
}

void sittings() {
  std::puts(
      "Sittings: 100 families play two sittings of six games, evened up. For each number of "
      "pictures: the weaker's score, the rematches whose rules changed, and the games in which the "
      "stronger had more help");
  using Kind = Person::Kind;
  const auto like = [](Player rank) { return Person{Kind::computer, 1.0 * stepOf(rank)}; };
  const Member smallChild = {"small-child", like(Player::kyu7)};
  const Member child = {"child", like(Player::kyu2)};
  const Member adult = {"adult", like(Player::dan3)};
  sittingsOf("small child 7kyu, adult 3dan", {smallChild, adult});
  sittingsOf("small child 7kyu, child 2kyu", {smallChild, child});
  sittingsOf("child 2kyu, adult 3dan", {child, adult});
  sittingsOf("small child 10kyu, adult 7dan",
             {{{"small-child", like(Player::kyu10)}, {"adult", like(Player::dan7)}}});
  sittingsOf("small child 4kyu, adult 1dan",
             {{{"small-child", like(Player::kyu4)}, {"adult", like(Player::dan1)}}});
  sittingsOf("adult 3kyu, adult 6dan",
             {{{"adult", like(Player::kyu3)}, {"adult", like(Player::dan6)}}});
  sittingsOf("small child fading 3, adult 16",
             {{{"small-child", {Kind::fading, 3}}, {"adult", {Kind::fading, 16}}}});
  sittingsOf("small child slots 2, adult 6",
             {{{"small-child", {Kind::slots, 2}}, {"adult", {Kind::slots, 6}}}});
  sittingsOf("child inattentive 40, adult 80",
             {{{"child", {Kind::inattentive, 40}}, {"adult", {Kind::inattentive, 80}}}});
}

struct Part {
  std::string_view name;
  void (*run)();
};

constexpr std::array<Part, 6> kParts = {{{"levels", levels},
                                         {"ranks", ranks},
                                         {"people", people},
                                         {"dojo", dojo},
                                         {"handicaps", handicaps},
                                         {"sittings", sittings}}};

}  // namespace

int main(int argc, char** argv) {
  bool ran = false;
  for (const Part& part : kParts) {
    if (argc > 2 || (argc == 2 && part.name != argv[1])) continue;
    if (std::exchange(ran, true)) std::puts("");
    part.run();
  }
  if (!ran)
    std::fputs("usage: npm run arena [-- levels | ranks | people | dojo | handicaps | sittings]\n",
               stderr);
  return ran ? 0 : 2;
}
