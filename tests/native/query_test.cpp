#include "support.hpp"

using namespace shinkei;
using Cause = Problem::Cause;

namespace {

void checkProblem(const std::string& query, Cause cause, Parameter parameter) {
  CAPTURE(query);
  CHECK(parseQuery(query).problem == Problem{cause, parameter});
}

}  // namespace

TEST_CASE("the two presets") {
  CHECK(setupOf("") ==
        Setup{Mode::duel, {Player::human, Player::human}, Faces::cards, 54, Match::rank, 0});
  CHECK(setupOf("mode=time-attack") ==
        Setup{Mode::timeAttack, {Player::human}, Faces::letters, 24, Match::rank, 60});
}

TEST_CASE("what is left out adapts to what is given") {
  CHECK(setupOf("faces=pictures").cards == 24);
  CHECK(setupOf("faces=letters").cards == 24);
  CHECK(setupOf("players=human").seconds == 0);
  CHECK(setupOf("time=90").seats() == 1);
  CHECK(setupOf("time=none").seats() == 2);
  CHECK(setupOf("mode=time-attack&time=none").seconds == 0);
  CHECK(setupOf("mode=time-attack&cards=54").faces == Faces::cards);
  CHECK(setupOf("mode=time-attack&match=colour").faces == Faces::cards);
  CHECK(setupOf("mode=time-attack&faces=cards").cards == 24);
}

TEST_CASE("a link survives chat apps") {
  const Request clean = parseQuery("players=human,hard&match=colour&deal=42");
  for (const char* query : {"PLAYERS=Human,HARD&Match=COLOUR&Deal=42",
                            " players = human , hard & match=colour&deal= 42\n",
                            "utm_source=line&players=human,hard&&match=color&deal=042&fbclid=a=b",
                            "players=human,hard&amp;match=colour&amp;deal=42&deal=42"}) {
    CAPTURE(query);
    CHECK(setupOf(query) == clean.setup);
    CHECK(parseQuery(query).deal == 42U);
  }
}

TEST_CASE("deal numbers span 32 bits") {
  CHECK(parseQuery("deal=0").deal == 0U);
  CHECK(parseQuery("deal=4294967295").deal == 4294967295U);
  for (const std::string bad :
       {"4294967296", "-1", "1.5", "1e3", "", "12 34", "99999999999999999999"}) {
    checkProblem("deal=" + bad, Cause::badValue, Parameter::deal);
  }
}

TEST_CASE("a daily deal is the plain time attack, numbered by its date") {
  const Request request = parseQuery("daily=2028-02-29");
  CHECK(request.setup == Setup::preset(Mode::timeAttack));
  CHECK(request.deal == 20280229U);
  CHECK(dealQueryOf(request.setup, dealOf(request, 1)) == "daily=2028-02-29");
  CHECK(!parseQuery("daily=2028-02-29&mode=time-attack&deal=20280229").problem);
  for (const std::string bad :
       {"2027-02-29", "2100-02-29", "2026-04-31", "2026-13-01", "25-12-26", "today"}) {
    checkProblem("daily=" + bad, Cause::badValue, Parameter::daily);
  }
  checkProblem("daily=2026-12-25&cards=12", Cause::fixedByDaily, Parameter::cards);
  checkProblem("daily=2026-12-25&mode=duel", Cause::fixedByDaily, Parameter::mode);
  checkProblem("daily=2026-12-25&deal=5", Cause::fixedByDaily, Parameter::deal);
}

TEST_CASE("a value that makes no sense names its parameter") {
  checkProblem("mode=solo", Cause::badValue, Parameter::mode);
  checkProblem("players=human,robot", Cause::badValue, Parameter::players);
  checkProblem("players=", Cause::badValue, Parameter::players);
  checkProblem("players=easy,easy,easy,easy,easy", Cause::badValue, Parameter::players);
  checkProblem("faces=words", Cause::badValue, Parameter::faces);
  checkProblem("cards=13", Cause::badValue, Parameter::cards);
  checkProblem("match", Cause::badValue, Parameter::match);
  checkProblem("time=45", Cause::badValue, Parameter::time);
  checkProblem("pace=fast", Cause::badValue, Parameter::pace);
  checkProblem("deal=1&deal=2", Cause::givenTwice, Parameter::deal);
}

TEST_CASE("values that conflict name the one that depends on the other") {
  checkProblem("faces=letters&cards=54", Cause::needsPlayingCards, Parameter::cards);
  checkProblem("faces=pictures&match=colour", Cause::needsPlayingCards, Parameter::match);
  checkProblem("players=human,easy&time=60", Cause::needsOneSeat, Parameter::time);
  checkProblem("players=human,easy&mode=time-attack", Cause::needsOneSeat, Parameter::mode);
}

TEST_CASE("a query past the limit is refused") {
  CHECK(!parseQuery(std::string(kLongestQuery, 'x')).problem);
  CHECK(parseQuery(std::string(kLongestQuery + 1, 'x')).problem->cause == Cause::tooLong);
}

TEST_CASE("every setup's own spelling reads back as that setup") {
  for (const std::string& deck : allDecks()) {
    for (const char* rest :
         {"", "&players=human", "&time=60", "&players=easy,master,human&pace=slow",
          "&mode=time-attack", "&mode=time-attack&time=none&players=hard"}) {
      const Setup setup = setupOf(deck + rest);
      CHECK(setupOf(queryOf(setup)) == setup);
    }
  }
  CHECK(queryOf(Setup{}).empty());
}
