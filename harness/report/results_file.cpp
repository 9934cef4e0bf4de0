#include "report/results_file.h"

#include "base/error.h"
#include "base/json_fields.h"
#include "report/device.h"
#include "results/validate.h"

namespace offcheck {

static Json describe(const Configuration& configuration, const Limits& limits) {
  Json toolchain;
  toolchain["name"] = configuration.toolchain;
  toolchain["file"] = configuration.toolchain_file;
  toolchain["compilers"] = Json::object();
  for (const auto& [language, compiler] : configuration.compilers) {
    if (compiler.version.empty())
      continue;
    Json& entry = toolchain["compilers"][language];
    entry["path"] = compiler.path;
    entry["version"] = compiler.version;
    entry["hash"] = compiler.hash;
  }
  Json out;
  out["name"] = configuration.name();
  out["toolchain"] = toolchain;
  out["device"] = describe_device(configuration);
  out["runtime"] = configuration.runtime;
  out["tags"] = configuration.tags;
  out["flags"] = configuration.user_flags;
  out["environment"] = configuration.user_environment;
  out["inherited_environment"] = inherited_settings();
  out["limits"] = limits;
  return out;
}

static Json describe(const JudgedTest& judged, const Configuration& configuration) {
  Json out = judged.test;
  out["outcome"] = judged.test.outcome();
  out["hardware"] = configuration.device.hardware;
  out["virtual"] = configuration.device.is_virtual();
  out["expectation"] = judged.expectation;
  out["verdict"] = name_of(judged.verdict);
  out["reproduce"] = judged.reproduce;
  return out;
}

void write_results(const fs::path& file, Json header, const Plan& plan, const Scoreboard& board,
                   const Blames& blames) {
  Json document = std::move(header);
  std::map<std::string, Configuration> configurations;
  for (Configuration configuration : plan.configurations) {
    if (board.met_a_stand_in(configuration))
      mark_as_stand_in(configuration);
    document["configurations"].push_back(
        describe(configuration, plan.batches.front().settings.limits));
    configurations[configuration.name()] = configuration;
  }
  for (const Suite& suite : plan.suites)
    document["suites"].push_back({{"name", suite.name}, {"root", suite.root.native()}});
  document["complete"] = board.missing() == 0;
  document["tests"] = document["missing"] = Json::array();
  for (const Scoreboard::Entry& entry : board.entries()) {
    const Configuration& configuration =
        configurations.at(entry.batch->settings.configuration.name());
    if (entry.result) {
      document["tests"].push_back(describe(*entry.result, configuration));
      if (const auto blame = blames.find(&*entry.result); blame != blames.end())
        document["tests"].back()["blame"] = blame->second;
    } else {
      document["missing"].push_back({{"id", entry.id},
                                     {"suite", entry.batch->suite.name},
                                     {"configuration", configuration.name()}});
    }
  }
  replace_file(file, to_text(document, 1) + "\n", Durability::SurvivesPowerLoss);
}

std::vector<TestRecord> read_results(const fs::path& file) {
  const Json document = read_json(file);
  if (!schema_faults(document, file).empty() || document["schema"] != std::string(kResultsSchema))
    throw Error(file.string() + " is not a valid results file",
                "'offcheck validate' says why. Leave out --resume to replace it.");
  return document["tests"].get<std::vector<TestRecord>>();
}

} // namespace offcheck
