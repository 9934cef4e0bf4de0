#include "results/records.h"

#include "base/json_fields.h"

namespace offcheck {

void to_json(Json& out, const Outcome& outcome) {
  out = name_of(outcome);
}

void from_json(const Json& in, Outcome& outcome) {
  outcome = outcome_named(in.get<std::string>()).value();
}

OFFCHECK_JSON_FIELDS(OffloadRecord, has_region, launches, fallbacks, runtimes)
OFFCHECK_JSON_FIELDS(StepRecord, kind, command, outcome, detail, exit_status, signal, seconds,
                     cached, output, errors, inputs, offload)
OFFCHECK_JSON_FIELDS(AttemptRecord, outcome, detail, seconds, log, steps)
OFFCHECK_JSON_FIELDS(TestRecord, id, suite, configuration, source, source_hash, settings_hash,
                     language, openmp, fallback, covers, xfail, attempts)

} // namespace offcheck
