// Compares the data environment with an independent model on random sequences of operations.
// RC_PARAMS="seed=7 max_success=100000" searches further.
#include "testing/fake_device.h"
#include "testing/helpers.h"
#include "testing/mapping_model.h"

#include <algorithm>
#include <cstdlib>
#include <gtest/gtest.h>
#include <random>
#include <rapidcheck.h>

namespace offcheck::testing {
namespace {

/// Host memory is this many units long. Items start and end on units, so they often coincide.
constexpr std::size_t kUnits = 16;

std::string describe(const ModelItems& items) {
  std::string text;
  for (const ModelItem& item : items) {
    text += format(" [%zu+%zu", item.begin, item.size);
    for (auto [is_set, word] : {std::pair{item.to, " to"},
                                {item.from, " from"},
                                {item.always, " always"},
                                {item.deletes, " delete"},
                                {item.present, " present"},
                                {item.hold, " hold"},
                                {item.implicit, " implicit"}})
      text += is_set ? word : "";
    text += item.pointer ? format(" pointer at %zu]", *item.pointer) : "]";
  }
  return text;
}

/// The runtime and the model side by side. Each step is drawn from a seed of its own, so RapidCheck
/// shrinks a failure by leaving steps out.
class Trial {
public:
  // NOLINTNEXTLINE(bugprone-random-generator-seed): each step seeds it.
  explicit Trial(std::size_t unit)
      : unit_(unit), model_(kUnits * unit, kPoisonByte), host_(model_.host),
        associated_(host_.size()) {
    write_host(0, host_.size());
  }

  /// False once an error has made the table unusable.
  bool step(std::uint32_t seed) {
    random_.seed(seed);
    const std::size_t choice = below(20);
    if (choice < 7)
      enter_items();
    else if (choice < 14)
      exit_items();
    else if (choice < 17)
      update_items();
    else if (choice < 18)
      associate();
    else
      disassociate();
    if (error_)
      return false;
    compare();
    scribble();
    return true;
  }

  void finish(std::map<std::string, int>& reached) {
    for (const std::string& name : model_.cases())
      ++reached[name];
    if (error_) {
      ++reached[error_];
      return;
    }
    data_.clear();
    require(device_.live_allocations() == 0, "device memory has leaked");
  }

private:
  std::size_t below(std::size_t limit) { return random_() / 7 % limit; }
  bool one_in(std::size_t count) { return below(count) == 0; }
  Address at(std::size_t offset) const { return address_of(host_.data()) + offset; }

  void require(bool holds, const char* problem) const {
    if (!holds)
      RC_FAIL(problem + (" after:\n" + history_));
  }

  ModelItem any_section() {
    std::size_t first = below(kUnits), length = 1 + below(std::min<std::size_t>(6, kUnits - first));
    // Left to chance, few sections would fit a block.
    if (!model_.blocks().empty() && one_in(2)) {
      auto block = model_.blocks().begin();
      std::advance(block, below(model_.blocks().size()));
      const std::size_t units = (block->second.end - block->first) / unit_;
      const std::size_t skipped = one_in(2) ? 0 : below(units);
      first = block->first / unit_ + skipped;
      length = units - skipped - (one_in(2) ? 0 : below(units - skipped));
    }
    return {.begin = first * unit_, .size = length * unit_, .base = first * unit_};
  }

  ModelItems any_items() {
    ModelItems items(1 + below(4));
    for (ModelItem& item : items) {
      item = any_section();
      item.size = one_in(10) ? 0 : item.size;
      item.base -= one_in(3) ? below(item.begin / unit_ + 1) * unit_ : 0;
      // It is left open whether a pointer is present that only leads to a section.
      item.present = one_in(10) && (item.size != 0 || model_.is_present(item.begin));
    }
    return items;
  }

