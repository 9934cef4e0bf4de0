#include "toolchain/device_profiles.h"

#include "base/error.h"
#include "base/files.h"
#include "toolchain/compiler_arguments.h"

#include <algorithm>
#include <array>
#include <fmt/format.h>
#include <fstream>

namespace offcheck {
namespace {

// What the options ask of device code. As in clang, the last of each kind counts.
struct Request {
  std::string instrumenter; // "llvm" or "clang", as the front end names them; or empty.
  bool device_only = false;
  std::string output; // The pattern for the profile's name, if the option gives one.
  fs::path profile;   // To optimise with.
  bool chooses_update = false;

  void read(const std::string& option, bool for_device) {
    const std::string name = option.substr(0, option.find('='));
    const std::string value = option.substr(std::min(name.size() + 1, option.size()));
    if (name == "-fprofile-generate" || name == "-fprofile-instr-generate") {
      instrumenter = name == "-fprofile-generate" ? "llvm" : "clang";
      device_only = for_device;
      output = instrumenter == "llvm" ? (fs::path(value) / "default_%m.profraw").string() : value;
    } else if (name == "-fprofile-use" || name == "-fprofile-instr-use") {
      std::error_code error;
      const bool is_folder = value.empty() || fs::is_directory(value, error);
      profile = is_folder ? fs::path(value) / "default.profdata" : fs::path(value);
    } else if (name ==
               (instrumenter == "llvm" ? "-fno-profile-generate" : "-fno-profile-instr-generate")) {
      instrumenter.clear();
    } else if (name == "-fno-profile-use" || name == "-fno-profile-instr-use") {
      profile.clear();
    }
    chooses_update |= name == "-fprofile-update";
  }
};

// The second word of a merged profile is its version, in which bit 56 marks LLVM's own counters.
std::string instrumenter_of(const fs::path& profile) {
  std::array<char, 16> header{};
  if (!std::ifstream(profile, std::ios::binary).read(header.data(), header.size()))
    throw Error(fmt::format("cannot read the profile {}", profile.string()),
                "Make it with: llvm-profdata merge -o FILE *.profraw");
  return header.back() & 1 ? "llvm" : "clang";
}

// clang's driver drops every profile option for nvptx, but its front end takes them. -Wp is the
// only way there that -Xarch_device allows.
void add_for_front_end(Words& flags, const std::string& option) {
  if (contains(option, ","))
    throw Error(fmt::format("clang cannot pass '{}' to nvptx code, as it holds a comma", option),
                "Use a path without one.");
  append(flags, {"-Xarch_device", "-Wp," + option});
}

// On a real NVIDIA GPU, an option for both sides is left to instrument the host alone.
void add_for_nvptx(Words& flags, const Request& request, bool has_counters) {
  if (!request.profile.empty()) {
    add_for_front_end(flags, "-fprofile-instrument-use=" + instrumenter_of(request.profile));
    add_for_front_end(flags, "-fprofile-instrument-use-path=" + request.profile.string());
  }
  if (request.instrumenter.empty() || !has_counters)
    return;
  add_for_front_end(flags, "-fprofile-instrument=" + request.instrumenter);
  if (!request.chooses_update)
    add_for_front_end(flags, "-fprofile-update=atomic");
  if (!request.output.empty())
    add_for_front_end(flags, "-fprofile-instrument-path=" + request.output);
}

// A step's command has no file yet.
bool compiles(const CompilerArguments& arguments) {
  return !arguments.sources().empty() ||
         std::ranges::count(arguments.items(), Argument::Kind::LinkerInput, &Argument::kind) == 0;
}

} // namespace

Words device_profile_flags(const Words& command, const Words& tags, const std::string& language) {
  const CompilerArguments arguments(Words(command.begin() + 1, command.end()));
  Request request;
  for (const Argument& item : arguments.items())
    if (item.words.size() == 1 || item.words[0] == "-Xarch_device")
      request.read(item.words.back(), item.words.size() == 2);

  const bool instruments = !request.instrumenter.empty();
  const bool is_flang = language == "fortran";
  const bool is_nvptx = contains(tags, "nvidiagpu");
  const bool makes_ptx = is_nvptx && !contains(tags, "virtual");
  if (instruments && makes_ptx && (request.device_only || is_flang))
    throw Error("LLVM cannot write profile counters as PTX, so code for an NVIDIA GPU cannot be "
                "instrumented",
                "Collect the profile on the device virtual-nvidia.");

  // Without atomic updates, threads would lose each other's counts.
  Words flags;
  if (compiles(arguments)) {
    if (is_nvptx && !is_flang)
      add_for_nvptx(flags, request, !makes_ptx);
    else if (instruments && is_flang)
      flags = {"-mllvm", "-instrprof-atomic-counter-update-all"};
    else if (instruments && !request.chooses_update)
      flags = {"-fprofile-update=atomic"};
  }
  // Otherwise the compile and the link each record the weights of calls, and the link aborts.
  if (!request.profile.empty() && compiles(arguments) && contains(tags, "amdgpu") && !is_flang)
    flags.emplace_back("-foffload-lto");
  // Each object defines __llvm_prf_nm. The runtime takes names from the symbols instead.
  if (instruments && arguments.links() && contains(tags, "amdgpu"))
    append(flags, {"-Xoffload-linker", "--allow-multiple-definition"});
  return flags;
}

} // namespace offcheck
