#include "commands/commands.h"
#include "process/guard.h"

int main(int argc, char** argv) {
  using namespace offcheck;
  return report_errors([&] {
    // Every test takes three steps or more, so they do not wait for the whole parser to be set up.
    if (argc > 1 && std::string_view(argv[1]) == "internal-step")
      return step_command(Words(argv + 2, argv + argc));
    return dispatch(argc, argv);
  });
}
