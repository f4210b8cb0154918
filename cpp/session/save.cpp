#include "session/save.hpp"

#include <vector>

#include "rules/deck.hpp"
#include "rules/text.hpp"
#include "session/moves.hpp"
#include "session/puzzle.hpp"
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

// The query says whether a chosen deal is numbered, daily or a puzzle.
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

std::string wordFor(const TimedMove& step) {
  if (step.place) return text::digits(*step.place);
  return std::string(step.withdraws ? kWithdrawal : kDismissal);
}

std::string timelineOf(const Game& game) {
  std::string line;
  for (const TimedMove& step : stepsOf(game)) {
    line.append(text::digits(step.wait)).append(":").append(wordFor(step)).append(",");
  }
  const Millis lastMoveAt = game.moves().empty() ? 0 : game.moves().back().at;
  return line.append(text::digits(game.now() - lastMoveAt));
}

std::optional<TimedMove> readStep(std::string_view written) {
  const std::vector<std::string_view> parts = text::split(written, ':');
  const std::optional<Millis> wait = text::number(parts.front(), kLongestWait);
  if (!wait || parts.size() != 2) return std::nullopt;
  const std::optional<int> place = text::number(parts.back(), kFullDeck);
  const bool withdraws = parts.back() == kWithdrawal;
  if (!place && !withdraws && parts.back() != kDismissal) return std::nullopt;
  return TimedMove{*wait, place, withdraws};
}

bool replayTimeline(Game& game, std::string_view line) {
  std::vector<std::string_view> items = text::split(line, ',');
  const std::optional<Millis> sinceLastMove = text::number(items.back(), kLongestWait);
  items.pop_back();
  Timeline steps;
  for (const std::string_view item : items) {
    const std::optional<TimedMove> step = readStep(item);
    if (!step) return false;
    steps.push_back(*step);
  }
  if (!sinceLastMove || !replay(game, steps)) return false;
  game.advance(*sinceLastMove);
  game.takeEvents();
  return true;
}

LoadedSave failure(SaveError error) { return {error, {}, std::nullopt}; }

LoadedSave readFields(const std::vector<std::string_view>& fields) {
  const Request request = parseQuery(fields[link]);
  if (request.problem || !request.deal) return failure(SaveError::illegal);
  Deal deal = dealOf(request, 0);
  for (const Deal::Origin other : {Deal::Origin::fresh, Deal::Origin::retry}) {
    if (fields[origin] == wordFor(other) && deal.origin == Deal::Origin::numbered) {
      deal.origin = other;
    }
  }
  if (fields[origin] != wordFor(deal.origin) || !readRows(fields[link], request.setup, deal.rows)) {
    return failure(SaveError::illegal);
  }

  Game game(request.setup, shuffledDeck(request.setup, deal.number, deal.rows));
  if (!replayTimeline(game, fields[timeline])) return failure(SaveError::illegal);
  if (request.puzzle && !continuesPuzzle(game, static_cast<int>(deal.number))) {
    return failure(SaveError::illegal);
  }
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
  return readFields(fields);
}

}  // namespace shinkei
