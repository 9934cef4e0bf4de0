#include "steps/settings.h"

#include "base/json_fields.h"
#include "results/records.h"

namespace offcheck {

OFFCHECK_JSON_FIELDS(Flags, always, when_linking)
OFFCHECK_JSON_FIELDS(Steps, commands, flags_without_code)
OFFCHECK_JSON_FIELDS(Compiler, command, place, path, version, hash, flags, steps)
OFFCHECK_JSON_FIELDS(Device, name, description, hardware, tags, environment)
OFFCHECK_JSON_FIELDS(Runtime, name, folder, library, hash)
OFFCHECK_JSON_FIELDS(Gpu, name, uid, architecture, hardware, index)
OFFCHECK_JSON_FIELDS(Configuration, toolchain, toolchain_file, bundled, compilers, default_openmp,
                     openmp_flags, device, runtime, tags, user_flags, user_environment,
                     architecture, also_runs_on, probe, gpu_variable, gpus)
OFFCHECK_JSON_FIELDS(Limits, timeout, build_timeout, retries, skip_status)
OFFCHECK_JSON_FIELDS(Expectation, outcomes, blame, reason, place)
OFFCHECK_JSON_FIELDS(Settings, configuration, limits, suite, root, expectations, hash, cache,
                     journal, shared, jobs_per_gpu, record_to, replay_from, ambient)

} // namespace offcheck
