#include "series/word_round.hpp"

#include <algorithm>
#include <numeric>

#include "review/turns.hpp"

namespace shinkei::study {

Rows allRows(const Entries& deck) {
  Rows rows(deck.size());
  std::iota(rows.begin(), rows.end(), 1);
  return rows;
}

void append(Rows& rows, const Rows& others) {
  rows.insert(rows.end(), others.begin(), others.end());
}

bool canBeConfused(const Entry& one, const Entry& other) {
  return std::find_first_of(one.senses.begin(), one.senses.end(), other.senses.begin(),
                            other.senses.end()) != one.senses.end();
}

Rows roundOf(const Entries& deck, const Rows& wanted) {
  Rows round;
  int room = kMostPairs;
  for (const int row : wanted) {
    const Entry& entry = deck[row - 1];
    const int roomWithIt = std::min(room, std::max(entry.room, kLeftOver + 1));
    const auto clashes = [&](int taken) {
      return taken == row || canBeConfused(entry, deck[taken - 1]);
    };
    if (std::ssize(round) >= roomWithIt || std::any_of(round.begin(), round.end(), clashes))
      continue;
    round.push_back(row);
    room = roomWithIt;
  }
  return round;
}

bool hasCompany(const Entries& deck, int row) {
  const Entry& own = deck[row - 1];
  return std::any_of(deck.begin(), deck.end(), [&](const Entry& other) {
    return &other != &own && !canBeConfused(own, other);
  });
}

bool canBeStudied(const Entries& deck) {
  Rows rows = allRows(deck);
  // A row with few senses shuts out few others.
  std::stable_sort(rows.begin(), rows.end(), [&](int one, int other) {
    return deck[one - 1].senses.size() < deck[other - 1].senses.size();
  });
  return std::ssize(roundOf(deck, rows)) > kLeftOver;
}

std::vector<RowMark> latestMarks(const Game& game, const Entries& deck) {
  const Setup& setup = game.setup();
  std::vector<RowMark> marks;
  if (!setup.faceUp || setup.faces != Faces::deck || setup.seats() > 1 || setup.hasComputer()) {
    return marks;
  }
  Rows mistaken;
  int pairsLeft = setup.pairs();
  replayTurns(game, [&](const PlayedTurn& turn) {
    const int asked = turn.closed.places[*turn.firstUp.first].shown->rank;
    const int chosen = turn.closed.places[turn.second].shown->rank;
    marks.clear();
    if (std::max(asked, chosen) > std::ssize(deck)) return;
    if (turn.paired()) {
      const WordMark mark = pairsLeft-- > kLeftOver ? WordMark::paired : WordMark::leftOver;
      if (std::count(mistaken.begin(), mistaken.end(), asked) == 0) marks = {{asked, mark}};
    } else if (!canBeConfused(deck[asked - 1], deck[chosen - 1])) {
      marks = {{asked, WordMark::missed}, {chosen, WordMark::wrongPartner}};
      append(mistaken, {asked, chosen});
    }
  });
  return marks;
}

}  // namespace shinkei::study
