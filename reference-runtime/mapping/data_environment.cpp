#include "mapping/data_environment.h"

#include "devices/allocation.h"
#include "diagnostics/error.h"
#include "diagnostics/events.h"
#include "diagnostics/source_names.h"

#include <algorithm>

namespace offcheck {
namespace {

/// Up to this many bytes are copied sooner than the lock could be given up and taken again.
constexpr std::size_t kMostBytesUnderLock = 4096;

Mapping summarise(const Block& block) {
  return {
      block.begin, block.end - block.begin, block.device, block.references, block.holds, block.kind,
      block.name};
}

MemoryEvent describe(MemoryAction action, Device& device, const Block& block) {
  return {action,
          {&device, block.device},
          {nullptr, block.begin},
          block.end - block.begin,
          block.allocation,
          MemoryKind::Device,
          block.name,
          &block};
}

MemoryEvent describe(MemoryAction action, Device& device, const Transfer& transfer) {
  const Block& block = *transfer.block;
  MemoryEvent event{.action = action,
                    .to = {&device, block.to_device(transfer.host)},
                    .from = {nullptr, transfer.host},
                    .size = transfer.size,
                    .name = block.name,
                    .block = &block};
  if (transfer.direction == Direction::ToHost)
    std::swap(event.to, event.from);
  return event;
}

} // namespace

void DataEnvironment::use_unified_memory() {
  Lock lock(mutex_);
  unified_memory_ = true;
}

void DataEnvironment::enter(std::span<MapItem> items) {
  Lock lock(mutex_);
  const Construct construct = begin_construct(lock, items);
  place_items(construct);
  allocate(items);
  Plan plan(items.size());
  plan_entry(construct, plan);
  carry_out(lock, ConstructKind::EnterData, construct, plan);
}

void DataEnvironment::exit(std::span<MapItem> items) {
  Lock lock(mutex_);
  const Construct construct = begin_construct(lock, items);
  Plan plan(items.size());
  plan_exit(construct, plan);
  carry_out(lock, ConstructKind::ExitData, construct, plan);
}

void DataEnvironment::update(std::span<MapItem> items) {
  Lock lock(mutex_);
  const Construct construct = begin_construct(lock, items);
  Plan plan(items.size());
  plan_update(construct, plan);
  carry_out(lock, ConstructKind::Update, construct, plan);
}

bool DataEnvironment::try_small_update(Address host, std::size_t size, Direction direction) {
  if (size == 0 || size > kMostBytesUnderLock || is_watched())
    return false;
  Lock lock(mutex_);
  Block* block = table_.containing(host);
  if (!block || block->end - host < size || block->attachments || block->in_flux ||
      block->kind == BlockKind::Shared)
    return false;
  transfer({block, host, size, direction});
  return true;
}

Construct DataEnvironment::begin_construct(Lock& lock, std::span<MapItem> items) {
  while (unlocked_constructs_ != 0 && touches_flux(items))
    transfers_ended_.wait(lock);
  return {table_, items, ++constructs_, unified_memory_};
}

bool DataEnvironment::touches_flux(std::span<const MapItem> items) const {
  bool found = false;
  auto check = [&](const Block& block) { found |= block.in_flux; };
  for (const MapItem& item : items) {
    if (item.role == Role::Storage || item.role == Role::Lookup)
      table_.for_each(item.begin, item.search_end(), check);
    if (item.pointer)
      table_.for_each(item.pointer, item.pointer + 1, check);
  }
  return found;
}

void DataEnvironment::allocate(std::span<MapItem> items) {
  for (const MapItem& item : items) {
    Block* block = item.block;
    if (!block || block->device)
      continue;
    const std::size_t size = block->end - block->begin;
    observed([&] { return describe(MemoryAction::Allocate, device_, *block); },
             [&] {
               const Allocation memory = allocate_like(device_, block->base, block->begin, size);
               block->device = memory.handle ? memory.address : 0;
               block->allocation = memory.handle;
             });
    if (!block->allocation)
      fail("device %d has no memory left for %s", device_.number(),
           describe_storage(block->name, block->begin, size).c_str());
  }
}

void DataEnvironment::carry_out(Lock& lock, ConstructKind step, const Construct& construct,
                                const Plan& plan) {
  if (is_watched())
    for (Observer* observer : observers())
      observer->decided({step, device_, construct, plan});
  if (plan.bytes > kMostBytesUnderLock || (unlocked_constructs_ != 0 && !plan.removals.empty()))
    carry_out_unlocked(lock, construct, plan);
  else
    transfer(plan);
  // Last first: the table gives up rows at the end of a page most cheaply.
  for (auto block = plan.removals.rbegin(); block != plan.removals.rend(); ++block)
    remove(**block);
}

void DataEnvironment::carry_out_unlocked(Lock& lock, const Construct& construct, const Plan& plan) {
  std::vector<Block*> in_flux(plan.removals.begin(), plan.removals.end());
  for (const MapItem& item : construct.items)
    if (item.block && construct.created(*item.block))
      in_flux.push_back(item.block);
  // These must last through the wait below as well. Those that this construct removes will.
  std::vector<Block*> kept_alive;
  kept_alive.reserve(plan.transfers.size() + plan.pointer_writes.size());
  for (const Transfer& transfer : plan.transfers)
    if (!transfer.block->doomed)
      kept_alive.push_back(transfer.block);
  for (const PointerWrite& write : plan.pointer_writes)
    kept_alive.push_back(write.block);
  auto mark = [&](bool under_way) {
    const int step = under_way ? 1 : -1;
    for (Block* block : kept_alive)
      block->transfers += step;
    for (Block* block : in_flux)
      block->in_flux = under_way;
    unlocked_constructs_ += step;
  };

  mark(true);
  // A block's last copy comes after every other. None can start now, as the block is in flux.
  for (const Block* block : plan.removals)
    transfers_ended_.wait(lock, [&] { return block->transfers == 0; });
  lock.unlock();
  transfer(plan);
  lock.lock();
  mark(false);
  transfers_ended_.notify_all();
}

void DataEnvironment::transfer(const Transfer& what) {
  const auto& [block, host, size, direction] = what;
  observed([&] { return describe(MemoryAction::Copy, device_, what); },
           [&] {
             if (direction == Direction::ToDevice)
               device_.copy_in(block->to_device(host), host, size);
             else
               device_.copy_out(host, block->to_device(host), size);
           });
}

void DataEnvironment::transfer(const Plan& plan) {
  // Observers are told when each copy begins and ends.
  if (device_.batches_copies() && !is_watched())
    return transfer_together(plan);
  for (const Transfer& each : plan.transfers)
    transfer(each);
  for (const auto& [block, host, value] : plan.pointer_writes)
    observed(
        [&] {
          return describe(MemoryAction::Attach, device_,
                          {block, host, sizeof value, Direction::ToDevice});
        },
        [&] { device_.copy_in(block->to_device(host), address_of(&value), sizeof value); });
}

void DataEnvironment::transfer_together(const Plan& plan) {
  absl::InlinedVector<Copy, 24> copies;
  for (const auto& [block, host, size, direction] : plan.transfers)
    copies.push_back({block->to_device(host), host, size, direction});
  for (const auto& [block, host, value] : plan.pointer_writes)
    copies.push_back(
        {block->to_device(host), address_of(&value), sizeof value, Direction::ToDevice});
  if (!copies.empty())
    device_.copy_all(copies);
}

void DataEnvironment::remove(Block& block) {
  if (block.allocation) {
    observed([&] { return describe(MemoryAction::Release, device_, block); },
             [&] { device_.release(block.allocation, MemoryKind::Device); });
  } else if (!is_counted(block.kind)) {
    observed([&] { return describe(MemoryAction::Disassociate, device_, block); }, [] {});
  }
  table_.erase(block);
}

Address DataEnvironment::find(Address host) {
  Lock lock(mutex_);
  const Block* block = table_.containing(host);
  return block ? block->to_device(host) : 0;
}

bool DataEnvironment::is_present(Address host) {
  Lock lock(mutex_);
  return table_.holds(host);
}

std::optional<Mapping> DataEnvironment::add_permanent(Address host, std::size_t size,
                                                      Address device, BlockKind kind,
                                                      const char* name) {
  Lock lock(mutex_);
  if (const Block* existing = table_.first_overlapping(host, host + size))
    return summarise(*existing);
  Block& block = table_.insert(host, host + size);
  block.base = host;
  block.device = device;
  block.kind = kind;
  block.name = name;
  observed([&] { return describe(MemoryAction::Associate, device_, block); }, [] {});
  return std::nullopt;
}

bool DataEnvironment::remove_permanent(Address host, BlockKind kind) {
  Lock lock(mutex_);
  Block* block = nullptr;
  transfers_ended_.wait(lock, [&] {
    block = table_.containing(host);
    return !block || block->transfers == 0;
  });
  if (!block || block->begin != host || block->kind != kind || block->holds != 0)
    return false;
  remove(*block);
  return true;
}

void DataEnvironment::clear() {
  Lock lock(mutex_);
  transfers_ended_.wait(lock, [&] { return unlocked_constructs_ == 0; });
  table_.for_each([&](Block& block) { remove(block); });
}

void DataEnvironment::forget_names() {
  Lock lock(mutex_);
  transfers_ended_.wait(lock, [&] { return unlocked_constructs_ == 0; });
  table_.for_each([](Block& block) {
    if (is_counted(block.kind))
      block.name = nullptr;
  });
}

std::vector<Mapping> DataEnvironment::mappings() {
  Lock lock(mutex_);
  std::vector<Mapping> all;
  table_.for_each([&](const Block& block) { all.push_back(summarise(block)); });
  return all;
}

} // namespace offcheck
