// Shares out the iterations 0 to count - 1 of a loop with a static schedule.
#pragma once

namespace offcheck::device {

/// One of several teams, or of several threads.
template <typename Index>
struct Member {
  Index number;
  Index count;
};

/// Calls `visit(first, length)` for each run of iterations that falls to `member`. Chunks are dealt
/// round in turn; a `chunk` of 0 gives each member one run, all of nearly the same length.
/// Index is unsigned, and nothing overflows for any values.
template <typename Index, typename Visitor>
void for_each_chunk(Index iterations, Index chunk, Member<Index> member, Visitor visit) {
  if (chunk == 0) {
    const Index length = iterations / member.count, longer = iterations % member.count;
    if (member.number < longer)
      visit(member.number * (length + 1), length + 1);
    else if (length != 0)
      visit(member.number * length + longer, length);
    return;
  }
  const Index chunks = iterations / chunk + (iterations % chunk != 0);
  for (Index next = member.number; next < chunks; next += member.count) {
    const Index first = next * chunk;
    visit(first, iterations - first < chunk ? iterations - first : chunk);
    if (chunks - next <= member.count)
      break;
  }
}

} // namespace offcheck::device
