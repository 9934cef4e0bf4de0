// The mapping rules of OpenMP 5.2 (sections 5.8.3, 13.9 and 18.8), one byte at a time. It shares no
// code with the runtime, and is meant to be obviously right rather than fast.
//
// Where the specification leaves the outcome open, it does as the runtime does: new items of one
// construct that overlap become one block, and exit and update act on the parts that are present.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace offcheck::testing {

/// A list item. All addresses are offsets into the model's host memory.
struct ModelItem {
  std::size_t begin = 0;
  std::size_t size = 0;
  std::size_t base = 0;
  /// Where its base pointer is stored, if it has one.
  std::optional<std::size_t> pointer{};
  bool to = false;
  bool from = false;
  bool always = false;
  bool deletes = false;
  bool present = false;
  bool hold = false;
  bool implicit = false;
};
using ModelItems = std::vector<ModelItem>;

class MappingModel {
public:
  struct Block {
    std::size_t end;
    unsigned references = 0;
    unsigned holds = 0;
    bool infinite = false;
  };
  /// Says where the device keeps a byte that is present, which no rule decides.
  using Locate = std::function<std::uintptr_t(std::size_t offset)>;

  /// New device storage holds `fresh` until something is written to it.
  MappingModel(std::size_t size, unsigned char fresh);

  /// Why the construct is an error, or null. The next three must not be given one that is.
  const char* entry_error(const ModelItems& items) const;
  const char* presence_error(const ModelItems& items) const;

  void enter(const ModelItems& items, const Locate& locate);
  void exit(const ModelItems& items);
  void update(const ModelItems& items);

  /// Each returns whether it succeeded.
  bool associate(std::size_t begin, std::size_t size);
  bool disassociate(std::size_t begin);

  bool is_present(std::size_t offset) const { return owner_[offset] != kAbsent; }
  /// By their first byte.
  const std::map<std::size_t, Block>& blocks() const { return blocks_; }
  /// The rules that have had an effect so far.
  const std::set<std::string>& cases() const { return cases_; }

  std::vector<unsigned char> host;
  /// By host offset; meaningful only where that is present.
  std::vector<unsigned char> device;

private:
  using Blocks = std::set<std::size_t>;
  static constexpr std::size_t kAbsent = SIZE_MAX;

  Blocks blocks_under(const ModelItem& item) const;
  bool is_in_one_block(const ModelItem& item) const;
  ModelItem present_part(ModelItem item) const;
  Blocks create_blocks(const ModelItems& items);
  void create_block(std::size_t begin, std::size_t end);
  void remove_block(std::size_t begin);
  void attach(const ModelItem& item, const Blocks& created, const Locate& locate);
  void copy_to_device(const ModelItem& item, std::size_t block);
  void copy_to_host(const ModelItem& item, std::size_t block);
  void note(bool happened, const char* what);

  unsigned char fresh_;
  std::vector<std::size_t> owner_; ///< For each byte, the first byte of its block.
  std::vector<char> attached_;     ///< Whether each byte is part of an attached pointer.
  std::map<std::size_t, Block> blocks_;
  std::set<std::string> cases_;
};

} // namespace offcheck::testing
