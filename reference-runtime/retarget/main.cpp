// Stands in for a GPU's linker, under the names ld.lld and clang-nvlink-wrapper. It has the real
// one link and optimise the program as far as bitcode, and turns that into an image for the virtual
// GPU. So this is the only part of offcheck that loads LLVM, and it runs only while linking.
#include "abi/virtual_gpu.h"
#include "retarget/steps.h"

#include <elf.h>
#include <fstream>
#include <llvm/IRReader/IRReader.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/FileUtilities.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Program.h>
#include <llvm/Support/SourceMgr.h>
#include <llvm/Support/StringSaver.h>

namespace offcheck::retarget {
namespace {

using namespace llvm;

struct LinkCommand {
  std::string linker;
  std::vector<std::string> arguments; ///< Without the output.
  std::string output;
  bool optimise = false;
};

LinkCommand parse_command(int count, char** words) {
  BumpPtrAllocator memory;
  SmallVector<const char*> expanded(words + 1, words + count);
  if (Error error =
          cl::ExpansionContext(memory, cl::TokenizeGNUCommandLine).expandResponseFiles(expanded))
    throw LinkError(toString(std::move(error)));

  LinkCommand command;
  command.linker = sys::path::filename(words[0]).str();
  for (std::size_t index = 0; index < expanded.size(); ++index) {
    StringRef word = expanded[index];
    if (word == "-o" && index + 1 < expanded.size()) {
      command.output = expanded[++index];
      continue;
    }
    command.arguments.push_back(word.str());
    if (word.consume_front("-plugin-opt=O") || word.consume_front("--lto-O"))
      command.optimise = word != "0";
  }
  if (command.output.empty())
    throw LinkError("this program is run by clang in place of a GPU's linker; use `offcheck cc`");
  return command;
}

void run_tool(const std::string& name, const std::vector<std::string>& arguments) {
  const std::string path = OFFCHECK_LLVM_TOOLS "/" + name;
  SmallVector<StringRef> words{path};
  words.append(arguments.begin(), arguments.end());
  std::string problem;
  if (sys::ExecuteAndWait(path, words, std::nullopt, {}, 0, 0, &problem) != 0)
    throw LinkError(path + " failed" + (problem.empty() ? "" : ": " + problem));
}

std::unique_ptr<Module> read_bitcode(const std::string& path, LLVMContext& context) {
  SMDiagnostic problem;
  std::unique_ptr<Module> module = parseIRFile(path, problem, context);
  if (!module)
    throw LinkError("cannot read " + path + ": " + problem.getMessage().str());
  return module;
}

void mark_image(const std::string& path, std::uint32_t warp_size) {
  const std::uint32_t flags = abi::kVirtualImageMark | warp_size;
  std::fstream file(path, std::ios::in | std::ios::out | std::ios::binary);
  file.seekp(offsetof(Elf64_Ehdr, e_flags));
  if (!file.write(reinterpret_cast<const char*>(&flags), sizeof flags).flush())
    throw LinkError("cannot write " + path);
}

void link(LinkCommand command, StringRef own_folder) {
  const std::string bitcode = command.output + ".bc", object = command.output + ".o";
  const FileRemover remove_bitcode(bitcode), remove_object(object);
  command.arguments.insert(command.arguments.end(), {"--lto-emit-llvm", "-o", bitcode});
  // AMD's pipeline would otherwise lay shared memory out for each kernel in a way of its own.
  if (command.linker == "ld.lld")
    command.arguments.emplace_back("-mllvm=-amdgpu-enable-lower-module-lds=false");
  run_tool(command.linker, command.arguments);

  LLVMContext context;
  const std::unique_ptr<Module> module = read_bitcode(bitcode, context);
  const std::unique_ptr<TargetMachine> machine = make_cpu_target(command.optimise);
  Program program(*module);
  const std::vector<KernelFunction> kernels = collect_kernels(program);
  move_to_cpu(program, *machine);
  link_support(program, read_bitcode((own_folder + "/support.bc").str(), context));
  add_scheduling_points(program);
  if (!command.optimise)
    keep_locals_in_registers(*module);
  export_layout(program, add_checks(program));
  export_kernels(program, kernels, place_shared_memory(program));
  write_object(*module, *machine, object);

  run_tool("ld.lld", {"-shared", "-Bsymbolic", "--eh-frame-hdr", "-o", command.output, object,
                      "--as-needed", OFFCHECK_LIBM, OFFCHECK_LIBGCC});
  mark_image(command.output, program.is_amd() ? abi::kAmdWarp : abi::kNvidiaWarp);
}

} // namespace
} // namespace offcheck::retarget

int main(int count, char** words) {
  using namespace offcheck::retarget;
  try {
    const std::string self = llvm::sys::fs::getMainExecutable(words[0], nullptr);
    link(parse_command(count, words), llvm::sys::path::parent_path(self));
    return 0;
  } catch (const std::exception& error) {
    for (llvm::StringRef line : llvm::split(error.what(), '\n'))
      llvm::errs() << "offcheck: error: " << line << '\n';
    return 1;
  }
}
