// Until it is clear that a kernel is at fault, nothing here allocates. The report does, and the
// kernel may have damaged the heap or hold its lock. So if the report faults or never ends, a
// single line that was made beforehand takes its place.
#include "diagnostics/faults/signals.h"

#include "diagnostics/faults/guarded_memory.h"
#include "diagnostics/faults/kernel_fault.h"
#include "diagnostics/faults/running_kernel.h"
#include "images/library.h"

#include <csetjmp>
#include <csignal>
#include <cstring>
#include <set>
#include <sys/mman.h>
#include <ucontext.h>
#include <unistd.h>

namespace offcheck {
namespace {

constexpr std::array kSignals = {SIGSEGV, SIGBUS, SIGILL, SIGTRAP, SIGFPE, SIGABRT};
constexpr unsigned kSecondsForReport = 30;
/// libdw alone keeps hundreds of kilobytes on the stack.
constexpr std::size_t kReportStackSize = std::size_t{4} << 20;

struct Running {
  const Entry* entry;
  const Device* device;
};

struct Crash {
  int signal, code;
  Address address, stack_pointer;
  bool is_write, is_jump;
  StackBuffer stack;
  /// The thread's own launch, or else all that are running.
  std::array<Running, 64> suspects;
  std::size_t suspect_count;
};

// Only the thread that has begun the fatal report writes these.
constinit const Crash* reported_crash = nullptr;
constinit std::array<char, 512> last_words{};

constinit thread_local sigjmp_buf* unwinder_escape = nullptr;

bool is_on_host_device(const Running& running) {
  return running.device->description().kind == "host";
}

void find_suspects(Crash& crash) {
  for (const LaunchSlot* slot = LaunchSlot::first; slot; slot = slot->next)
    if (const Entry* entry = slot->entry; entry && crash.suspect_count < crash.suspects.size())
      crash.suspects[crash.suspect_count++] = {entry, slot->device};
}

void take_stack(Crash& crash, greg_t* registers) {
  const greg_t code = registers[REG_RIP], top = registers[REG_RSP];
  sigjmp_buf escape;
  unwinder_escape = &escape;
  if (sigsetjmp(escape, 1) == 0) {
    // After a call to nowhere, the unwinder has to start from the caller.
    if (crash.is_jump) {
      registers[REG_RIP] = *static_cast<const greg_t*>(pointer_to(top)) - 1;
      registers[REG_RSP] = top + 8;
    }
    crash.stack.capture(true);
  }
  unwinder_escape = nullptr;
  registers[REG_RIP] = code;
  registers[REG_RSP] = top;
}

/// If so, it leaves the kernels that may be the one.
bool is_in_kernel(Crash& crash, greg_t* registers) {
  find_suspects(crash);
  if (crash.suspect_count == 0)
    return false;
  if (unwinder_escape)
    siglongjmp(*unwinder_escape, 1);
  take_stack(crash, registers);
  if (const LaunchSlot* own = LaunchSlot::own; own && own->entry) {
    crash.suspects[0] = {own->entry, own->device};
    crash.suspect_count = 1;
    // A tail call leaves no frame of the kernel. For other devices, this thread runs their driver.
    if (is_on_host_device(crash.suspects[0]))
      return true;
  }
  return std::ranges::any_of(crash.stack.frames(), is_in_device_image);
}

bool has_frame(const Crash& crash, absl::FunctionRef<bool(const std::string&)> suits) {
  return std::ranges::any_of(crash.stack.frames(), [&](Address code) {
    return std::ranges::any_of(symbolise(code), suits, &SourceFrame::symbol);
  });
}

/// A thread of a kernel's team has only its stack to say which kernel that is.
std::string describe_suspects(const Crash& crash) {
  std::set<std::string> all, on_stack;
  for (const auto& [entry, device] : std::span(crash.suspects.data(), crash.suspect_count)) {
    const std::string& name = entry->name;
    const std::string launch = describe_launch(*entry, device->number());
    all.insert(launch);
    if (has_frame(crash, [&](const std::string& symbol) {
          return symbol.starts_with(name) && !std::isdigit(symbol[name.size()]);
        }))
      on_stack.insert(launch);
  }
  std::string text;
  for (const std::string& launch : on_stack.empty() ? all : on_stack)
    text += (text.empty() ? "" : " or ") + launch;
  return text;
}

std::pair<Verdict, std::string> judge_memory_signal(const Crash& crash) {
  if (crash.code == SI_KERNEL)
    return {{"memory fault"}, "it used an impossible or misaligned address"};
  const std::string text = format("it %s %#zx",
                                  crash.is_jump    ? "jumped to"
                                  : crash.is_write ? "wrote at"
                                                   : "read at",
                                  crash.address);
  if (crash.stack_pointer - crash.address <= kPage || !is_readable(crash.stack_pointer))
    return {{"stack overflow"}, text};
  return {judge_access({crash.suspects[0].device->number(), crash.address, 1,
                        GuardedMemory::get().ground_at(crash.address)},
                       {Ledger::get()}),
          text};
}

std::pair<Verdict, std::string> judge_signal(const Crash& crash) {
  switch (crash.signal) {
  case SIGFPE:
    return {{"arithmetic fault"},
            crash.code == FPE_INTDIV ? "an integer division was by zero, or overflowed"
                                     : "it raised a floating-point exception that traps"};
  case SIGILL:
    return {{"trap"}, "it reached a trap, or an instruction that this CPU lacks"};
  case SIGTRAP:
    return {{"trap"}, "it reached a breakpoint"};
  case SIGABRT:
    return {{has_frame(crash, [](const std::string& symbol) { return symbol == "__assert_fail"; })
                 ? "failed assertion"
                 : "abort"},
            "it called abort"};
  default:
    return judge_memory_signal(crash);
  }
}

[[noreturn]] void give_up(int = 0) {
  [[maybe_unused]] const auto written =
      write(STDERR_FILENO, last_words.data(), std::strlen(last_words.data()));
  std::signal(SIGABRT, SIG_DFL);
  std::abort();
}

void write_report() {
  try {
    const Crash& crash = *reported_crash;
    const auto [verdict, text] = judge_signal(crash);
    const std::string report =
        compose_report(verdict, describe_suspects(crash),
                       format("%s (SIG%s)", text.c_str(), sigabbrev_np(crash.signal)),
                       "the thread was in", crash.stack.frames());
    reported_crash = nullptr; // The abort that follows is meant.
    terminate_program("", report);
  } catch (const std::exception&) {
    give_up();
  }
}

[[noreturn]] void report_crash(const Crash& crash) {
  begin_fatal_report();
  reported_crash = &crash;
  std::snprintf(last_words.data(), last_words.size(),
                "offcheck: error: SIG%s while kernel %.300s ran on device %d; the process is too "
                "damaged for a full report\n",
                sigabbrev_np(crash.signal), crash.suspects[0].entry->name.c_str(),
                crash.suspects[0].device->number());
  std::signal(SIGALRM, give_up);
  alarm(kSecondsForReport);

  static ucontext_t context;
  void* stack = mmap(nullptr, kReportStackSize, PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_STACK, -1, 0);
  if (stack != MAP_FAILED && getcontext(&context) == 0) {
    context.uc_stack = {.ss_sp = stack, .ss_flags = 0, .ss_size = kReportStackSize};
    sigdelset(&context.uc_sigmask, SIGALRM);
    makecontext(&context, write_report, 0);
    setcontext(&context);
  }
  give_up();
}

void on_signal(int signal, siginfo_t* info, void* context) {
  const int error_before = errno;
  greg_t* registers = static_cast<ucontext_t*>(context)->uc_mcontext.gregs;
  const bool is_from_cpu = info->si_code > 0;
  if (is_in_fatal_report()) {
    if (reported_crash)
      give_up();
  } else if (is_from_cpu || (info->si_code == SI_TKILL && info->si_pid == getpid())) {
    constexpr greg_t kWriteBit = 2;
    Crash crash{};
    crash.signal = signal;
    crash.code = info->si_code;
    crash.address = is_from_cpu ? address_of(info->si_addr) : 0;
    crash.stack_pointer = registers[REG_RSP];
    crash.is_write = (registers[REG_ERR] & kWriteBit) != 0;
    crash.is_jump = signal == SIGSEGV && crash.address == static_cast<Address>(registers[REG_RIP]);
    if (is_in_kernel(crash, registers))
      report_crash(crash);
  }
  // An instruction that faulted does so again on return, and a core dump then shows it as it was.
  std::signal(signal, SIG_DFL);
  if (!is_from_cpu || signal == SIGTRAP)
    std::raise(signal);
  errno = error_before;
}

} // namespace

void report_kernel_signals() {
  for (int signal : kSignals) {
    struct sigaction action{};
    if (sigaction(signal, nullptr, &action) != 0 || action.sa_handler != SIG_DFL)
      continue;
    action.sa_sigaction = on_signal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER;
    sigaction(signal, &action, nullptr);
  }
}

} // namespace offcheck
