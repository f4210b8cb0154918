#include "rules/draw.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "rules/random.hpp"

namespace shinkei {
namespace {

constexpr int kNone = -1;

// With sides as vertices and rows as edges, a game is a matching. Taking rows as they come may stop
// short of the largest: b-c blocks both a-b and c-d. Edmonds' blossom algorithm mends that.
class Matching {
 public:
  explicit Matching(int vertices) : neighbours_(vertices), mate_(vertices, kNone) {}

  void addEdge(int one, int other) {
    neighbours_[one].push_back(other);
    neighbours_[other].push_back(one);
  }

  bool joinIfFree(int one, int other) {
    if (mate_[one] != kNone || mate_[other] != kNone) return false;
    join(one, other);
    return true;
  }

  // Whether the two were joined. They no longer are.
  bool part(int one, int other) {
    if (mate_[one] != other) return false;
    mate_[one] = mate_[other] = kNone;
    return true;
  }

  // Gains one edge if a path of alternately free and matched edges leads to another free vertex.
  bool growFrom(int root) {
    if (mate_[root] != kNone || neighbours_[root].empty()) return false;
    for (int end = freeEndFrom(root); end != kNone;) {
      const int next = mate_[parent_[end]];
      join(end, parent_[end]);
      end = next;
    }
    return mate_[root] != kNone;
  }

 private:
  void join(int one, int other) {
    mate_[one] = other;
    mate_[other] = one;
  }

  // A breadth-first search, in which `outer_` holds the vertices an even number of edges away.
  int freeEndFrom(int root) {
    parent_ = base_ = std::vector<int>(mate_.size(), kNone);
    std::iota(base_.begin(), base_.end(), 0);
    outer_ = {root};
    for (std::size_t next = 0; next < outer_.size(); ++next) {  // NOLINT(*-loop-convert): it grows.
      const int from = outer_[next];
      for (const int to : neighbours_[from]) {
        if (base_[from] == base_[to] || mate_[from] == to) continue;
        if (contains(outer_, to)) {
          shrinkBlossom(from, to);
        } else if (parent_[to] == kNone) {
          parent_[to] = from;
          if (mate_[to] == kNone) return to;
          outer_.push_back(mate_[to]);
        }
      }
    }
    return kNone;
  }

  // An edge between outer vertices closes an odd cycle, which from now on counts as one vertex.
  void shrinkBlossom(int one, int other) {
    const int base = commonBase(one, other);
    std::vector<int> petals;
    markPath(one, other, base, petals);
    markPath(other, one, base, petals);
    for (int vertex = 0; vertex < static_cast<int>(base_.size()); ++vertex) {
      if (!contains(petals, base_[vertex])) continue;
      base_[vertex] = base;
      if (!contains(outer_, vertex)) outer_.push_back(vertex);
    }
  }

  [[nodiscard]] int commonBase(int one, int other) const {
    const auto above = [&](int base) { return base_[parent_[mate_[base]]]; };
    std::vector<int> toRoot = {base_[one]};
    while (mate_[toRoot.back()] != kNone) toRoot.push_back(above(toRoot.back()));
    int base = base_[other];
    while (!contains(toRoot, base)) base = above(base);
    return base;
  }

  void markPath(int from, int across, int base, std::vector<int>& petals) {
    while (base_[from] != base) {
      petals.push_back(base_[from]);
      petals.push_back(base_[mate_[from]]);
      parent_[from] = across;
      across = mate_[from];
      from = parent_[across];
    }
  }

  // These lists are short: a game has at most 54 sides.
  static bool contains(const std::vector<int>& vertices, int vertex) {
    return std::find(vertices.begin(), vertices.end(), vertex) != vertices.end();
  }

  std::vector<std::vector<int>> neighbours_;
  std::vector<int> mate_;
  std::vector<int> parent_;
  std::vector<int> base_;
  std::vector<int> outer_;
};

// Row r's ends are at 2r and 2r + 1. A side's vertex is the first place where it appears, but a row
// that pairs with itself ends in a vertex of its own.
std::vector<int> endsOf(const std::vector<Sides>& deck) {
  std::map<std::uint32_t, int> firstPlaces;
  std::vector<int> ends(2 * deck.size());
  for (int end = 0; end < static_cast<int>(ends.size()); ++end) {
    const Sides row = deck[end / 2];
    const int firstPlace =
        firstPlaces.emplace(end % 2 == 0 ? row.front : row.back, end).first->second;
    ends[end] = end % 2 == 1 && row.front == row.back ? end : firstPlace;
  }
  return ends;
}

}  // namespace

Rows drawRows(const std::vector<Sides>& deck, int wanted, std::uint32_t deal) {
  const std::vector<int> ends = endsOf(deck);
  std::vector<int> order(deck.size());
  std::iota(order.begin(), order.end(), 0);
  Random(deal).fork(kRowsStream).shuffle(order);

  Matching matching(static_cast<int>(ends.size()));
  int found = 0;
  for (const int row : order) {
    matching.addEdge(ends[2 * row], ends[2 * row + 1]);
    if (found < wanted && matching.joinIfFree(ends[2 * row], ends[2 * row + 1])) ++found;
  }
  for (const int row : order) {
    for (const int end : {ends[2 * row], ends[2 * row + 1]}) {
      if (found < wanted && matching.growFrom(end)) ++found;
    }
  }

  Rows rows;
  for (const int row : order) {
    if (!matching.part(ends[2 * row], ends[2 * row + 1])) continue;
    rows.insert(std::lower_bound(rows.begin(), rows.end(), row + 1), row + 1);
  }
  return rows;
}

}  // namespace shinkei
