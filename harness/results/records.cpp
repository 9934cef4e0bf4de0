#include "results/records.h"

#include "base/json_fields.h"

namespace offcheck {

void to_json(Json& out, const Outcome& outcome) {
  out = name_of(outcome);
}

void from_json(const Json& in, Outcome& outcome) {
  outcome = outcome_named(in.get<std::string>()).value();
}

void to_json(Json& out, const OffloadRecord& offload) {
  out = {{"has_region", offload.has_region}, {"launches", offload.launches},
         {"fallbacks", offload.fallbacks},   {"runtimes", offload.runtimes},
         {"stand_in", offload.stand_in},     {"gpus", offload.gpus}};
}

// The first results files lack the last two.
void from_json(const Json& in, OffloadRecord& offload) {
  offload = {in.at("has_region"),         in.at("launches"),
             in.at("fallbacks"),          in.at("runtimes").get<Words>(),
             in.value("stand_in", false), in.value("gpus", std::vector<int>())};
}

OFFCHECK_JSON_FIELDS(StepRecord, kind, command, outcome, detail, exit_status, signal, seconds,
                     cached, output, errors, inputs, offload)
OFFCHECK_JSON_FIELDS(AttemptRecord, outcome, detail, seconds, log, steps)
OFFCHECK_JSON_FIELDS(TestRecord, id, suite, configuration, source, source_hash, settings_hash,
                     language, openmp, fallback, covers, xfail, attempts)

} // namespace offcheck
