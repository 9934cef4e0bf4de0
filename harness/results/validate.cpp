#include "results/validate.h"

#include "base/error.h"
#include "base/installation.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

namespace offcheck {

static fs::path schema_file(const Json& document, const fs::path& file) {
  const Json name = document.is_object() ? document.value("schema", Json()) : Json();
  for (std::string_view kind : {"results", "bench", "check", "mutation", "pack"})
    if (name == fmt::format("offcheck/{}/1", kind))
      return installation::share() / "schemas" / fmt::format("{}.schema.json", kind);
  throw Error(fmt::format("{}: {}", file.string(),
                          name.is_string() ? "unknown schema " + to_text(name)
                                           : "there is no \"schema\" field"),
              "This version reads offcheck/results/1, bench/1, check/1, mutation/1 and pack/1.");
}

// valijson's "<root>", "[tests]", "[0]" as "/tests/0".
static std::string pointer_to(const Words& context) {
  std::string pointer;
  for (size_t i = 1; i < context.size(); ++i)
    pointer += "/" + context[i].substr(1, context[i].size() - 2);
  return pointer.empty() ? "/" : pointer;
}

Words schema_faults(const Json& document, const fs::path& file) {
  using valijson::adapters::NlohmannJsonAdapter;
  const Json description = read_json(schema_file(document, file));
  valijson::Schema schema;
  valijson::SchemaParser().populateSchema(NlohmannJsonAdapter(description), schema);
  valijson::ValidationResults results;
  valijson::Validator().validate(schema, NlohmannJsonAdapter(document), &results);

  Words faults;
  for (const auto& error : results) {
    // Each fault is repeated by every level that encloses it.
    if (!error.description.starts_with("Failed to validate"))
      faults.push_back(pointer_to(error.context) + ": " + error.description);
  }
  if (faults.empty() && results.numErrors() > 0)
    faults.push_back(pointer_to(results.begin()->context) + ": " + results.begin()->description);
  return faults;
}

} // namespace offcheck