  /// As clang 22 passes them: the attachment of a base pointer is an item of its own.
  std::vector<MapItem> lower(const ModelItems& items) const {
    std::vector<MapItem> lowered;
    for (const ModelItem& item : items) {
      const int flags = item.to * kTo | item.from * kFrom | item.always * kAlways |
                        item.deletes * kDelete | item.present * kPresent | item.hold * kHold |
                        item.implicit * kImplicit;
      lowered.push_back({.base = at(item.base),
                         .begin = at(item.begin),
                         .size = item.size,
                         .flags = static_cast<std::uint16_t>(flags)});
    }
    for (const ModelItem& item : items)
      if (item.pointer)
        lowered.push_back({.base = at(item.base),
                           .begin = at(item.begin),
                           .pointer = at(*item.pointer),
                           .role = Role::Lookup});
    return lowered;
  }

  /// Has the runtime carry out a construct, and says whether the model is to follow.
  bool apply(const char* name, void (DataEnvironment::*construct)(std::span<MapItem>),
             const ModelItems& items, const char* error) {
    // An error ends the sequence, so most are passed over.
    if (error && !one_in(16))
      return false;
    history_ += name + describe(items) + "\n";
    lowered_ = lower(items);
    const std::string message = error_from([&] { (data_.*construct)(lowered_); });
    require((message != "(no error)") == (error != nullptr), error ? error : message.c_str());
    error_ = error;
    return !error;
  }

  void enter_items() {
    ModelItems items = any_items();
    std::set<std::size_t> pointers;
    for (ModelItem& item : items) {
      item.to = !one_in(3);
      item.from = one_in(2);
      item.always = one_in(4);
      item.hold = one_in(8);
      item.implicit = !item.present && item.size != 0 && one_in(4);
      const std::size_t pointer = below(kUnits) * unit_ / sizeof(Address) * sizeof(Address);
      const bool has_pointee = item.size != 0 || model_.is_present(item.begin);
      if (!item.implicit && has_pointee && one_in(2) && pointers.insert(pointer).second)
        item.pointer = pointer;
    }
    if (!apply("enter", &DataEnvironment::enter, items, model_.entry_error(items)))
      return;
    model_.enter(items, [&](std::size_t offset) { return data_.find(at(offset)); });
    for (std::size_t index = 0; index < items.size(); ++index)
      if (items[index].size != 0)
        compare_device_base(items[index], lowered_[index].device);
  }

  void exit_items() {
    ModelItems items = any_items();
    for (ModelItem& item : items) {
      item.deletes = one_in(6);
      item.from = !item.deletes && !one_in(3);
      item.always = one_in(4);
      item.hold = !item.deletes && one_in(5);
    }
    if (apply("exit", &DataEnvironment::exit, items, model_.presence_error(items)))
      model_.exit(items);
  }

  void update_items() {
    ModelItems items = any_items();
    const bool to = one_in(2);
    for (ModelItem& item : items)
      (to ? item.to : item.from) = true;
    if (apply("update", &DataEnvironment::update, items, model_.presence_error(items)))
      model_.update(items);
  }

  void associate() {
    const ModelItem item = any_section();
    history_ += "associate" + describe({item}) + "\n";
    const bool done =
        !data_.add_permanent(at(item.begin), item.size, address_of(&associated_[item.begin]),
                             BlockKind::Associated, nullptr);
    require(done == model_.associate(item.begin, item.size), "the results differ");
    if (done)
      std::memset(&associated_[item.begin], kPoisonByte, item.size);
  }

  void disassociate() {
    const std::size_t begin = any_section().begin;
    history_ += format("disassociate %zu\n", begin);
    require(data_.remove_permanent(at(begin), BlockKind::Associated) == model_.disassociate(begin),
            "the results differ");
  }

  void write_host(std::size_t begin, std::size_t size) {
    for (std::size_t offset = begin; offset < begin + size; ++offset)
      host_[offset] = model_.host[offset] = ++next_byte_;
  }

