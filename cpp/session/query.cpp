#include "session/query.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "session/text.hpp"

namespace shinkei {
namespace {

using Cause = Problem::Cause;
using Names = std::span<const char* const>;

constexpr std::array kParameters = {"mode", "players", "faces", "cards", "match",
                                    "time", "pace",    "deal",  "daily"};
constexpr std::array kModes = {"duel", "time-attack"};
constexpr std::array kPlayers = {"human", "easy", "normal", "hard", "master"};
constexpr std::array kFaces = {"cards", "letters", "pictures"};
constexpr std::array kMatches = {"rank", "colour"};
constexpr std::array kPaces = {"normal", "slow", "manual"};
constexpr std::array kDeckSizes = {12, 24, 36, 52, 54};
constexpr std::array kTimeLimits = {30, 60, 90, 120, 180};

// The read functions below store the value and say whether the text made sense.

template <typename Enum>
bool readName(std::string_view text, Names names, Enum& value) {
  const auto found = std::find(names.begin(), names.end(), text);
  if (found == names.end()) return false;
  value = static_cast<Enum>(found - names.begin());
  return true;
}

bool readNumber(std::string_view text, std::span<const int> allowed, int& value) {
  value = static_cast<int>(text::number(text, allowed.back()).value_or(0));
  return std::find(allowed.begin(), allowed.end(), value) != allowed.end();
}

bool readPlayers(std::string_view text, std::vector<Player>& players) {
  const std::vector<std::string_view> names = text::split(text, ',');
  if (names.size() > kMostSeats) return false;
  players = std::vector<Player>(names.size());
  for (std::size_t seat = 0; seat < names.size(); ++seat) {
    if (!readName(names[seat], kPlayers, players[seat])) return false;
  }
  return true;
}

bool readDeal(std::string_view text, std::optional<std::uint32_t>& deal) {
  deal = text::number(text, UINT32_MAX);
  return deal.has_value();
}

std::uint64_t daysIn(std::uint64_t year, std::uint64_t month) {
  if (month == 2) return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 29 : 28;
  return month == 4 || month == 6 || month == 9 || month == 11 ? 30 : 31;
}

bool readDate(std::string_view text, std::optional<std::uint32_t>& deal) {
  const std::vector<std::string_view> parts = text::split(text, '-');
  if (parts.size() != 3) return false;
  const std::uint64_t year = text::number(parts[0], 9999).value_or(0);
  const std::uint64_t month = text::number(parts[1], 12).value_or(0);
  const std::uint64_t day = text::number(parts[2], daysIn(year, month)).value_or(0);
  deal = year * 10000 + month * 100 + day;
  return year >= 1000 && month > 0 && day > 0;
}

bool read(Parameter parameter, std::string_view text, Request& request) {
  Setup& setup = request.setup;
  switch (parameter) {
    case Parameter::mode: return readName(text, kModes, setup.mode);
    case Parameter::players: return readPlayers(text, setup.players);
    case Parameter::faces: return readName(text, kFaces, setup.faces);
    case Parameter::cards: return readNumber(text, kDeckSizes, setup.cards);
    case Parameter::match:
      return readName(text == "color" ? "colour" : text, kMatches, setup.match);
    case Parameter::time: return readNumber(text, kTimeLimits, setup.seconds) || text == "none";
    case Parameter::pace: return readName(text, kPaces, setup.pace);
    case Parameter::deal: return readDeal(text, request.deal);
    case Parameter::daily: return request.daily = readDate(text, request.deal);
  }
  return false;
}

class Parser {
 public:
  // The query must be in lower case, and outlive the parser.
  Request parse(std::string_view query) {
    for (const std::string_view entry : text::split(query, '&')) collect(entry);
    if (given(Parameter::daily) || given(Parameter::mode) == kModes[1]) {
      request_.setup = Setup::preset(Mode::timeAttack);
    }
    for (std::size_t index = 0; index < given_.size(); ++index) {
      const auto parameter = static_cast<Parameter>(index);
      if (given(parameter) && !read(parameter, *given(parameter), request_)) {
        refuse(Cause::badValue, parameter);
      }
    }
    if (request_.daily) checkDaily();
    adaptWhatIsLeftOut();
    checkConflicts();
    return request_;
  }

