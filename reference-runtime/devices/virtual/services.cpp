#include "devices/virtual/services.h"

#include "devices/virtual/block_run.h"

#include <chrono>

namespace offcheck {
namespace {

Fiber& fiber_of(abi::VirtualThread* thread) {
  return static_cast<Fiber&>(*thread);
}

} // namespace

std::uint32_t abi::__offcheck_gpu_barrier(VirtualThread* thread, std::uint32_t id, bool aligned,
                                          bool predicate) {
  return fiber_of(thread).run->barrier(fiber_of(thread), id, aligned, predicate);
}

std::uint64_t abi::__offcheck_gpu_warp(VirtualThread* thread, WarpOperation operation,
                                       std::uint64_t lanes, std::uint64_t value,
                                       std::uint32_t source) {
  Fiber& fiber = fiber_of(thread);
  fiber.operation = operation;
  fiber.lanes = lanes;
  fiber.value = value;
  fiber.source = source;
  fiber.run->warp_operation(fiber);
  return fiber.result;
}

void abi::__offcheck_gpu_pause(VirtualThread* thread, Pause why) {
  fiber_of(thread).run->pause(fiber_of(thread), why);
}

std::uint64_t abi::__offcheck_gpu_check(VirtualThread* thread, Access access, std::uint64_t address,
                                        std::uint64_t size, std::uint32_t site,
                                        std::uint32_t flow) {
  Fiber& fiber = fiber_of(thread);
  AccessChecker& checker = fiber.run->checker();
  if (access == Access::Write && checker.try_write({address, size}, site))
    return 0;
  return checker.check(fiber, access, {address, size}, site, flow);
}

void abi::__offcheck_gpu_copy(VirtualThread* thread, std::uint64_t to, std::uint64_t from,
                              std::uint64_t size, std::uint32_t site) {
  Fiber& fiber = fiber_of(thread);
  fiber.run->checker().copy(fiber, {to, size}, {from, size}, site);
}

void abi::__offcheck_gpu_unwritten(VirtualThread* thread, std::uint64_t to, std::uint64_t size,
                                   std::uint64_t bits, bool is_used, std::uint32_t site,
                                   std::uint32_t flow) {
  Fiber& fiber = fiber_of(thread);
  fiber.run->checker().pass_unwritten(fiber, {to, size}, bits, is_used, site, flow);
}

void abi::__offcheck_gpu_overrun(VirtualThread* thread, Access access, std::uint64_t address,
                                 std::uint64_t size, std::uint32_t site, Range variable,
                                 const char* name) {
  Fiber& fiber = fiber_of(thread);
  fiber.run->abandon(
      {BlockFailure::Kind::Overrun, &fiber, access, {address, size}, site, variable, name});
}

void abi::__offcheck_gpu_heap(VirtualThread* thread, HeapEvent event, std::uint64_t address,
                              std::uint32_t site) {
  Fiber& fiber = fiber_of(thread);
  fiber.run->checker().heap_event(fiber, event, address, site);
}

void abi::__offcheck_gpu_stop(VirtualThread* thread, Stop why) {
  fiber_of(thread).run->stop(fiber_of(thread), why);
}

std::uint64_t abi::__offcheck_gpu_nanoseconds() {
  return std::chrono::steady_clock::now().time_since_epoch() / std::chrono::nanoseconds(1);
}

Address find_service(std::string_view name) {
#define OFFCHECK_SERVICE(function)                                                                 \
  if (name == #function)                                                                           \
  return reinterpret_cast<Address>(&abi::function)
  OFFCHECK_SERVICE(__offcheck_gpu_barrier);
  OFFCHECK_SERVICE(__offcheck_gpu_warp);
  OFFCHECK_SERVICE(__offcheck_gpu_pause);
  OFFCHECK_SERVICE(__offcheck_gpu_check);
  OFFCHECK_SERVICE(__offcheck_gpu_copy);
  OFFCHECK_SERVICE(__offcheck_gpu_unwritten);
  OFFCHECK_SERVICE(__offcheck_gpu_overrun);
  OFFCHECK_SERVICE(__offcheck_gpu_heap);
  OFFCHECK_SERVICE(__offcheck_gpu_stop);
  OFFCHECK_SERVICE(__offcheck_gpu_nanoseconds);
#undef OFFCHECK_SERVICE
  return 0;
}

} // namespace offcheck
