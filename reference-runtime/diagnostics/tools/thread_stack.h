// What an observer keeps between the beginning of an event and its end.
#pragma once

#include <memory>
#include <utility>

namespace offcheck {

/// One for each thread and type. Unlike a thread_local container it is never destroyed, so the
/// program's destructors can still offload. Items do not move.
template <typename Item>
class ThreadStack {
public:
  static Item& push(Item item) { return (last = new Node{std::move(item), last})->item; }
  static void pop() {
    const std::unique_ptr<Node> node(last);
    last = node->below;
  }
  /// Null if it is empty.
  static Item* top() { return last ? &last->item : nullptr; }

private:
  struct Node {
    Item item;
    Node* below;
  };
  static inline constinit thread_local Node* last = nullptr;
};

} // namespace offcheck
