#include "diagnostics/tools/timeline.h"

#include "diagnostics/error.h"
#include "diagnostics/source_names.h"
#include "diagnostics/tools/thread_stack.h"
#include "diagnostics/tools/timeline_file.h"
#include "diagnostics/tools/wording.h"
#include "images/library.h"

#include <pthread.h>

namespace offcheck {
namespace {

constinit TimelineFile* file = nullptr;
constinit thread_local std::optional<TimelineFile::Clock::time_point> load_start;

using OpenSpans = ThreadStack<TimelineFile::Span>;

/// Viewers treat process 0 as the kernel's own, so the host is 1 and the devices follow.
int track_of(const Device* device) {
  return device ? device->number() + 2 : 1;
}

TimelineFile::Label label(const Device* device, const char* category, std::string name) {
  TimelineFile::Label result{track_of(device), category, std::move(name), {}};
  if (device)
    result.details.add("device", device->number());
  if (const ConstructEvent* construct = current_construct())
    result.details.add("location", describe_location(construct->location));
  return result;
}

std::pair<const char*, const char*> category_and_name(const MemoryEvent& event) {
  switch (event.action) {
  case MemoryAction::Allocate:
    return {"memory", "allocate"};
  case MemoryAction::Release:
    return {"memory", "free"};
  case MemoryAction::Associate:
    return {"memory", "associate"};
  case MemoryAction::Disassociate:
    return {"memory", "disassociate"};
  case MemoryAction::Attach:
    return {"transfer", "attach"};
  case MemoryAction::Fill:
    return {"transfer", "fill"};
  case MemoryAction::Copy:
    break;
  }
  if (!event.to.device == !event.from.device)
    return {"transfer", "copy"};
  return {"transfer", event.to.device ? "copy in" : "copy out"};
}

class Timeline final : public Observer {
public:
  void device_started(Device& device) override {
    file->name_track(track_of(&device),
                     format("device %d (%s)", device.number(), device.description().kind.c_str()));
  }

  void image_loading(Device&) override { load_start = TimelineFile::Clock::now(); }
  void image_loaded(const ImageEvent& event) override {
    TimelineFile::Label load = label(&event.device, "image", "load image");
    load.details.add("bytes", event.bytes.size());
    TimelineFile::Span span = file->begin(load);
    span.start = std::exchange(load_start, std::nullopt).value_or(span.start);
    file->end(span);
  }

  void begin(const ConstructEvent& event) override {
    open(label(&event.device, "construct", construct_name(event)));
  }

  void begin(const MemoryEvent& event) override {
    const auto [category, action] = category_and_name(event);
    const std::string variable = parse_item_name(event.name).text;
    TimelineFile::Label span =
        label(event.to.device ? event.to.device : event.from.device, category,
              variable.empty() ? action : action + (" " + variable));
    span.details.add("variable", variable).add("declared", describe_declaration(event.name));
    if (event.size != 0)
      span.details.add("bytes", event.size);
    if (event.to.device && event.from.device)
      span.details.add("source device", event.from.device->number());
    open(span);
  }

  void begin(const LaunchEvent& event) override {
    TimelineFile::Label span = label(&event.device, "launch", kernel_source(event.entry.name));
    span.details.add("symbol", event.entry.name);
    if (event.kernel.gpu_traits())
      span.details.add("blocks", total(event.launch.grid.teams))
          .add("threads", total(event.launch.grid.threads));
    open(span);
  }

  void end(const ConstructEvent&) override { close(); }
  void end(const MemoryEvent&) override { close(); }
  void end(const LaunchEvent&) override { close(); }

private:
  static void open(const TimelineFile::Label& span) { OpenSpans::push(file->begin(span)); }
  static void close() {
    file->end(*OpenSpans::top());
    OpenSpans::pop();
  }
};

} // namespace

void start_timeline(const std::string& path) {
  file = new TimelineFile(path);
  file->name_track(track_of(nullptr), "host");
  pthread_atfork(nullptr, nullptr, [] { file->abandon(); });
  add_observer(*new Timeline);
  watch_constructs();
}

} // namespace offcheck
