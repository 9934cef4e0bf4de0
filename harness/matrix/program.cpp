// The text of one generated test. It runs one loop on the device and again on the host, with
// numbers small enough to be exact in every type and in any order, and compares the results.
#include "matrix/matrix.h"

#include <fmt/format.h>
#include <utility>

namespace offcheck::matrix {
namespace {

/// One result of the loop. In its statements, {0} is the variable.
struct Result {
  const char* name;
  const char* start;
  const char *c_operator, *c_statement;
  const char *fortran_operator, *fortran_statement;
  Category widest; ///< The last category that it applies to.
};

std::vector<Result> results_of(const Cell& cell) {
  using enum Category;
  std::vector<Result> all = {
      {"total", "5", "+", "{0} += input[i];", "+", "{0} = {0} + input(i)", Complex},
      {"doubled", "3", "*", "{0} *= input[i];", "*", "{0} = {0} * input(i)", Complex},
      {"masked", "127", "&", "{0} &= bits[i] ^ 127;", "iand", "{0} = iand({0}, not(bits(i)))",
       Integer},
      {"merged", "64", "|", "{0} |= bits[i];", "ior", "{0} = ior({0}, bits(i))", Integer},
      {"toggled", "9", "^", "{0} ^= bits[i];", "ieor", "{0} = ieor({0}, bits(i))", Integer}};
  if (cell.operation == Operation::Reduction) {
    all.push_back({"largest", "4", "max", "{0} = bits[i] > {0} ? bits[i] : {0};", "max",
                   "{0} = max({0}, bits(i))", Real});
    all.push_back({"least", "4", "min", "{0} = input[i] < {0} ? input[i] : {0};", "min",
                   "{0} = min({0}, input(i))", Real});
    all.push_back({"every", "1", "&&", "{0} = {0} && bits[i] != 16;", nullptr, nullptr, Real});
    all.push_back({"some", "0", "||", "{0} = {0} || bits[i] == 16;", nullptr, nullptr, Real});
  }
  std::erase_if(all, [&](const Result& result) {
    return cell.operation == Operation::Copy || cell.type.category > result.widest ||
           (cell.is_fortran && !result.fortran_operator);
  });
  return all;
}

class Writer {
public:
  explicit Writer(const Cell& cell) : cell_(cell), results_(results_of(cell)) {}

  std::string write() {
    header();
    cell_.is_fortran ? fortran_program() : c_program();
    return text_;
  }

private:
  void line(const std::string& text) { text_ += text + "\n"; }
  /// One line for each result, in which {0} is its name and {1} its first value.
  void for_each(const char* pattern) {
    for (const Result& result : results_)
      line(fmt::format(fmt::runtime(pattern), result.name, result.start));
  }

  void header() {
    const char* mark = cell_.is_fortran ? "!" : "//";
    const char* rule = "Values are copied to and from";
    std::string covers = "combined.copy";
    if (cell_.operation == Operation::Reduction) {
      rule = "Each reduction operator works on";
      covers = "combined.reduction.operators";
    } else if (cell_.operation == Operation::Atomic) {
      rule = "No atomic update is lost in";
      covers = "combined.atomic";
    }
    line(fmt::format("{} {} a {} construct, for {}.", mark, rule,
                     cell_.is_split ? "split" : "combined", cell_.type.spelling));
    line(fmt::format("{} Written by generate-matrix.", mark));
    line(fmt::format("{} COVERS: {}, combined.equivalent", mark, covers));
    // Before 5.0, a list item could not be both mapped and reduced on one directive.
    if (cell_.has("loop") || (cell_.operation == Operation::Atomic && cell_.has("simd")) ||
        (cell_.operation == Operation::Reduction && !cell_.is_split))
      line(fmt::format("{} OPENMP: 5.0", mark));
  }

  void directive(std::string words, const std::vector<std::string>& clauses) {
    if (const std::size_t at = words.find("for"); cell_.is_fortran && at != std::string::npos)
      words.replace(at, 3, "do");
    text_ += (cell_.is_fortran ? "  !$omp " : "#pragma omp ") + words;
    for (const std::string& clause : clauses)
      text_ += (cell_.is_fortran ? " &\n  !$omp   " : " \\\n    ") + clause;
    line("");
  }