 private:
  void collect(std::string_view entry) {
    if (entry.starts_with("amp;")) entry.remove_prefix(4);  // A link pasted out of HTML.
    const std::size_t equals = entry.find('=');
    Parameter parameter{};
    if (!readName(text::trimmed(entry.substr(0, equals)), kParameters, parameter)) return;
    const std::string_view value =
        equals == std::string_view::npos ? "" : text::trimmed(entry.substr(equals + 1));
    if (given(parameter).value_or(value) != value) refuse(Cause::givenTwice, parameter);
    given_[static_cast<int>(parameter)] = value;
  }

  void checkDaily() {
    const Setup plain = Setup::preset(Mode::timeAttack);
    for (int index = 0; index < kSetupParameters; ++index) {
      const auto parameter = static_cast<Parameter>(index);
      if (request_.problem) return;
      if (valueOf(request_.setup, parameter) != valueOf(plain, parameter)) {
        refuse(Cause::fixedByDaily, parameter);
      }
    }
    const std::optional<std::string_view> deal = given(Parameter::deal);
    if (deal && text::number(*deal, UINT32_MAX) != request_.deal) {
      refuse(Cause::fixedByDaily, Parameter::deal);
    }
  }

  void adaptWhatIsLeftOut() {
    Setup& setup = request_.setup;
    if (!given(Parameter::faces) && (setup.cards == kFullDeck || setup.match == Match::colour)) {
      setup.faces = Faces::cards;
    }
    if (!given(Parameter::cards) && setup.faces != Faces::cards) setup.cards = kSmallDeck;
    if (!given(Parameter::players) && setup.seconds > 0) setup.players = {Player::human};
  }

  void checkConflicts() {
    const Setup& setup = request_.setup;
    if (setup.faces != Faces::cards) {
      if (setup.cards == kFullDeck) refuse(Cause::needsPlayingCards, Parameter::cards);
      if (setup.match == Match::colour) refuse(Cause::needsPlayingCards, Parameter::match);
    }
    if (setup.seats() > 1) {
      if (setup.mode == Mode::timeAttack) refuse(Cause::needsOneSeat, Parameter::mode);
      if (setup.seconds > 0) refuse(Cause::needsOneSeat, Parameter::time);
    }
  }

  // The first problem is the one reported.
  void refuse(Cause cause, Parameter parameter) {
    if (!request_.problem) request_.problem = {cause, parameter};
  }

  [[nodiscard]] std::optional<std::string_view> given(Parameter parameter) const {
    return given_[static_cast<int>(parameter)];
  }

  std::array<std::optional<std::string_view>, kParameters.size()> given_;
  Request request_;
};

}  // namespace

Request parseQuery(std::string_view query) {
  if (query.size() > kLongestQuery) return {{}, {}, false, Problem{Cause::tooLong, std::nullopt}};
  std::string lowered(query);
  for (char& letter : lowered) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return Parser().parse(lowered);
}

std::string queryOf(const Setup& setup) {
  std::string query;
  for (int index = 0; index < kSetupParameters; ++index) {
    const auto parameter = static_cast<Parameter>(index);
    const Setup preset = Setup::preset(parameter == Parameter::mode ? Mode::duel : setup.mode);
    const std::string value = valueOf(setup, parameter);
    if (value == valueOf(preset, parameter)) continue;
    query.append(query.empty() ? "" : "&").append(nameOf(parameter)).append("=").append(value);
  }
  return query;
}

const char* nameOf(Parameter parameter) { return kParameters[static_cast<int>(parameter)]; }
const char* nameOf(Player player) { return kPlayers[static_cast<int>(player)]; }

std::string valueOf(const Setup& setup, Parameter parameter) {
  switch (parameter) {
    case Parameter::mode: return kModes[static_cast<int>(setup.mode)];
    case Parameter::faces: return kFaces[static_cast<int>(setup.faces)];
    case Parameter::cards: return text::digits(setup.cards);
    case Parameter::match: return kMatches[static_cast<int>(setup.match)];
    case Parameter::time: return setup.seconds > 0 ? text::digits(setup.seconds) : "none";
    case Parameter::pace: return kPaces[static_cast<int>(setup.pace)];
    default: break;
  }
  std::string players;
  for (const Player player : setup.players) {
    players.append(players.empty() ? "" : ",").append(nameOf(player));
  }
  return players;
}

std::string dateOf(std::uint32_t dailyDeal) {
  return text::digits(dailyDeal).insert(6, "-").insert(4, "-");
}

}  // namespace shinkei
