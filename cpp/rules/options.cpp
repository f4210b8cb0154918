#include "rules/options.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <type_traits>

#include "rules/text.hpp"

namespace shinkei {
namespace {

using Cause = Problem::Cause;
using Shape = Option::Shape;
using Word = Option::Word;

constexpr int kDeckGameCards = 16;
constexpr std::size_t kLongestDeckName = 40;

template <typename Value>
constexpr Value& atSeat(Value& value, int /*seat*/) requires std::is_scalar_v<Value> {
  return value;  // NOLINT(bugprone-return-const-ref-from-parameter): no temporary binds here.
}

template <typename List>
constexpr auto& atSeat(List& values, int seat) requires std::is_class_v<List> {
  return values[seat];
}

template <auto Member>
constexpr Option::Field kField = {
    [](const Setup& setup, int seat) { return static_cast<int>(atSeat(setup.*Member, seat)); },
    [](Setup& setup, int seat, int value) {
      auto& kept = atSeat(setup.*Member, seat);
      kept = static_cast<std::remove_reference_t<decltype(kept)>>(value);
    }};

constexpr Objection objectIf(bool wrong, Cause cause) {
  return wrong ? Objection(cause) : std::nullopt;
}

// clang-format off
constexpr auto kModes = std::to_array<Word>({{"duel", Mode::duel}, {"time-attack", Mode::timeAttack}});
constexpr auto kPlayers = std::to_array<Word>({
    {"human", Player::human}, {"easy", Player::easy}, {"normal", Player::normal},
    {"hard", Player::hard}, {"10kyu", Player::kyu10}, {"9kyu", Player::kyu9},
    {"8kyu", Player::kyu8}, {"7kyu", Player::kyu7}, {"6kyu", Player::kyu6}, {"5kyu", Player::kyu5},
    {"4kyu", Player::kyu4}, {"3kyu", Player::kyu3}, {"2kyu", Player::kyu2}, {"1kyu", Player::kyu1},
    {"1dan", Player::dan1}, {"2dan", Player::dan2}, {"3dan", Player::dan3}, {"4dan", Player::dan4},
    {"5dan", Player::dan5}, {"6dan", Player::dan6}, {"7dan", Player::dan7}, {"8dan", Player::dan8},
    {"9dan", Player::dan9}, {"master", Player::master}});
constexpr auto kFaces = std::to_array<Word>({
    {"cards", Faces::cards}, {"letters", Faces::letters}, {"pictures", Faces::pictures},
    {"deck", Faces::deck}});
constexpr auto kMatches = std::to_array<Word>({
    {"rank", Match::rank}, {"colour", Match::colour}, {"color", Match::colour}});
constexpr auto kPaces = std::to_array<Word>({
    {"normal", Pace::normal}, {"slow", Pace::slow}, {"manual", Pace::manual}});
constexpr auto kLayouts = std::to_array<Word>({{"grid", Layout::grid}, {"scattered", Layout::scattered}});
constexpr auto kYesOrNo = std::to_array<Word>({{"yes", true}, {"no", false}});
constexpr auto kSeats = std::to_array<Word>({{"1", 0}, {"2", 1}, {"3", 2}, {"4", 3}});
constexpr auto kOff = std::to_array<Word>({{"none", 0}});
constexpr auto kSizes = std::to_array<std::uint8_t>({
    4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 42, 44, 46, 48, 50, 52, 54});
constexpr auto kTimeLimits = std::to_array<std::uint8_t>({30, 60, 90, 120, 180});
constexpr auto kTries = std::to_array<std::uint8_t>({1, 2, 3, 4, kMostTries});
constexpr auto kPeeks = std::to_array<std::uint8_t>({3, 5, 10});

constexpr auto kOptions = std::to_array<Option>({
    {.parameter = Parameter::mode, .name = "mode", .field = kField<&Setup::mode>, .words = kModes,
     .objection = [](const Setup& setup) {
       return objectIf(setup.mode == Mode::timeAttack && setup.seats() > 1, Cause::needsOneSeat);
     }},

    {.parameter = Parameter::players, .name = "players", .shape = Shape::seats,
     .field = kField<&Setup::players>, .words = kPlayers,
     .adapt = [](Setup& setup) {
       if (setup.seconds > 0 || setup.faceUp) setup.players = std::vector<Player>(1, Player::human);
     }},

    {.parameter = Parameter::faces, .name = "faces", .field = kField<&Setup::faces>, .words = kFaces,
     .adapt = [](Setup& setup) {
       if (setup.cards == kFullDeck || setup.match == Match::colour) setup.faces = Faces::cards;
       if (setup.deck != kNoDeck) setup.faces = Faces::deck;
     },
     .objection = [](const Setup& setup) {
       if (setup.deck == kNoDeck) return objectIf(setup.faces == Faces::deck, Cause::badValue);
       return objectIf(setup.faces != Faces::deck, Cause::fixedByDeck);
     }},

    {.parameter = Parameter::deck, .name = "deck", .shape = Shape::name},

    {.parameter = Parameter::cards, .name = "cards", .field = kField<&Setup::cards>, .numbers = kSizes,
     .adapt = [](Setup& setup) {
       if (setup.faces != Faces::cards) setup.cards = kSmallDeck;
       if (setup.faces == Faces::deck) setup.cards = kDeckGameCards;
     },
     .objection = [](const Setup& setup) {
       const bool has26Faces = setup.faces == Faces::letters || setup.faces == Faces::pictures;
       return objectIf(has26Faces && setup.cards == kFullDeck, Cause::needsPlayingCards);
     }},

    {.parameter = Parameter::match, .name = "match", .field = kField<&Setup::match>, .words = kMatches,
     .objection = [](const Setup& setup) {
       return objectIf(setup.match == Match::colour && setup.faces != Faces::cards,
                       Cause::needsPlayingCards);
     }},

    {.parameter = Parameter::time, .name = "time", .field = kField<&Setup::seconds>, .words = kOff,
     .numbers = kTimeLimits,
     .objection = [](const Setup& setup) {
       return objectIf(setup.seconds > 0 && setup.seats() > 1, Cause::needsOneSeat);
     }},

    {.parameter = Parameter::pace, .name = "pace", .field = kField<&Setup::pace>, .words = kPaces},

    {.parameter = Parameter::tries, .name = "tries", .shape = Shape::perSeat,
     .field = kField<&Setup::tries>, .numbers = kTries,
     .objection = [](const Setup& setup) {
       return objectIf(setup.seats() == 1 && setup.tries[0] > 1, Cause::needsSeveralSeats);
     }},

    {.parameter = Parameter::again, .name = "again", .shape = Shape::perSeat,
     .field = kField<&Setup::again>, .words = kYesOrNo,
     .adapt = [](Setup& setup) {
       // Face up, whoever began would take every pair.
       if (setup.faceUp && setup.seats() > 1) std::fill_n(setup.again.begin(), setup.seats(), false);
     },
     .objection = [](const Setup& setup) {
       return objectIf(setup.seats() == 1 && !setup.again[0], Cause::needsSeveralSeats);
     }},

    {.parameter = Parameter::first, .name = "first", .field = kField<&Setup::first>, .words = kSeats,
     .objection = [](const Setup& setup) {
       return objectIf(setup.first >= setup.seats(), Cause::doesNotFitSeats);
     }},

    {.parameter = Parameter::peek, .name = "peek", .field = kField<&Setup::peek>, .words = kOff,
     .numbers = kPeeks,
     .objection = [](const Setup& setup) {
       return objectIf(setup.peek > 0 && setup.faceUp, Cause::needsFaceDown);
     }},

    {.parameter = Parameter::layout, .name = "layout", .field = kField<&Setup::layout>,
     .words = kLayouts},

    {.parameter = Parameter::faceup, .name = "faceup", .field = kField<&Setup::faceUp>,
     .words = kYesOrNo},

    {.parameter = Parameter::numbers, .name = "numbers", .field = kField<&Setup::numbers>,
     .words = kYesOrNo},
});

constexpr auto kDealParameters = std::to_array<Word>({
    {"deal", Parameter::deal}, {"daily", Parameter::daily}, {"relaxed", Parameter::relaxed},
    {"puzzle", Parameter::puzzle}});
// clang-format on

static_assert(kOptions.size() + kDealParameters.size() == static_cast<int>(Parameter::count));

const char* wordFor(int value, std::span<const Word> words) {
  for (const Word& word : words) {
    if (word.value == value) return word.text;
  }
  return nullptr;
}

std::optional<int> meaningOf(std::string_view spelling, std::span<const Word> words) {
  for (const Word& word : words) {
    if (word.text == spelling) return word.value;
  }
  return std::nullopt;
}

std::optional<int> meaningOf(std::string_view spelling, const Option& option) {
  const std::optional<std::uint64_t> number = text::number(spelling, UINT8_MAX);
  for (const std::uint8_t allowed : option.numbers) {
    if (number == allowed) return allowed;
  }
  return meaningOf(spelling, option.words);
}

bool isDeckName(std::string_view name) {
  return !name.empty() && name.size() <= kLongestDeckName &&
         std::all_of(name.begin(), name.end(), [](char letter) {
           return (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') ||
                  letter == '-';
         });
}

}  // namespace

std::vector<std::string> Option::values() const {
  std::vector<std::string> all;
  for (const Word& word : words) {
    if (wordFor(word.value, words) == word.text) all.emplace_back(word.text);
  }
  for (const std::uint8_t number : numbers) all.push_back(text::digits(number));
  return all;
}

std::string Option::valueAt(const Setup& setup, int seat) const {
  if (shape == Shape::name) return setup.deck;
  const int value = field.get(setup, seat);
  const char* word = wordFor(value, words);
  return word ? word : text::digits(value);
}

std::string Option::valueIn(const Setup& setup) const {
  if (!isList()) return valueAt(setup, 0);
  std::string list;
  bool oneWillDo = shape != Shape::seats;
  for (int seat = 0; seat < setup.seats(); ++seat) {
    text::addItem(list, ',', valueAt(setup, seat));
    if (field.get(setup, seat) != field.get(setup, 0)) oneWillDo = false;
  }
  return oneWillDo ? valueAt(setup, 0) : list;
}

Objection Option::read(std::string_view spelling, Setup& setup) const {
  if (shape == Shape::name) {
    setup.deck = spelling;
    return objectIf(!isDeckName(spelling), Cause::badValue);
  }
  const std::vector<std::string_view> items = text::split(spelling, ',');
  const int count = static_cast<int>(items.size());
  if (count > (isList() ? kMostSeats : 1)) return Cause::badValue;
  if (shape == Shape::seats) setup.players = std::vector<Player>(count);
  for (int seat = 0; seat < std::max(count, setup.seats()); ++seat) {
    const std::optional<int> value = meaningOf(items[seat % count], *this);
    if (!value) return Cause::badValue;
    field.set(setup, seat, *value);
  }
  return objectIf(count > 1 && count != setup.seats(), Cause::doesNotFitSeats);
}

std::span<const Option> options() { return kOptions; }

std::optional<Problem> problemWith(const Setup& setup) {
  std::optional<Problem> problem;
  for (const Option& option : kOptions) {
    const Objection cause = option.objection ? option.objection(setup) : std::nullopt;
    if (cause && (!problem || *cause < problem->cause)) problem = {*cause, option.parameter};
  }
  return problem;
}

const char* nameOf(Parameter parameter) {
  const Option* option = optionFor(parameter);
  return option ? option->name : wordFor(static_cast<int>(parameter), kDealParameters);
}

const char* nameOf(Player player) { return wordFor(static_cast<int>(player), kPlayers); }

std::optional<Parameter> parameterNamed(std::string_view name) {
  for (int index = 0; index < static_cast<int>(Parameter::count); ++index) {
    if (nameOf(static_cast<Parameter>(index)) == name) return static_cast<Parameter>(index);
  }
  return std::nullopt;
}

std::optional<Player> playerNamed(std::string_view name) {
  const std::optional<int> player = meaningOf(name, kPlayers);
  return player ? std::optional(static_cast<Player>(*player)) : std::nullopt;
}

const Option* optionFor(Parameter parameter) {
  for (const Option& option : kOptions) {
    if (option.parameter == parameter) return &option;
  }
  return nullptr;
}

std::string valueOf(const Setup& setup, Parameter parameter) {
  assert(optionFor(parameter));
  return optionFor(parameter)->valueIn(setup);
}

}  // namespace shinkei
