#include "toolchain/build_plan.h"

#include "base/error.h"
#include "toolchain/compiler_arguments.h"
#include "toolchain/language.h"

#include <algorithm>
#include <fmt/format.h>

namespace offcheck {

using Kind = Argument::Kind;

Words languages_needed(const BuildRequest& request) {
  const Words sources = CompilerArguments(request.arguments).sources();
  Words needed;
  for (const std::string& language : language_names())
    if (std::any_of(sources.begin(), sources.end(),
                    [&](const std::string& source) { return language_of(source) == language; }))
      needed.push_back(language);
  return needed.empty() ? Words{request.language} : needed;
}

// Later flags win, so the order is: the toolchain's, the request's, the user's.
static Words command_for(const Configuration& configuration, const std::string& language,
                         const std::string& openmp, const std::vector<Argument>& items,
                         bool links) {
  const Compiler& compiler = installed_compiler(configuration, language);
  Words command = {compiler.path};
  append(command, compiler.flags.always);
  append(command, configuration.openmp_flags.at(openmp));
  for (const Argument& item : items)
    append(command, item.words);
  if (links)
    append(command, compiler.flags.when_linking);
  const CompilerArguments user_flags(configuration.user_flags);
  for (const Argument& item : user_flags.items())
    if (links || item.kind == Kind::Option)
      append(command, item.words);
  return command;
}

std::vector<Words> plan_build(const Configuration& configuration, const BuildRequest& request) {
  const CompilerArguments arguments(request.arguments);
  const Words languages = languages_needed(request);
  const bool links = arguments.links();
  if (languages.size() > 1 && !links && !arguments.output().empty())
    throw Error("-o names one file, but several sources are compiled without linking",
                "Compile each source by itself.");

  std::vector<Argument> options = arguments.items();
  std::erase_if(options, [](const Argument& item) { return item.kind != Kind::Option; });

  // A source in another language than the driver's is compiled apart, and its object linked.
  std::vector<Words> commands;
  std::vector<Argument> last;
  for (const Argument& item : arguments.items()) {
    const std::string language = language_of(item.words[0]);
    if (item.kind != Kind::Source || language == languages.back()) {
      last.push_back(item);
      continue;
    }
    std::vector<Argument> apart = options;
    apart.push_back(item);
    if (links) {
      std::string object = request.temporaries / fmt::format("part{}.o", commands.size());
      apart.push_back({Kind::Output, {"-c", "-o", object}});
      last.push_back({Kind::LinkerInput, {object}});
    }
    commands.push_back(command_for(configuration, language, request.openmp, apart, false));
  }
  commands.push_back(command_for(configuration, languages.back(), request.openmp, last, links));
  return commands;
}

} // namespace offcheck