  /// Makes the two sides differ, so that a copy too many shows as well as one too few.
  void scribble() {
    write_host(0, host_.size());
    ++next_byte_;
    for (const auto& [begin, block] : model_.blocks()) {
      auto* copy = static_cast<unsigned char*>(pointer_to(data_.find(at(begin))));
      for (std::size_t offset = begin; offset < block.end; ++offset)
        copy[offset - begin] = model_.device[offset] = next_byte_ += 3;
    }
  }

  void compare_device_base(const ModelItem& item, Address device_base) {
    bool leads_to_a_copy = false;
    for (std::size_t offset = item.begin; offset < item.begin + item.size; offset += unit_)
      leads_to_a_copy |= data_.find(at(offset)) == device_base + (offset - item.base);
    require(leads_to_a_copy, "an item's device address is wrong");
  }

  void compare() {
    require(host_ == model_.host, "host memory differs");
    for (std::size_t unit = 0; unit < kUnits; ++unit)
      for (std::size_t offset : {unit * unit_, (unit + 1) * unit_ - 1})
        require((data_.find(at(offset)) != 0) == model_.is_present(offset), "presence differs");

    const std::vector<Mapping> mappings = data_.mappings();
    require(mappings.size() == model_.blocks().size(), "the number of blocks differs");
    for (const Mapping& mapping : mappings) {
      const auto found = model_.blocks().find(mapping.host - at(0));
      require(found != model_.blocks().end(), "a block starts elsewhere");
      const auto& [begin, block] = *found;
      require(mapping.size == block.end - begin, "a block's size differs");
      require(is_counted(mapping.kind) != block.infinite, "a block's kind differs");
      require(block.infinite || mapping.references == block.references, "a count differs");
      require(mapping.holds == block.holds, "a count of holds differs");
      require(std::memcmp(pointer_to(mapping.device), &model_.device[begin], mapping.size) == 0,
              "device memory differs");
    }
  }

  std::size_t unit_;
  MappingModel model_;
  std::vector<unsigned char> host_, associated_;
  FakeDevice device_;
  DataEnvironment data_{device_};

  std::minstd_rand random_;
  unsigned char next_byte_ = 0;
  std::vector<MapItem> lowered_;
  const char* error_ = nullptr;
  std::string history_;
};

/// Every one of these must come up in several sequences, or the comparison says little.
constexpr const char* kCases[] = {
    "associate",
    "associate: already present",
    "attach: both are new",
    "attach: neither is new",
    "attach: only the pointee is new",
    "attach: only the pointer is new",
    "attached pointer kept on the device",
    "attached pointer kept on the host",
    "disassociate",
    "disassociate: held",
    "enter: always copies",
    "enter: empty section of a block",
    "enter: empty section of nothing",
    "enter: implicit item partly present",
    "enter: overlapping items merge",
    "enter: present, no copy",
    "enter: two items count once",
    "error: extends a block",
    "error: not present",
    "error: spans two blocks",
    "exit: always copies",
    "exit: association outlasts delete",
    "exit: delete drops many references",
    "exit: hold outlasts delete",
    "exit: item partly present",
    "exit: last reference copies",
    "exit: still referenced, no copy",
    "exit: two items count once",
    "large transfers",
    "update: item partly present",
};

TEST(MappingModel, AgreesWithTheDataEnvironment) {
  setenv("RC_PARAMS", "seed=1 max_success=600", /*overwrite=*/0);
  std::map<std::string, int> reached;
  const auto seed = rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint32_t>()));

  ASSERT_TRUE(rc::check([&] {
    // With the small unit a section can split a pointer. With the large one, transfers are made
    // while the table is unlocked.
    const bool large = *seed % 48 == 0;
    reached["large transfers"] += large;
    Trial trial(large ? 1024 : 4);
    for (std::uint32_t step : *rc::gen::container<std::vector<std::uint32_t>>(seed))
      if (!trial.step(step))
        break;
    trial.finish(reached);
  }));

  for (const char* name : kCases)
    EXPECT_GE(reached[name], 5) << name;
  EXPECT_EQ(reached.size(), std::size(kCases));
}

} // namespace
} // namespace offcheck::testing
