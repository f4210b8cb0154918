#include "series/word_drill.hpp"

#include <algorithm>
#include <set>

#include "rules/random.hpp"

namespace shinkei::study {

std::vector<Rows> roundsOf(const Entries& deck, Rows wanted, const Rows& spare) {
  std::erase_if(wanted, [&](int row) { return !hasCompany(deck, row); });
  Rows fillers = wanted;
  append(fillers, spare);
  append(fillers, allRows(deck));

  std::vector<Rows> rounds;
  while (!wanted.empty()) {
    Rows round = roundOf(deck, wanted);
    const std::size_t size = std::max<std::size_t>(round.size(), kFewestPairs);
    append(round, fillers);
    round = roundOf(deck, round);
    round.resize(std::min(round.size(), size));
    std::erase_if(wanted, [&](int row) { return std::count(round.begin(), round.end(), row) > 0; });
    rounds.push_back(round);
  }
  return rounds;
}

Rows anyRound(const Entries& deck, std::uint32_t seed) {
  Rows rows = allRows(deck);
  std::erase_if(rows, [&](int row) { return !hasCompany(deck, row); });
  Random(seed).shuffle(rows);
  Rows round = roundOf(deck, rows);
  for (const Entry& entry : deck) round.resize(std::min<std::size_t>(round.size(), entry.room));
  return round;
}

bool hasLookalikes(const Entries& deck) {
  std::set<int> senses;
  return std::any_of(deck.begin(), deck.end(), [&](const Entry& entry) {
    return !std::all_of(entry.senses.begin(), entry.senses.end(),
                        [&](int sense) { return senses.insert(sense).second; });
  });
}

}  // namespace shinkei::study