  void directives() {
    std::vector<std::string> clauses = {"map(to : input, bits)", "map(from : output)"}, reductions;
    for (const Result& result : results_) {
      clauses.push_back(fmt::format("map(tofrom : {})", result.name));
      if (cell_.operation == Operation::Reduction)
        reductions.push_back(fmt::format(
            "reduction({} : {})", cell_.is_fortran ? result.fortran_operator : result.c_operator,
            result.name));
    }
    std::string words = "target";
    for (const Directive& each : cell_.construct) {
      if (cell_.is_split) {
        directive(std::exchange(words, each.words), clauses);
        clauses = each.takes_reduction ? reductions : std::vector<std::string>();
      } else {
        words += " " + each.words;
      }
    }
    if (!cell_.is_split)
      clauses.insert(clauses.end(), reductions.begin(), reductions.end());
    if (!cell_.is_split && cell_.has("teams"))
      clauses.emplace_back("num_teams(3)");
    directive(words, clauses);
  }

  void statements(const char* prefix) {
    for (const Result& result : results_) {
      if (cell_.operation == Operation::Atomic && !*prefix)
        line(cell_.is_fortran ? "    !$omp atomic" : "#pragma omp atomic");
      line("    " + fmt::format(fmt::runtime(cell_.is_fortran ? result.fortran_statement
                                                              : result.c_statement),
                                prefix + std::string(result.name)));
    }
  }

  void c_program() {
    const bool is_complex = cell_.type.category == Category::Complex;
    line(fmt::format(R"(#include "check.h"

enum {{ COUNT = 1000 }};
typedef {} Type;

int main(void) {{
  require_device();
  Type input[COUNT], bits[COUNT], output[COUNT];
  for (int i = 0; i < COUNT; i++) {{
    input[i] = i % 199 == 7 ? {} : 1;
    bits[i] = i % 199 == 9 ? 1 << i / 199 : 0;
  }})",
                     cell_.type.spelling, is_complex ? "__builtin_complex(1.0, 1.0)" : "2"));
    for_each("  Type {0} = {1}, host_{0} = {1};");
    line("");
    directives();
    line("  for (int i = 0; i < COUNT; i++) {\n    output[i] = input[i] + bits[COUNT - 1 - i];");
    statements("");
    line("  }\n\n  for (int i = 0; i < COUNT; i++) {");
    line("    EXPECT_TRUE(output[i] == input[i] + bits[COUNT - 1 - i]);");
    statements("host_");
    line("  }");
    for_each(is_complex ? "  EXPECT_REAL(__real__ {0}, __real__ host_{0});\n"
                          "  EXPECT_REAL(__imag__ {0}, __imag__ host_{0});"
                        : "  EXPECT_REAL((double){0}, (double)host_{0});");
    line("  return finish();\n}");
  }

  void fortran_program() {
    const bool is_complex = cell_.type.category == Category::Complex;
    line(fmt::format(R"(include 'check.inc'

program main
  use checks
  implicit none
  integer, parameter :: n = 1000
  {} :: input(n), bits(n), output(n))",
                     cell_.type.spelling));
    for_each(("  " + cell_.type.spelling + " :: {0}, host_{0}").c_str());
    line(fmt::format(R"(  integer :: i

  call require_device()
  input = 1
  input(7::199) = {}
  bits = 0
  bits(9::199) = [1, 2, 4, 8, 16])",
                     is_complex ? "(1, 1)" : "2"));
    for_each("  {0} = {1}\n  host_{0} = {1}");
    line("");
    directives();
    line("  do i = 1, n\n    output(i) = input(i) + bits(n + 1 - i)");
    statements("");
    line("  end do");
    if (cell_.is_split && cell_.construct.size() > 1)
      line("  !$omp end " + cell_.construct.front().words);
    line(std::string(cell_.is_split ? "  !$omp end target\n" : "") + "\n  do i = 1, n");
    statements("host_");
    line("  end do\n  call expect('wrong elements', count(output /= input + bits(n:1:-1)), 0)");
    for_each("  call expect('{0}', dble({0}), dble(host_{0}))");
    if (is_complex)
      for_each("  call expect('imaginary part of {0}', aimag({0}), aimag(host_{0}))");
    line("  call finish()\nend program");
  }

  const Cell& cell_;
  std::vector<Result> results_;
  std::string text_;
};

} // namespace

std::string program_for(const Cell& cell) {
  return Writer(cell).write();
}

} // namespace offcheck::matrix
