// The ways in which Fortran code ends the program: STOP, ERROR STOP and errors at run time.
#include "fortran/runtime.h"
#include "gpu/output.h"

using namespace offcheck::device;
using offcheck::abi::RecordKind;

namespace {
const char* statement_name(bool is_error) {
  return is_error ? "ERROR STOP" : "STOP";
}
} // namespace

[[gnu::noinline]] void fortran::fail_at(Source source, const char* message) {
  if (!source.file)
    fail(message);
  print(RecordKind::StandardError, "offcheck: error: %s:%d: %s\n", source.file, source.line,
        message);
  __builtin_trap();
}

OFFCHECK_FORTRAN_FUNCTION void _FortranAStopStatement(int code, bool is_error, bool quiet) {
  if (!quiet && (is_error || code != 0))
    print(RecordKind::StandardError, "Fortran %s: code %d\n", statement_name(is_error), code);
  exit_program(code);
}

OFFCHECK_FORTRAN_FUNCTION void _FortranAStopStatementText(const char* text, size_t length,
                                                          bool is_error, bool quiet) {
  if (!quiet)
    print(RecordKind::StandardError, "Fortran %s: %.*s\n", statement_name(is_error),
          static_cast<int>(length), text);
  exit_program(is_error ? 1 : 0);
}

OFFCHECK_FORTRAN_FUNCTION void _FortranAExit(int status) {
  exit_program(status);
}

OFFCHECK_FORTRAN_FUNCTION void _FortranAAbort() {
  __builtin_trap();
}

OFFCHECK_FORTRAN_FUNCTION void _FortranAReportFatalUserError(const char* message, const char* file,
                                                             int line) {
  fortran::fail_at({file, line}, message);
}
