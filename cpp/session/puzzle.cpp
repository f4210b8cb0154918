#include "session/puzzle.hpp"

#include <algorithm>
#include <cassert>
#include <chrono>
#include <numeric>

#include "rules/deck.hpp"
#include "rules/random.hpp"

namespace shinkei {
namespace {

// Each run of this many puzzles has every idea once, so no habit solves more than half.
constexpr int kPuzzlesInRound = kIdeas.size();
constexpr std::chrono::sys_days kFirstPuzzleDay = std::chrono::year(2026) / 1 / 1;

// Where the cards of an endgame lie in a shuffled deck.
struct Arrangement {
  std::vector<int> jokers;
  std::vector<int> taken;  // Each two are a pair.
  std::vector<int> seen;
  std::optional<int> up;
};

std::vector<int> placesOfNumber(const std::vector<Card>& deck, int number) {
  std::vector<int> places;
  for (int place = 0; place < static_cast<int>(deck.size()); ++place) {
    if (deck[place].rank == number) places.push_back(place);
  }
  return places;
}

Arrangement arrange(const Endgame& endgame, const std::vector<Card>& deck, Random dice) {
  std::vector<Kind> kinds;
  for (const Kind kind : kKindsWithUnseen) {
    kinds.insert(kinds.end(), endgame.position.count(kind), kind);
  }
  kinds.resize(endgame.deck.fours);  // The other numbers have no card left.
  dice.shuffle(kinds);

  Arrangement cards = {placesOfNumber(deck, 0), {}, {}, std::nullopt};
  for (int number = 1; number <= endgame.deck.fours; ++number) {
    const Kind kind = kinds[number - 1];
    std::vector<int> places = placesOfNumber(deck, number);
    dice.shuffle(places);
    cards.taken.insert(cards.taken.end(), places.begin() + kind.left, places.end());
    if (kind == endgame.up && !cards.up) {
      cards.up = places.front();
    } else {
      cards.seen.insert(cards.seen.end(), places.begin(), places.begin() + kind.seen);
    }
  }
  return cards;
}

}  // namespace

const Endgame& endgameOf(int number) {
  assert(number >= 1 && number <= kLastPuzzle);
  const int round = (number - 1) / kPuzzlesInRound;
  std::vector<Idea> ideas(kIdeas.begin(), kIdeas.end());
  if (round > 0) Random(round).fork(kPuzzleStream).shuffle(ideas);
  const Idea idea = ideas[(number - 1) % kPuzzlesInRound];
  const std::vector<Endgame>& endgames = endgamesOf(idea);
  if (round == 0) {
    return *std::find_if(endgames.begin(), endgames.end(), [](const Endgame& endgame) {
      return endgame.moversPairs == endgame.rivalsPairs();
    });
  }
  std::vector<int> order(endgames.size());
  std::iota(order.begin(), order.end(), 0);
  Random(static_cast<int>(idea)).shuffle(order);
  return endgames[order[round % order.size()]];
}

Setup puzzleSetup(int number) {
  return {.players = {Player::human, Player::master}, .cards = 2 * endgameOf(number).deck.pairs()};
}

Game puzzleGame(int number, bool hasNumbers) {
  const Endgame& endgame = endgameOf(number);
  Setup setup = puzzleSetup(number);
  setup.numbers = hasNumbers;
  const std::vector<Card> deck = shuffledDeck(setup, number);
  const Arrangement cards = arrange(endgame, deck, Random(number).fork(kPuzzleStream));

  Game game(setup, deck);
  const auto turn = [&](int first, int second) {
    game.pick(first);
    game.pick(second);
    game.skipWait();
  };
  // A miss with a joker shows one card and passes the turn. The jokers are taken last.
  const auto show = [&](int place) { turn(place, cards.jokers.front()); };
  const auto giveTurnTo = [&](int seat) {
    if (game.table().mover != seat) show(cards.seen.front());
  };
  for (const int place : cards.seen) show(place);
  for (std::size_t card = 0; card < cards.taken.size(); card += 2) {
    giveTurnTo(game.table().scores[1] < endgame.rivalsPairs() ? 1 : 0);
    turn(cards.taken[card], cards.taken[card + 1]);
  }
  giveTurnTo(0);
  turn(cards.jokers.front(), cards.jokers.back());
  if (cards.up) game.pick(*cards.up);
  game.takeEvents();
  assert(Position::of(game.table()).key() == endgame.position.key());
  return game;
}

bool continuesPuzzle(const Game& game, int number) {
  const std::vector<Move> opening = puzzleGame(number).moves();
  return game.moves().size() >= opening.size() &&
         std::equal(opening.begin(), opening.end(), game.moves().begin(),
                    [](const Move& one, const Move& other) { return one.place == other.place; });
}

int puzzleOn(std::uint32_t date) {
  const std::chrono::sys_days day = std::chrono::year(static_cast<int>(date / 10000)) /
                                    std::chrono::month(date / 100 % 100) /
                                    std::chrono::day(date % 100);
  // A clock that is set before the first day counts back from the last puzzle.
  constexpr int kDailies = kLastPuzzle - kPuzzlesInRound;
  const auto days = static_cast<int>((day - kFirstPuzzleDay).count());
  return kPuzzlesInRound + 1 + (days % kDailies + kDailies) % kDailies;
}

int puzzleAfter(std::vector<int> answered, int daily) {
  std::sort(answered.begin(), answered.end());
  int next = 1;
  for (const int number : answered) next += number == next ? 1 : 0;
  const bool isDailyDue =
      next > kPuzzlesInRound && !std::binary_search(answered.begin(), answered.end(), daily);
  return isDailyDue ? daily : next;
}

std::optional<PickKind> answerIn(const Game& game, int number) {
  const Game question = puzzleGame(number);
  const std::size_t asked = question.moves().size();
  if (game.moves().size() <= asked) return std::nullopt;
  const Table& table = question.table();
  const int place = *game.moves()[asked].place;
  if (!table.places[place].shown) return PickKind::unseen;
  return table.seenPartnersOf(place).empty() ? PickKind::seen : PickKind::pair;
}

std::vector<int> unseenNumbers(const Table& table) {
  std::vector<int> numbers;
  for (const Card card : orderedDeck(table.setup)) {
    const auto showsIt = [&](const Place& place) { return place.shown == card; };
    if (std::none_of(table.places.begin(), table.places.end(), showsIt)) {
      numbers.push_back(card.rank);
    }
  }
  return numbers;
}

}  // namespace shinkei
