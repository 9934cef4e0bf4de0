#include "mutate/faults.h"

#include "base/hash.h"
#include "base/text.h"

#include <algorithm>
#include <array>

namespace offcheck {
namespace {

struct Row {
  const char* groups;
  const char* name;
  const char* description;
  bool needs_gpu = false;
};

constexpr const char* kConstructs = "target enter exit update";
constexpr const char* kCopies = "memcpy memcpy-async rect rect-async";
constexpr const char* kTransfers = "memcpy memcpy-async rect rect-async memset memset-async";
constexpr const char* kRanges = "memcpy memcpy-async memset memset-async";
constexpr const char* kBoxes = "rect rect-async";
constexpr const char* kDeferred = "memcpy-async rect-async memset-async";

constexpr auto kRows = std::to_array<Row>({
    {"target enter update", "to-ignored", "to copies nothing"},
    {"target exit update", "from-ignored", "from copies nothing"},
    {"target exit", "tofrom-acts-as-to", "tofrom does not copy out"},
    {"target enter", "tofrom-acts-as-from", "tofrom does not copy in"},
    {"target exit", "to-copies-out", "to also copies out"},
    {"target enter", "from-copies-in", "from also copies in"},
    {"target enter", "alloc-copies-in", "alloc copies in"},
    {"target exit", "alloc-copies-out", "alloc and release copy out"},
    {"target enter", "always-to-ignored", "always does not copy in"},
    {"target exit", "always-from-ignored", "always does not copy out"},
    {"target enter", "to-acts-as-always", "to copies an item that is present"},
    {"target exit", "from-acts-as-always", "from copies an item that stays present"},
    {"target enter exit", "tofrom-acts-as-always", "tofrom copies whatever the count"},
    {kConstructs, "present-ignored", "the present modifier accepts an absent item"},
    {"exit update", "absent-is-fatal", "an absent item ends the program"},
    {"target enter", "close-ignored", "close makes no copy under unified shared memory"},
    {"target", "implicit-acts-as-explicit", "an implicit item may not be partly present"},
    {"exit", "delete-acts-as-release", "delete lowers the count by one"},
    {"exit", "release-acts-as-delete", "release removes an item whatever its count"},
    {"exit", "from-acts-as-delete", "from removes an item whatever its count"},
    {"exit", "delete-copies-out", "delete copies out"},
    {"update", "direction-reversed", "to and from change places"},
    {"map", "hold-ignored", "ompx_hold is an ordinary reference"},
    {"map", "invalid-device-accepted", "omp_invalid_device means the default device"},
    {kConstructs, "member-not-copied", "members of a structure are not copied"},
    {kConstructs, "pointee-not-copied", "an item that comes with its pointer is not copied"},
    {kConstructs, "mapper-ignored", "an item's mapper is not called"},
    {kConstructs, "last-byte-lost", "an item ends one byte early"},
    {kConstructs, "first-byte-lost", "an item begins one byte late"},
    {kConstructs, "large-item-cut", "an item ends after 1 MiB"},
    {kConstructs, "lower-bound-ignored", "a section begins at the start of its array"},
    {kConstructs, "section-too-long", "a section ends one byte late"},
    {"target enter", "attach-ignored", "pointers are not attached"},
    {"target enter", "attach-acts-as-always", "a pointer is attached although nothing is new"},
    {"enter", "device-address-not-returned", "use_device_ptr and use_device_addr do nothing"},
    {"target", "scalar-cut-to-32-bits", "a firstprivate scalar loses its high half"},
    {"target", "firstprivate-not-initialised", "a firstprivate aggregate is not copied in"},
    {"target", "firstprivate-acts-as-map-to", "a firstprivate aggregate that is present is shared"},
    {"target", "pointer-not-translated", "a pointer to mapped data keeps its host value"},
    {"update", "stride-ignored", "a strided section is taken as contiguous"},
    {"update", "strided-lower-bound-ignored", "a strided section begins at index 0"},
    {"update", "last-strided-element-lost", "a strided section ends one element early"},
    {"update", "first-row-only", "a section of several dimensions ends after one row"},
    {"target enter update", "count-left-too-high", "each count ends up one too high"},
    {"target exit update", "count-left-too-low", "each count ends up one too low"},
    {kConstructs, "default-device-ignored", "device 0 is used in place of the default device"},
    {kConstructs, "host-number-ignored", "the host's number means the default device"},
    {kConstructs, "nowait-ends-before-its-work", "a deferred task is complete before it has acted"},
    {"target enter exit update alloc free is-present mapped-ptr associate disassociate",
     "device-ignored", "the default device is used in place of the one that is named"},
    {"target", "runs-twice", "a region runs twice"},
    {"target", "one-team-too-many", "a league has one team more than num_teams", true},
    {"target", "num-teams-ignored", "the runtime chooses the number of teams", true},
    {"target", "thread-limit-ignored", "the runtime chooses the number of threads", true},
    {"target", "dynamic-memory-ignored", "a team gets no dynamic shared memory", true},
    {"mapper", "pointee-left-out", "what a mapper names through a pointer is not mapped"},
    {"mapper", "pointee-cut", "what a mapper names through a pointer is half as long"},
    {"mapper", "long-array-cut", "a mapper's items after the 65,536th are not mapped"},
    {"mapper", "to-ignored", "a mapper's items are not copied in"},
    {"mapper", "from-ignored", "a mapper's items are not copied out"},
    {"mapper", "to-copies-out", "a mapper's to items are also copied out"},
    {"mapper", "acts-as-always", "a mapper's items are copied whatever their counts"},
    {"depend", "ignored", "a deferred target task has no dependences"},
    {"depend", "in-ignored", "its in dependences are dropped"},
    {"depend", "mutexinoutset-ignored", "its mutexinoutset dependences are dropped"},
    {"depend", "out-acts-as-in", "its out and inout dependences act as in"},
    {"depend", "first-only", "only its first dependence counts"},
    {"depend", "undeferred-does-not-wait", "without nowait, dependences are not waited for"},
    {"alloc", "size-zero-allocates", "size zero gives a block"},
    {"alloc", "block-too-small", "a block has half of the size asked for"},
    {"alloc associate", "failure-hidden", "a failure is reported as success"},
    {"free", "null-is-fatal", "a null pointer ends the program"},
    {"free", "pointer-misread", "an address inside the block is freed"},
    {"is-present is-accessible", "always-false", "the answer is always no"},
    {"is-present", "always-true", "the answer is always yes"},
    {"is-present", "first-byte-only", "only the first byte of an item is present"},
    {"is-present", "one-past-the-end", "the byte after an item is present"},
    {"is-accessible", "always-true", "the answer is always yes", true},
    {"is-accessible", "size-ignored", "only the first byte is looked at", true},
    {"is-accessible", "device-ignored", "the answer is the default device's", true},
    {"mapped-ptr", "gives-host-address", "a mapped address is not translated"},
    {"mapped-ptr", "absent-not-null", "an absent address comes back unchanged"},
    {"mapped-ptr", "offset-wrong", "an address inside an item is one byte off"},
    {"associate", "host-pointer-misread", "the host address is four bytes off"},
    {"associate", "device-pointer-misread", "the device address is four bytes off"},
    {"associate", "size-halved", "half of the storage is associated"},
    {"associate", "offset-ignored", "the device offset is taken as zero"},
    {"disassociate", "does-nothing", "the association stays"},
    {"devices", "initial-device-is-zero", "omp_get_initial_device gives 0"},
    {"devices", "default-cannot-be-set", "omp_set_default_device does nothing"},
    {kTransfers, "destination-misread", "the destination is one byte off"},
    {kTransfers, "destination-device-ignored", "only the default device can be written to"},
    {kTransfers, "reports-failure", "a success is reported as failure"},
    {kCopies, "source-misread", "the source is one byte off"},
    {kCopies, "source-device-ignored", "only the default device can be read from"},
    {kCopies, "destination-offset-ignored", "the destination's offset is taken as zero"},
    {kCopies, "source-offset-ignored", "the source's offset is taken as zero"},
    {kCopies, "host-to-host-lost", "a copy within the host does nothing"},
    {kCopies, "device-to-device-lost", "a copy between devices does nothing"},
    {kRanges, "one-byte-short", "the last byte is left out"},
    {kRanges, "one-byte-long", "one byte more is written"},
    {"memset memset-async", "value-ignored", "the memory is filled with zero"},
    {kBoxes, "element-size-ignored", "elements are taken as one byte long"},
    {kBoxes, "third-dimension-ignored", "only two dimensions are read"},
    {kBoxes, "last-row-lost", "the outermost dimension is one short"},
    {kBoxes, "last-column-lost", "the innermost dimension is one short"},
    {kBoxes, "destination-shape-ignored", "the destination is given the source's dimensions"},
    {kBoxes, "source-shape-ignored", "the source is given the destination's dimensions"},
    {kBoxes, "two-dimensions-at-most", "asked for the most dimensions, it says 2"},
    {kDeferred, "dependences-ignored", "the list of depend objects is not read"},
    {kDeferred, "first-dependence-ignored", "the first depend object is passed over"},
    {kDeferred, "last-dependence-ignored", "the last depend object is passed over"},
});

} // namespace

std::vector<Fault> all_faults() {
  std::vector<Fault> faults;
  for (const Row& row : kRows)
    for (const std::string& group : split(row.groups, " "))
      faults.push_back({group + "." + row.name, row.description, row.needs_gpu});
  std::ranges::sort(faults, {}, &Fault::name);
  return faults;
}

std::vector<Fault> sample_of(std::vector<Fault> faults, size_t count, unsigned seed) {
  std::ranges::sort(faults, {}, [&](const Fault& fault) {
    return hash_words({std::to_string(seed), fault.name});
  });
  faults.resize(std::min(count, faults.size()));
  std::ranges::sort(faults, {}, &Fault::name);
  return faults;
}

} // namespace offcheck
