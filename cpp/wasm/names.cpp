// How JavaScript spells the enums that several bindings share.
#include "wasm/plain.hpp"

namespace shinkei {

const char* nameOf(Refusal refusal) {
  switch (refusal) {
    case Refusal::none: break;
    case Refusal::badArgument: return "bad-argument";
    case Refusal::notFaceDown: return "not-face-down";
    case Refusal::missShowing: return "miss-showing";
    case Refusal::nothingToDismiss: return "nothing-to-dismiss";
    case Refusal::computersTurn: return "computers-turn";
    case Refusal::gameOver: return "game-over";
    case Refusal::gameOn: return "game-on";
    case Refusal::thinking: return "thinking";
    case Refusal::peeking: return "peeking";
    case Refusal::cannotRace: return "cannot-race";
    case Refusal::notYourTurn: return "not-your-turn";
    case Refusal::tooFewLeft: return "too-few-left";
  }
  return "";
}

const char* nameOf(SaveError error) {
  switch (error) {
    case SaveError::none: break;
    case SaveError::notASave: return "not-a-save";
    case SaveError::newerVersion: return "newer-version";
    case SaveError::damaged: return "damaged";
    case SaveError::illegal: return "illegal";
    case SaveError::tooLarge: return "too-large";
  }
  return "";
}

const char* nameOf(Problem::Cause cause) {
  using Cause = Problem::Cause;
  switch (cause) {
    case Cause::badValue: return "bad-value";
    case Cause::givenTwice: return "given-twice";
    case Cause::needsPlayingCards: return "needs-playing-cards";
    case Cause::needsOneSeat: return "needs-one-seat";
    case Cause::fixedByDaily: return "fixed-by-daily";
    case Cause::tooLong: return "too-long";
    case Cause::needsSeveralSeats: return "needs-several-seats";
    case Cause::doesNotFitSeats: return "does-not-fit-seats";
    case Cause::fixedByDeck: return "fixed-by-deck";
    case Cause::fixedByPuzzle: return "fixed-by-puzzle";
    case Cause::deckMissing: return "deck-missing";
    case Cause::deckTooShort: return "deck-too-short";
    case Cause::needsFaceDown: return "needs-face-down";
  }
  return "";
}

const char* nameOf(CardState state) {
  switch (state) {
    case CardState::down: return "down";
    case CardState::up: return "up";
    case CardState::matched: return "matched";
    case CardState::open: return "open";
  }
  return "";
}

const char* nameOf(Phase phase) {
  switch (phase) {
    case Phase::ready: return "ready";
    case Phase::peek: return "peek";
    case Phase::picking: return "picking";
    case Phase::miss: return "miss";
    case Phase::finished: return "finished";
    case Phase::timeUp: return "time-up";
  }
  return "";
}

const char* nameOf(Outcome outcome) {
  switch (outcome) {
    case Outcome::cleared: return "cleared";
    case Outcome::timeUp: return "time-up";
    case Outcome::won: return "won";
    case Outcome::drawn: return "drawn";
    case Outcome::lost: return "lost";
    case Outcome::played: return "played";
  }
  return "";
}

const char* nameOf(Deal::Origin origin) {
  switch (origin) {
    case Deal::Origin::fresh: return "fresh";
    case Deal::Origin::numbered: return "numbered";
    case Deal::Origin::daily: return "daily";
    case Deal::Origin::retry: return "retry";
    case Deal::Origin::puzzle: return "puzzle";
  }
  return "";
}

const char* nameOf(Event::Type type) {
  switch (type) {
    case Event::Type::flip: return "flip";
    case Event::Type::pair: return "pair";
    case Event::Type::miss: return "miss";
    case Event::Type::turn: return "turn";
    case Event::Type::clock: return "clock";
    case Event::Type::end: return "end";
    case Event::Type::peek: return "peek";
    case Event::Type::rival: return "rival";
  }
  return "";
}

const char* nameOf(Standing standing) {
  switch (standing) {
    case Standing::won: return "won";
    case Standing::drawn: return "drawn";
    case Standing::lost: return "lost";
  }
  return "";
}

}  // namespace shinkei
