#include "ai/endgames.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "ai/numbering.hpp"
#include "ai/outlook.hpp"

namespace shinkei {
namespace {

constexpr int kMostFoursDealt = 6;
constexpr int kFewestPairsLeft = 3;
constexpr int kMostPairsLeft = 8;
constexpr double kLeastCost = 0.1;    // Of each wrong pick.
constexpr double kLeastChance = 0.2;  // After the right one.

// Two cards of a four have been seen, and either of the other two would pair with them.
constexpr Kind kOpenPair = {4, 2};
constexpr std::array<Kind, 2> kLoneCards = {{{4, 1}, {2, 1}}};

using EndgameLists = std::array<std::vector<Endgame>, kIdeas.size()>;

int knownPairsIn(Position position) {
  int pairs = 0;
  for (const Kind kind : kKindsWithPair) pairs += position.count(kind);
  return pairs;
}

// Nothing where "a seen card" would not name one chance, or where a pass, which the solver leaves
// out, would be better than any pick.
std::vector<Prospect> firstCardProspects(Position position, Goal& goal) {
  const double pair = goal.afterPair(position.take(kOpenPair));
  const double unseen = overUnseenFirstCards(
      position, [&](const SecondCard& second) { return second.results(goal).best(); });
  if (goal.afterMiss(position) > std::max(pair, unseen) + kRounding) return {};

  std::vector<Prospect> prospects = {{PickKind::pair, pair}, {PickKind::unseen, unseen}};
  for (const Kind kind : kLoneCards) {
    if (position.count(kind) == 0) continue;
    const double seen = SecondCard(position, kind).explore(goal);
    if (prospects.back().pick != PickKind::seen) prospects.push_back({PickKind::seen, seen});
    if (std::abs(prospects.back().chance - seen) > kRounding) return {};
  }
  return prospects;
}

std::vector<Prospect> secondCardProspects(Position position, Kind up, Goal& goal) {
  const SecondCard second(position, up);
  if (!second.canStall()) return {};
  const SecondCardResults results = second.results(goal);
  return {{PickKind::unseen, results.explore}, {PickKind::seen, results.stall}};
}

// Only where the idea's sentence is the true reason.
std::optional<Idea> ideaOf(const Endgame& endgame) {
  const bool hasStrangers = endgame.unseen().strangers > 0;
  switch (endgame.prospects.front().pick) {
    case PickKind::seen: return Idea::playSafe;
    case PickKind::pair: return hasStrangers ? std::optional(Idea::takePair) : std::nullopt;
    case PickKind::unseen: break;
  }
  if (!endgame.up) return Idea::keepPair;
  return hasStrangers ? std::nullopt : std::optional(Idea::takeRisk);
}

class EndgameFinder {
 public:
  EndgameLists findAll() {
    for (int fours = 2; fours <= kMostFoursDealt; ++fours) search({fours, 1});
    return std::move(lists_);
  }

 private:
  void search(DeckShape deck) {
    solver_.solve(deck);
    for (int fours = 0; fours <= deck.fours; ++fours) {
      for (int twos = 0; fours + twos <= deck.fours; ++twos) search(deck, {fours, twos});
    }
  }

  void search(DeckShape deck, DeckShape left) {
    if (left.pairs() < kFewestPairsLeft || left.pairs() > kMostPairsLeft) return;
    Position position = Position::allSeen(left);
    for (int count = numbering::positionsOf(left); count > 0; --count) {
      for (int pairs = 1; pairs <= deck.pairs() - left.pairs(); ++pairs) {
        examine({Idea::keepPair, deck, position, pairs, std::nullopt, {}});
      }
      position = numbering::after(position);
    }
  }

  // The question is either about an open pair or, with no pair known, about a second card.
  void examine(Endgame endgame) {
    const Position position = endgame.position;
    ToWin goal(solver_, endgame.moversPairs, endgame.rivalsPairs());
    if (knownPairsIn(position) != position.count(kOpenPair)) return;
    if (position.count(kOpenPair) > 0) return consider(endgame, firstCardProspects(position, goal));
    for (const Kind up : kLoneCards) {
      endgame.up = up;
      if (position.count(up) > 0) consider(endgame, secondCardProspects(position, up, goal));
    }
  }

  void consider(Endgame endgame, std::vector<Prospect> prospects) {
    if (prospects.empty()) return;
    std::stable_sort(prospects.begin(), prospects.end(),
                     [](Prospect one, Prospect other) { return one.chance > other.chance; });
    const double best = prospects.front().chance + kRounding;
    if (best < kLeastChance || best - prospects[1].chance < kLeastCost) return;
    endgame.prospects = std::move(prospects);
    const std::optional<Idea> idea = ideaOf(endgame);
    if (!idea) return;
    endgame.idea = *idea;

    // A larger deck comes to the same cards and lead again.
    std::vector<Endgame>& list = lists_[static_cast<int>(*idea)];
    const auto isSame = [&](const Endgame& other) {
      return other.position.key() == endgame.position.key() && other.up == endgame.up &&
             other.moversPairs - other.rivalsPairs() == endgame.moversPairs - endgame.rivalsPairs();
    };
    if (std::none_of(list.begin(), list.end(), isSame)) list.push_back(std::move(endgame));
  }

  Solver solver_;
  EndgameLists lists_;
};

}  // namespace

Unseen Endgame::unseen() const {
  const int matches = up ? up->unseen() : 0;
  const int strangers = position.unseenCards({4, 0}) + position.unseenCards({2, 0});
  return {matches, position.unseenCards() - matches - strangers, strangers};
}

const std::vector<Endgame>& endgamesOf(Idea idea) {
  static const EndgameLists lists = EndgameFinder().findAll();
  return lists[static_cast<int>(idea)];
}

}  // namespace shinkei
