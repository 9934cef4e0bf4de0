// A GPU's linker for tests, under the names ld.lld and clang-nvlink-wrapper. It links the program
// both for the real GPU and for the virtual one, and joins the two images.
#include "stand_ins/twin_image.h"

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <spawn.h>
#include <string>
#include <sys/wait.h>
#include <unistd.h>

namespace offcheck::stand_in {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

void run(const fs::path& program, Words arguments) {
  arguments.insert(arguments.begin(), program);
  std::vector<char*> words;
  for (std::string& argument : arguments)
    words.push_back(argument.data());
  words.push_back(nullptr);
  pid_t child = 0;
  if (const int error = posix_spawn(&child, words[0], nullptr, nullptr, words.data(), environ))
    throw std::system_error(error, std::generic_category(), "cannot start " + program.string());
  if (int status = 0; waitpid(child, &status, 0) != child || status != 0)
    throw std::runtime_error(program.string() + " failed");
}

std::vector<std::byte> read_image(const fs::path& path) {
  std::vector<std::byte> bytes(fs::file_size(path));
  std::ifstream file(path, std::ios::binary);
  if (!file.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes)) ||
      bytes.size() < sizeof(Elf64_Ehdr) || std::memcmp(bytes.data(), ELFMAG, SELFMAG) != 0)
    throw std::runtime_error("the link left no ELF file at " + path.string());
  return bytes;
}

void link(const fs::path& linker, Words arguments) {
  const auto option = std::ranges::find(arguments, "-o");
  if (arguments.end() - option < 2)
    throw std::runtime_error("the twin linker found no -o among its arguments; use ci/stand-in");
  const fs::path output = option[1];
  const fs::path lib = fs::read_symlink("/proc/self/exe").parent_path() / "../../lib/offcheck";

  // Both halves must be optimised alike, or their kernels could differ in mode.
  const std::string record = output.string() + ".options";
  arguments.push_back("--record-options=" + record);
  run(lib / "gpu" / linker, arguments);
  arguments.pop_back();
  std::ifstream options(record);
  for (std::string word; options >> word;)
    arguments.push_back(word);
  fs::remove(record);
  std::vector<std::byte> image = read_image(output);
  std::erase_if(arguments, [](const auto& word) { return word.starts_with("--math-library="); });
  run(lib / "virtual" / linker, arguments);
  add_twin(image, read_image(output));

  std::ofstream file(output, std::ios::binary);
  if (!file.write(reinterpret_cast<const char*>(image.data()), std::ssize(image)).flush())
    throw std::runtime_error("cannot write " + output.string());
}

} // namespace
} // namespace offcheck::stand_in

int main(int count, char** words) try {
  offcheck::stand_in::link(std::filesystem::path(words[0]).filename(), {words + 1, words + count});
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "offcheck: error: %s\n", error.what());
  return 1;
}
