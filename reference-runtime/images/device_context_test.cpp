// Loading and unloading libraries: globals, constructors, kernels and indirect-call tables.
#include "images/device_context.h"
#include "testing/fake_device.h"
#include "testing/helpers.h"

#include <gtest/gtest.h>

namespace offcheck::testing {
namespace {

constexpr Address kRegion = 0x5000;

class Libraries : public ::testing::Test {
protected:
  Libraries() {
    program.observer = [this](std::string_view event, const Image& loaded, int device) {
      note(format("%s %d", std::string(event).c_str(), device));
      image = &loaded;
    };
    for (const char* name : {"region", "first", "second"})
      program.kernels[name] = [this, name](const Launch&) { note(name); };
    program.globals["counter"] = {11};
    program.globals[abi::kDeviceEnvironmentSymbol].resize(sizeof(abi::DeviceEnvironment) / 8);
  }

  void note(const std::string& event) { events += (events.empty() ? "" : ", ") + event; }
  std::string take_events() { return std::exchange(events, {}); }

  Entry counter_entry() const { return {EntryKind::Global, address_of(&counter), 8, "counter"}; }
  void add_and_load(std::vector<Entry> entries) {
    registry.add(program.library(std::move(entries)));
    context.load_libraries(4);
  }
  void unload() { context.unload(registry.remove(address_of(&program))); }
  long live_allocations() { return static_cast<FakeDevice&>(context.device()).live_allocations(); }

  /// Of the image that was loaded last.
  abi::DeviceEnvironment environment() const {
    return load<abi::DeviceEnvironment>(image->find_global(abi::kDeviceEnvironmentSymbol)->address);
  }
  Address translate(Address table, Address address) const {
    return abi::translate_address(static_cast<const abi::AddressPair*>(pointer_to(table)),
                                  environment().indirect_count, address);
  }

