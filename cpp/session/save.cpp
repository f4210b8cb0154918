#include "session/save.hpp"

#include <vector>

#include "rules/deck.hpp"
#include "session/query.hpp"
#include "session/text.hpp"

namespace shinkei {
namespace {

constexpr std::string_view kMagic = "shinkei-suijaku";
constexpr std::uint64_t kVersion = 1;
constexpr std::string_view kFresh = "fresh";
constexpr std::string_view kChosen = "chosen";
constexpr std::string_view kDismissal = "x";
constexpr std::uint64_t kLongestWait = 1'000'000'000'000;  // 31 years; sums stay far from overflow.

enum Field { magic, version, link, origin, timeline, checksum, fieldCount };

// 32-bit FNV-1a.
std::string checksumOf(std::string_view line) {
  std::uint32_t hash = 2166136261U;
  for (const unsigned char byte : line) hash = (hash ^ byte) * 16777619U;
  return text::digits(hash);
}

std::string timelineOf(const Game& game) {
  std::string line;
  Millis before = 0;
  for (const Move& move : game.moves()) {
    line.append(text::digits(move.at - before)).append(":");
    line.append(move.place ? text::digits(*move.place) : std::string(kDismissal)).append(",");
    before = move.at;
  }
  return line.append(text::digits(game.now() - before));
}

bool replayStep(Game& game, std::string_view step, bool isLast) {
  const std::vector<std::string_view> parts = text::split(step, ':');
  const std::optional<std::uint64_t> wait = text::number(parts.front(), kLongestWait);
  if (!wait || parts.size() != (isLast ? 1 : 2)) return false;
  game.advance(static_cast<Millis>(*wait));
  if (isLast) return true;
  if (parts.back() == kDismissal) return game.dismissMiss() == Refusal::none;
  const std::optional<std::uint64_t> place = text::number(parts.back(), kFullDeck);
  return place && game.pick(static_cast<int>(*place)) == Refusal::none;
}

LoadedSave failure(SaveError error) { return {error, {}, std::nullopt}; }

LoadedSave replay(const std::vector<std::string_view>& fields) {
  const Request request = parseQuery(fields[link]);
  if (request.problem || !request.deal) return failure(SaveError::illegal);
  Deal deal = dealOf(request, 0);
  if (fields[origin] == kFresh && !request.daily) {
    deal.origin = Deal::Origin::fresh;
  } else if (fields[origin] != kChosen) {
    return failure(SaveError::illegal);
  }

  Game game(request.setup, shuffledDeck(request.setup, deal.number));
  const std::vector<std::string_view> steps = text::split(fields[timeline], ',');
  for (const std::string_view& step : steps) {
    if (!replayStep(game, step, &step == &steps.back())) return failure(SaveError::illegal);
  }
  game.takeEvents();
  return {SaveError::none, deal, std::move(game)};
}

}  // namespace

std::string sealed(std::string_view line) {
  return std::string(line).append(" ").append(checksumOf(line));
}

std::string writeSave(const Game& game, Deal deal) {
  std::string line(kMagic);
  line.append(" ").append(text::digits(kVersion));
  line.append(" ").append(dealQueryOf(game.setup(), deal));
  line.append(" ").append(deal.origin == Deal::Origin::fresh ? kFresh : kChosen);
  return sealed(line.append(" ").append(timelineOf(game)));
}

LoadedSave readSave(std::string_view save) {
  if (save.size() > kLongestSave) return failure(SaveError::tooLarge);
  save = text::trimmed(save);
  const std::vector<std::string_view> fields = text::split(save, ' ');
  if (fields[magic] != kMagic) return failure(SaveError::notASave);
  if (fields.size() <= version) return failure(SaveError::damaged);

  const std::uint64_t written = text::number(fields[version], UINT32_MAX).value_or(0);
  if (written > kVersion) return failure(SaveError::newerVersion);
  if (written != kVersion || fields.size() != fieldCount ||
      fields[checksum] != checksumOf(save.substr(0, save.rfind(' ')))) {
    return failure(SaveError::damaged);
  }
  return replay(fields);
}

}  // namespace shinkei
