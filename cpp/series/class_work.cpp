#include "series/class_work.hpp"

#include <cassert>
#include <map>
#include <utility>

#include "session/hand_in.hpp"

namespace shinkei {
namespace {

// Null, if the paper lacks the attempt's edition.
const std::vector<Rows>* roundsFor(const Paper& paper, const Attempt& attempt) {
  const std::size_t edition = attempt.deal / kDealsAnEdition;
  const bool isKnown = edition < paper.editions.size() && !paper.editions[edition].empty();
  return isKnown ? &paper.editions[edition] : nullptr;
}

}  // namespace

Attempt beginAttempt(const Paper& paper, std::uint32_t freshNumber) {
  assert(!paper.editions.empty());
  const auto edition = static_cast<std::uint32_t>(paper.editions.size() - 1);
  return {edition * kDealsAnEdition + freshNumber % kDealsAnEdition, {}};
}

std::optional<NextRound> nextRoundOf(const Paper& paper, const Attempt& attempt) {
  const std::vector<Rows>* rounds = roundsFor(paper, attempt);
  const auto done = static_cast<std::uint32_t>(attempt.rounds.size());
  if (!rounds || done >= rounds->size()) return std::nullopt;
  return NextRound{attempt.deal + done, (*rounds)[done]};
}

bool addRound(const Paper& paper, Attempt& attempt, std::uint32_t deal, std::string moves) {
  const std::optional<NextRound> next = nextRoundOf(paper, attempt);
  if (!next || next->deal != deal) return false;
  attempt.rounds.push_back(std::move(moves));
  return true;
}

std::optional<Mark> markOf(const Paper& paper, const Attempt& attempt) {
  const std::vector<Rows>* rounds = roundsFor(paper, attempt);
  if (!rounds || rounds->size() != attempt.rounds.size()) return std::nullopt;

  Mark mark;
  std::map<int, Rows> missed;
  for (std::uint32_t round = 0; round < rounds->size(); ++round) {
    const Dealt dealt = dealRows(paper.query, attempt.deal + round, (*rounds)[round]);
    if (dealt.request.problem) return std::nullopt;
    const Marked marked = markHandIn(attempt.rounds[round], dealt.request.setup, dealt.deal);
    if (marked.error != RaceError::none || !marked.run.cleared) return std::nullopt;
    mark.misses += marked.run.misses();
    mark.time += marked.run.time;
    for (const RowEvidence& word : marked.evidence) {
      const bool isAsked = word.number >= paper.first && word.number - paper.first < paper.count;
      if (!isAsked || word.misses == 0) continue;
      Rows& others = missed[word.number];
      others.insert(others.end(), word.mistakenFor.begin(), word.mistakenFor.end());
    }
  }
  for (const auto& [row, mistakenFor] : missed) mark.missed.push_back({row, mistakenFor});
  mark.right = paper.count - static_cast<int>(missed.size());
  return mark;
}

}  // namespace shinkei
