#include "offload/witness.h"

#include "base/installation.h"
#include "offload/ledger.h"

#include <cstring>

namespace offcheck {

void summon_witness(Environment& environment, const fs::path& ledger) {
  write_file(ledger, std::string(sizeof(Ledger), '\0'));
  environment[OFFCHECK_LEDGER_VARIABLE] = ledger;
  add_preload(environment, installation::lib() / "preload/liboffcheck-witness.so");
}

Testimony read_testimony(const fs::path& ledger) {
  Ledger counts{};
  read_file(ledger).copy(reinterpret_cast<char*>(&counts), sizeof counts);
  Testimony testimony{counts.processes > 0, counts.launches, counts.fallbacks, {}};
  testimony.stand_in = counts.stand_ins > 0;
  for (const auto& slot : counts.runtimes)
    if (std::string path(slot, strnlen(slot, sizeof slot));
        !path.empty() && !contains(testimony.runtimes, path))
      testimony.runtimes.push_back(path);
  return testimony;
}

} // namespace offcheck
