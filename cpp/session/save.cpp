#include "session/save.hpp"

#include <vector>

#include "rules/deck.hpp"
#include "rules/text.hpp"
#include "session/query.hpp"

namespace shinkei {
namespace {

constexpr std::string_view kMagic = "shinkei-suijaku";
constexpr std::uint64_t kVersion = 1;
constexpr std::string_view kRows = "&rows=";
constexpr std::string_view kDismissal = "x";
constexpr std::string_view kWithdrawal = "w";

enum Field : std::uint8_t { magic, version, link, origin, timeline, checksum, fieldCount };

std::string checksumOf(std::string_view line) { return text::digits(text::hash(line)); }

// The query says whether a chosen deal is numbered or daily.
std::string_view wordFor(Deal::Origin source) {
  if (source == Deal::Origin::fresh) return "fresh";
  return source == Deal::Origin::retry ? "retry" : "chosen";
}

std::string linkOf(const Setup& setup, const Deal& deal) {
  std::string query = dealQueryOf(setup, deal);
  std::string rows;
  for (const int row : deal.rows) text::addItem(rows, ',', text::digits(row));
  return rows.empty() ? query : query.append(kRows).append(rows);
}

// Whether the link ends in the rows that its setup needs, and no others.
bool readRows(std::string_view query, const Setup& setup, Rows& rows) {
  if (setup.faces != Faces::deck) return true;
  const std::size_t start = query.rfind(kRows);
  if (start == std::string_view::npos) return false;
  for (const std::string_view digits : text::split(query.substr(start + kRows.size()), ',')) {
    const int row = static_cast<int>(text::number(digits, kMostRows).value_or(0));
    if (row <= (rows.empty() ? 0 : rows.back())) return false;
    rows.push_back(row);
  }
  return static_cast<int>(rows.size()) == setup.pairs();
}

std::string wordFor(const Move& move) {
  if (move.place) return text::digits(*move.place);
  return std::string(move.withdraws ? kWithdrawal : kDismissal);
}

std::string timelineOf(const Game& game) {
  std::string line;
  Millis before = 0;
  for (const Move& move : game.moves()) {
    line.append(text::digits(move.at - before)).append(":");
    line.append(wordFor(move)).append(",");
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
  if (parts.back() == kWithdrawal) return game.withdraw() == Refusal::none;
  const std::optional<std::uint64_t> place = text::number(parts.back(), kFullDeck);
  return place && game.pick(static_cast<int>(*place)) == Refusal::none;
}

LoadedSave failure(SaveError error) { return {error, {}, std::nullopt}; }

LoadedSave replay(const std::vector<std::string_view>& fields) {
  const Request request = parseQuery(fields[link]);
  if (request.problem || !request.deal) return failure(SaveError::illegal);
  Deal deal = dealOf(request, 0);
  for (const Deal::Origin other : {Deal::Origin::fresh, Deal::Origin::retry}) {
    if (fields[origin] == wordFor(other) && !request.daily) deal.origin = other;
  }
  if (fields[origin] != wordFor(deal.origin) || !readRows(fields[link], request.setup, deal.rows)) {
    return failure(SaveError::illegal);
  }

  Game game(request.setup, shuffledDeck(request.setup, deal.number, deal.rows));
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

std::string writeSave(const Game& game, const Deal& deal) {
  std::string line(kMagic);
  line.append(" ").append(text::digits(kVersion));
  line.append(" ").append(linkOf(game.setup(), deal));
  line.append(" ").append(wordFor(deal.origin));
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