  long counter = 5;
  std::string events;
  const Image* image = nullptr;
  FakeProgram program, other;
  FakeDriver driver;
  Registry registry;
  DeviceContext context{std::make_unique<FakeDevice>(2), driver, registry};
  DeviceContext unused{std::make_unique<FakeDevice>(3), driver, registry};
};

TEST_F(Libraries, AreLoadedOnceAndOnlyOnADeviceThatIsUsed) {
  registry.add(program.library({}));
  EXPECT_EQ(take_events(), "");
  EXPECT_FALSE(context.is_up_to_date());
  context.load_libraries(4);
  EXPECT_TRUE(context.is_up_to_date());

  registry.add(other.library({}));
  EXPECT_FALSE(context.is_up_to_date());
  context.load_libraries(4);
  unused.run_destructors();
  EXPECT_EQ(take_events(), "load 2, construct 2");
}

TEST_F(Libraries, RunDestructorsOnceAndInReverse) {
  add_and_load({{EntryKind::Constructor, 1, 0, "first"},
                {EntryKind::Destructor, 2, 0, "first"},
                {EntryKind::Constructor, 3, 0, "second"},
                {EntryKind::Destructor, 4, 0, "second"}});
  EXPECT_EQ(take_events(), "load 2, construct 2, first, second");
  context.run_destructors();
  unload();
  EXPECT_EQ(take_events(), "second, first, destruct 2, unload 2");
}

TEST_F(Libraries, GiveEachDeviceItsOwnGlobals) {
  add_and_load({counter_entry(), counter_entry()});
  unused.load_libraries(4);
  store<long>(context.data().find(address_of(&counter)), 12);
  EXPECT_EQ(load<long>(unused.data().find(address_of(&counter))), 11);
  EXPECT_EQ(counter, 5);
}

TEST_F(Libraries, StartAfreshWhenLoadedAgain) {
  const std::vector<Entry> entries = {counter_entry(), {EntryKind::Kernel, kRegion, 0, "region"}};
  add_and_load(entries);
  ASSERT_NE(context.find_kernel(kRegion), nullptr);
  store<long>(context.data().find(address_of(&counter)), 12);
  take_events();

  unload();
  EXPECT_EQ(context.find_kernel(kRegion), nullptr);
  EXPECT_EQ(context.data().find(address_of(&counter)), 0);

  add_and_load(entries);
  context.find_kernel(kRegion)->kernel->run({});
  EXPECT_EQ(take_events(), "destruct 2, unload 2, load 2, construct 2, region");
  EXPECT_EQ(load<long>(context.data().find(address_of(&counter))), 11);
}

TEST_F(Libraries, AreLoadedAgainAfterAReset) {
  add_and_load({});
  enter(context.data(), {whole(counter)});
  context.reset();
  EXPECT_EQ(live_allocations(), 0);
  EXPECT_FALSE(context.is_up_to_date());
  context.load_libraries(4);
  EXPECT_EQ(take_events(), "load 2, construct 2, destruct 2, unload 2, load 2, construct 2");
}

TEST_F(Libraries, KeepManyKernelsApart) {
  std::vector<Entry> entries(200, {EntryKind::Kernel, 0, 0, "region"});
  for (Address next = kRegion; Entry& entry : entries)
    entry.host = next++;
  add_and_load(entries);
  for (int pass = 0; pass < 2; ++pass)
    for (const Entry& entry : entries) {
      ASSERT_EQ(context.find_kernel(entry.host)->entry->host, entry.host);
      ASSERT_EQ(unused.find_kernel(entry.host), nullptr);
    }
}

TEST_F(Libraries, UnderUnifiedMemoryPointReferencesAtTheHost) {
  long* reference = &counter;
  Library library =
      program.library({{EntryKind::ReferencePointer, address_of(&reference), 8, "counter"}});
  library.requires_unified_memory = true;
  registry.add(library);
  context.load_libraries(4);
  EXPECT_EQ(load<long*>(image->find_global("counter")->address), &counter);
  EXPECT_EQ(enter(context.data(), {whole(counter)})[0].device, address_of(&counter));
}

TEST_F(Libraries, ThatDisagreeWithTheirImageAreRefused) {
  auto error_with = [&](const Entry& entry) {
    std::string error = error_from([&] {
      add_and_load({entry});
      context.find_kernel(kRegion);
    });
    unload();
    return error;
  };
  EXPECT_EQ(error_with({EntryKind::Global, 8, 8, "lost"}),
            "the device image has no variable 'lost'");
  EXPECT_EQ(error_with({EntryKind::Global, 8, 4, "counter"}),
            "'counter' has 4 bytes on the host but 8 on the device");
  EXPECT_EQ(error_with({EntryKind::Kernel, kRegion, 0, "lost"}),
            "the device image has no kernel 'lost'");
  EXPECT_EQ(error_with({EntryKind::IndirectFunction, 8, 8, "lost"}),
            "the device image does not say where the indirect function 'lost' is");
  program.globals[abi::kDeviceEnvironmentSymbol].push_back(0);
  EXPECT_EQ(error_with(counter_entry()),
            "the device image holds a device-rtl of another version; link it again");
}

TEST_F(Libraries, WithoutIndirectFunctionsPublishAnEmptyTable) {
  add_and_load({});
  EXPECT_EQ(environment().device_number, 2);
  EXPECT_EQ(environment().device_count, 4);
  EXPECT_EQ(environment().indirect_count, 0);
  EXPECT_EQ(live_allocations(), 0);
}

TEST_F(Libraries, PublishBothIndirectTablesAndFreeThemAtUnload) {
  // Neither side's addresses are in the order of the entries, or in that of the other side.
  const std::pair<Address, Address> pairs[] = {{0x300, 0x9200}, {0x100, 0x9300}, {0x200, 0x9100}};
  std::vector<Entry> entries;
  for (auto [host, device] : pairs) {
    program.globals[std::to_string(host)] = {device};
    entries.push_back({EntryKind::IndirectFunction, host, 8, std::to_string(host)});
  }
  entries.push_back(entries[0]); // An inline function, from a second file.
  add_and_load(entries);

  EXPECT_EQ(environment().indirect_count, 3);
  for (auto [host, device] : pairs) {
    EXPECT_EQ(translate(environment().host_to_device, host), device);
    EXPECT_EQ(translate(environment().device_to_host, device), host);
  }
  EXPECT_TRUE(context.data().mappings().empty());
  EXPECT_GT(live_allocations(), 0);
  unload();
  EXPECT_EQ(live_allocations(), 0);
}

TEST_F(Libraries, TranslateEverySlotOfAVtable) {
  program.globals["vtable"] = {0x9000};
  add_and_load({{EntryKind::IndirectTable, 0x100, 24, "vtable"}});
  EXPECT_EQ(translate(environment().host_to_device, 0x100), 0x9000);
  EXPECT_EQ(translate(environment().host_to_device, 0x110), 0x9010);
  EXPECT_EQ(translate(environment().host_to_device, 0x118), 0x118);
  EXPECT_EQ(translate(environment().device_to_host, 0x9008), 0x108);
}

TEST_F(Libraries, ForOtherDevicesArePassedOver) {
  const Elf64_Ehdr cuda = empty_elf(EM_CUDA);
  const unsigned char bitcode[] = {'B', 'C', 0xC0, 0xDE};
  const Library library{.key = 1, .images = {bytes_of(cuda), bytes_of(bitcode)}, .entries = {}};
  EXPECT_EQ(describe_images(library), "NVIDIA GPUs and LLVM bitcode");
  registry.add(library);
  EXPECT_FALSE(registry.has_image_for(driver));
  add_and_load({});
  EXPECT_TRUE(registry.has_image_for(driver));
  EXPECT_EQ(take_events(), "load 2, construct 2");
}

TEST_F(Libraries, GiveEachDeviceTheImageThatSuitsItBest) {
  /// An image's flags are its generation, and a device runs those up to its own.
  struct Generation : FakeDevice {
    explicit Generation(Elf64_Word own) : newest(own) {}
    int rank_image(const ElfFile& file) const override {
      return file.header().e_flags > newest ? 0 : static_cast<int>(file.header().e_flags);
    }
    Elf64_Word newest;
  };
  Library library = program.library({});
  std::array headers = {program.header, program.header, program.header};
  library.images.clear();
  for (std::size_t index = 0; Elf64_Word generation : {2, 6, 4}) {
    headers.at(index).e_flags = generation;
    library.images.push_back(bytes_of(headers.at(index++)));
  }
  registry.add(library);
  const auto chosen = [&](Elf64_Word generation) -> const void* {
    return registry.copy_image(registry.libraries()[0], driver, Generation(generation))
        .original.data();
  };
  EXPECT_EQ(chosen(1), nullptr);
  EXPECT_EQ(chosen(3), &headers.at(0));
  EXPECT_EQ(chosen(5), &headers.at(2));
  EXPECT_EQ(chosen(7), &headers.at(1));
}

TEST_F(Libraries, WithADamagedImageAreRefusedUnlessAnotherServes) {
  const char junk[] = "not an image";
  Library library = program.library({});
  library.images.insert(library.images.begin(), bytes_of(junk));
  registry.add(library);
  EXPECT_TRUE(registry.has_image_for(driver));

  const Registry::Handle removed = registry.remove(library.key);
  EXPECT_TRUE(registry.copy_image(removed, driver, FakeDevice()).bytes.empty());
  library.images.pop_back();
  registry.add(library);
  EXPECT_EQ(error_from([&] { registry.has_image_for(driver); }),
            "the device image is damaged: it does not start with an ELF header");
}

} // namespace
} // namespace offcheck::testing
