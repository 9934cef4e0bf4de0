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

void abi::__offcheck_gpu_check(VirtualThread* thread, Access access, std::uint64_t address,
                               std::uint64_t size, std::uint32_t site) {
  fiber_of(thread).run->check(fiber_of(thread), access, {address, size}, site);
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
  OFFCHECK_SERVICE(__offcheck_gpu_stop);
  OFFCHECK_SERVICE(__offcheck_gpu_nanoseconds);
#undef OFFCHECK_SERVICE
  return 0;
}

} // namespace offcheck
