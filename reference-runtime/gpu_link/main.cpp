// Runs in front of a real GPU's linker, under the names ld.lld and clang-nvlink-wrapper, to add the
// vendor's math library. The real linker optimises the program as far as bitcode, the functions
// that it then needs are added, and the real linker finishes.
//
// As an ordinary input the library would not do: all of NVIDIA's would be compiled into every
// image, and neither serves the intrinsics that the optimiser leaves. Added late, it also cannot
// change a kernel's mode, which is so the same as on the virtual GPU.
#include "gpu_link/finish.h"

#include <fstream>
#include <llvm/BinaryFormat/Magic.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/FileUtilities.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Program.h>
#include <stdexcept>

namespace offcheck::gpu_link {
namespace {

using namespace llvm;
using Words = std::vector<std::string>;

struct LinkCommand {
  std::string linker;
  Words arguments; ///< Without the output and this tool's own options.
  std::string output;
  std::string record; ///< A file for any options with which the link had to be repeated.
  Finishing finishing;
  bool is_final = true; ///< Otherwise whoever finishes the link has to supply the math.
};

LinkCommand parse_command(int count, char** words) {
  BumpPtrAllocator memory;
  SmallVector<const char*> expanded(words + 1, words + count);
  if (Error error =
          cl::ExpansionContext(memory, cl::TokenizeGNUCommandLine).expandResponseFiles(expanded))
    throw std::runtime_error(toString(std::move(error)));

  LinkCommand command;
  command.linker = sys::path::filename(words[0]).str();
  for (std::size_t index = 0; index < expanded.size(); ++index) {
    StringRef word = expanded[index];
    if (word == "-o" && index + 1 < expanded.size()) {
      command.output = expanded[++index];
      continue;
    }
    if (word.consume_front("--math-library=")) {
      command.finishing.math_library = word;
      continue;
    }
    if (word.consume_front("--record-options=")) {
      command.record = word;
      continue;
    }
    command.arguments.push_back(word.str());
    if (word == "-r" || word == "--relocatable" || word == "--lto-emit-llvm")
      command.is_final = false;
    else if (word.consume_front("-plugin-opt=mcpu="))
      command.finishing.processor = word;
    else if (word.consume_front("-plugin-opt=O") || word.consume_front("--lto-O"))
      command.finishing.optimise = word != "0";
  }
  if (command.output.empty() || command.finishing.math_library.empty())
    throw std::runtime_error(
        "this program is run by clang in front of a GPU's linker; use `offcheck cc`");
  return command;
}

/// Returns whether it succeeded. Its messages go to `log`, if that names a file.
bool try_linker(const LinkCommand& command, const Words& more, const std::string& log = {}) {
  const std::string path = OFFCHECK_LLVM_TOOLS "/" + command.linker;
  SmallVector<StringRef> words{path};
  words.append(command.arguments.begin(), command.arguments.end());
  words.append(more.begin(), more.end());
  std::array<std::optional<StringRef>, 3> streams;
  if (!log.empty())
    streams[2] = log;
  std::string problem;
  const int status = sys::ExecuteAndWait(path, words, std::nullopt, streams, 0, 0, &problem);
  if (status < 0)
    throw std::runtime_error(path + " failed: " + problem);
  return status == 0;
}

bool is_bitcode_file(const std::string& word) {
  file_magic kind;
  return !word.starts_with("-") && !identify_magic(word, kind) && kind == file_magic::bitcode;
}

/// The program has been optimised, so these only fit the library's functions into it.
std::string passes_after_math(const LinkCommand& command) {
  const bool amd = command.linker == "ld.lld";
  if (!command.finishing.optimise)
    return amd ? "globaldce" : "nvvm-reflect,always-inline,globaldce";
  const std::string tidy = "sroa,early-cse,instcombine<no-verify-fixpoint>,simplifycfg";
  return std::string(amd ? "" : "nvvm-reflect,") + "ipsccp,cgscc(inline,function-attrs,function(" +
         tidy + ",loop-mssa(licm),gvn," + tidy + ")),globaldce" + (amd ? ",amdgpu-attributor" : "");
}

/// The messages of the last step, which makes the machine code, go to `log`.
bool link_in_steps(LinkCommand command, const std::string& log) {
  const std::string bitcode = command.output + ".bc";
  const FileRemover remove_bitcode(bitcode);
  if (!try_linker(command, {"--lto-emit-llvm", "-o", bitcode}))
    return false;
  if (!is_bitcode_file(bitcode))
    return try_linker(command, {"-o", command.output});

  const bool has_math = finish_bitcode(bitcode, command.finishing);
  std::erase_if(command.arguments, is_bitcode_file);
  // Ahead of the archives, so that it keeps them from being searched for what it defines.
  command.arguments.insert(command.arguments.begin(), bitcode);
  Words more{"--lto-newpm-passes=" + (has_math ? passes_after_math(command) : "no-op-module"), "-o",
             command.output};
  // libdevice would approximate square roots. The runtime sizes a stack that nvlink cannot.
  if (command.linker != "ld.lld")
    more.insert(more.end(), {"--plugin-opt=-nvvm-reflect-add=__CUDA_PREC_SQRT=1",
                             "--suppress-stack-size-warning"});
  return try_linker(command, more, log);
}

bool link(LinkCommand command) {
  if (!command.is_final)
    return try_linker(command, {"-o", command.output});
  const std::string log = command.output + ".log";
  const FileRemover remove_log(log);
  const bool linked = link_in_steps(command, log);
  const auto file = MemoryBuffer::getFile(log);
  const StringRef messages = file ? (*file)->getBuffer() : "";
  if (linked ||
      !(messages.contains("too much shared data") || messages.contains("local memory ("))) {
    errs() << messages;
    return linked;
  }

  // The optimiser moves a team's locals into shared memory, whatever their size. With a limit it
  // leaves them on the heap, but LLVM 22 then miscompiles a kernel that it converts to SPMD.
  const Words sparing{"--plugin-opt=-openmp-opt-shared-limit=0",
                      "--plugin-opt=-openmp-opt-disable-spmdization"};
  command.arguments.insert(command.arguments.end(), sparing.begin(), sparing.end());
  if (!command.record.empty())
    for (std::ofstream record(command.record); const std::string& option : sparing)
      record << option << '\n';
  return link_in_steps(command, {});
}

} // namespace
} // namespace offcheck::gpu_link

int main(int count, char** words) {
  using namespace offcheck::gpu_link;
  try {
    return link(parse_command(count, words)) ? 0 : 1;
  } catch (const std::exception& error) {
    llvm::errs() << "offcheck: error: " << error.what() << '\n';
    return 1;
  }
}
