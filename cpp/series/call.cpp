#include "series/call.hpp"

#include <algorithm>

#include "rules/random.hpp"
#include "rules/text.hpp"
#include "session/moves.hpp"

namespace shinkei::call {
namespace {

// A key for forking the deal number's stream, apart from those in rules/random.hpp.
constexpr std::uint64_t kLaterGamesStream = 110;
constexpr int kDeals = 1'000'000'000;
constexpr int kPictures = 26;

Game beforeLastPick(const Game& game) {
  Timeline steps = stepsOf(game);
  while (!steps.empty() && !steps.back().place) steps.pop_back();
  if (!steps.empty()) steps.pop_back();
  Game before = game.rewound();
  replay(before, steps);
  return before;
}

bool becomes(Session& session, const Game& game) {
  return session.load(writeSave(game, session.deal())) == SaveError::none;
}

}  // namespace

Call withCardsOf(const Setup& setup, std::uint32_t deal) {
  Call call = {{}, deal};
  call.setup.faces = setup.faces;
  call.setup.deck = setup.deck;
  call.setup.cards = setup.cards;
  call.setup.match = setup.match;
  call.setup.pace = Pace::manual;
  call.setup.numbers = true;
  return call;
}

std::string queryOfGame(const Call& call, int game) {
  Setup setup = call.setup;
  setup.first = (game - 1) % 2;
  const std::uint32_t later = Random(call.deal).fork(kLaterGamesStream).fork(game).below(kDeals);
  return dealQueryOf(setup, {game == 1 ? call.deal : later, Deal::Origin::numbered});
}

int nextGame(int joinedAt, const std::vector<int>& finished) {
  int next = joinedAt;
  for (const int game : finished) next = std::max(next, game + 1);
  return next;
}

Card pictureOf(const Game& game, const Deal& deal) {
  const std::vector<int> picks = picksOf(game);
  Random history(text::hash(dealQueryOf(withoutDisplay(game.setup()), deal)));
  int picture = history.below(kPictures);
  for (std::size_t first = 0; first < picks.size(); first += 2) {
    const auto [low, high] =
        std::minmax(picks[first], picks[std::min(first + 1, picks.size() - 1)]);
    history = history.fork(low).fork(high);
    // Never the same twice running, so that one who is a turn behind always finds out.
    picture = (picture + 1 + history.below(kPictures - 1)) % kPictures;
  }
  return {Suit::picture, picture + 1};
}

bool takeBack(Session& session) {
  const Game& game = session.game();
  return game.hasBegun() && !game.isOver() && becomes(session, beforeLastPick(game));
}

RaceError catchUp(Session& session, std::string_view code) {
  const Replay theirs = replayOf(code, session.game().setup(), session.deal());
  if (!theirs.game) return theirs.error;
  if (!becomes(session, beforeLastPick(*theirs.game))) return RaceError::tooLarge;
  if (!theirs.game->hasBegun()) return RaceError::none;
  session.flip(picksOf(*theirs.game).back());
  if (!theirs.game->moves().back().place) session.dismiss();
  return RaceError::none;
}

}  // namespace shinkei::call
