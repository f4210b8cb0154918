// Plays the levels against each other on seeded deals, with seats alternated, and prints win rates.
#include <array>
#include <cmath>
#include <cstdio>
#include <optional>

#include "ai/computer.hpp"
#include "ai/memory.hpp"
#include "rules/deck.hpp"
#include "rules/game.hpp"

using namespace shinkei;

namespace {

constexpr int kGames = 10'000;

// A level of the game, or a yardstick that is only a memory.
struct Entrant {
  const char* name;
  Player player;
  std::optional<Memory> memory;
};

constexpr Entrant kEasy = {"easy", Player::easy, {}};
constexpr Entrant kNormal = {"normal", Player::normal, {}};
constexpr Entrant kHard = {"hard", Player::hard, {}};
constexpr Entrant kMaster = {"master", Player::master, {}};
constexpr Entrant kPerfect = {"perfect memory", Player::human, kPerfectMemory};
// Stands in for a young child: recalls the last two turns, and mixes up one card in four.
constexpr Entrant kTwoTurns = {"two-turn memory", Player::human, Memory{5, 5, 25}};

int winnerOf(const std::array<Entrant, 2>& seats, std::uint32_t deal, const Solver& solver) {
  const Setup setup = {.players = {seats[0].player, seats[1].player}};
  Game game(setup, shuffledDeck(setup, deal));
  while (!game.isOver()) {
    const Table& table = game.table();
    const std::optional<Memory>& memory = seats[table.mover].memory;
    const Random mind = mindOf(deal, table.mover);
    game.pick(memory ? pickFromMemory(table, *memory, mind) : computerPick(table, solver, mind));
    game.advance(game.untilChange().value_or(0));
  }
  return game.winners().front();  // 27 pairs leave no draw.
}

void report(const Entrant& one, const Entrant& other, const Solver& solver) {
  int wins = 0;
  for (int deal = 0; deal < kGames; ++deal) {
    const int seat = deal % 2;
    const auto seats = seat == 0 ? std::array{one, other} : std::array{other, one};
    if (winnerOf(seats, deal, solver) == seat) ++wins;
  }
  // The Wilson score interval, which stays honest near 100%.
  constexpr double kZ = 1.96;
  const double weight = kGames + kZ * kZ;
  const double centre = (wins + kZ * kZ / 2) / weight;
  const double margin =
      kZ * std::sqrt(1.0 * wins * (kGames - wins) / kGames + kZ * kZ / 4) / weight;
  std::printf("%-16s beats %-15s %6.2f%%  (%.2f to %.2f)\n", one.name, other.name,
              100.0 * wins / kGames, 100 * (centre - margin), 100 * (centre + margin));
}

}  // namespace

int main() {
  Solver solver;
  solver.solve(DeckShape::of(Setup{}));
  std::printf("%d games of 54 cards per pairing, with 95%% intervals\n", kGames);
  constexpr std::array kLevels = {kEasy, kNormal, kHard, kMaster};
  for (std::size_t gap = 1; gap < kLevels.size(); ++gap) {
    for (std::size_t lower = 0; lower + gap < kLevels.size(); ++lower) {
      report(kLevels[lower + gap], kLevels[lower], solver);
    }
  }
  report(kMaster, kPerfect, solver);
  report(kTwoTurns, kEasy, solver);
}
