// Runs in front of a real GPU's linker, under the names ld.lld and clang-nvlink-wrapper, to add the
// vendor's math library. The real linker optimises the program as far as bitcode, the functions
// that it then needs are added, and the real linker finishes.
//
// As an ordinary input the library would not do: all of NVIDIA's would be compiled into every
// image, and neither serves the intrinsics that the optimiser leaves. Added late, it also cannot
// change a kernel's mode, which is so the same as on the virtual GPU.
#include "gpu_link/finish.h"

#include <llvm/BinaryFormat/Magic.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/FileUtilities.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Program.h>
#include <stdexcept>

namespace offcheck::gpu_link {
namespace {

using namespace llvm;
using Words = std::vector<std::string>;

struct LinkCommand {
  std::string linker;
  Words arguments; ///< Without the output and the math library.
  std::string output;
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

void run_linker(const LinkCommand& command, const Words& more) {
  const std::string path = OFFCHECK_LLVM_TOOLS "/" + command.linker;
  SmallVector<StringRef> words{path};
  words.append(command.arguments.begin(), command.arguments.end());
  words.append(more.begin(), more.end());
  std::string problem;
  if (sys::ExecuteAndWait(path, words, std::nullopt, {}, 0, 0, &problem) != 0)
    throw std::runtime_error(path + " failed" + (problem.empty() ? "" : ": " + problem));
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

void link(LinkCommand command) {
  const std::string bitcode = command.output + ".bc";
  const FileRemover remove_bitcode(bitcode);
  if (command.is_final)
    run_linker(command, {"--lto-emit-llvm", "-o", bitcode});
  if (!command.is_final || !is_bitcode_file(bitcode)) {
    run_linker(command, {"-o", command.output});
    return;
  }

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
  run_linker(command, more);
}

} // namespace
} // namespace offcheck::gpu_link

int main(int count, char** words) {
  using namespace offcheck::gpu_link;
  try {
    link(parse_command(count, words));
    return 0;
  } catch (const std::exception& error) {
    llvm::errs() << "offcheck: error: " << error.what() << '\n';
    return 1;
  }
}
