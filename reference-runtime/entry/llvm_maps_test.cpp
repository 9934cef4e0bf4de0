// What each compiler's map arrays mean, seen through what they do to a device.
#include "testing/fake_device.h"
#include "testing/helpers.h"
#include "testing/map_arrays.h"

#include <gtest/gtest.h>

namespace offcheck::testing {
namespace {

using namespace abi;
constexpr std::uint64_t kToFrom = kMapTo | kMapFrom;

struct Vector {
  long length;
  int* values;
};

/// As clang compiles `declare mapper(Vector v) map(v, v.values[0:v.length])`.
void vector_mapper(void* handle, void* base, void* begin, std::int64_t size, std::uint64_t type,
                   const char* name) {
  const std::span elements(static_cast<Vector*>(begin), size / sizeof(Vector));
  const std::uint64_t motion = type & kToFrom, allocation = (type & ~kToFrom) | kMapImplicit;
  if (elements.size() > 1 && !(type & kMapDelete))
    __tgt_push_mapper_component(handle, base, begin, size, allocation, name);
  for (Vector& element : elements) {
    const std::uint64_t parent = std::uint64_t(__tgt_mapper_num_components(handle)) << 48;
    const std::uint64_t member = parent + member_of(0);
    __tgt_push_mapper_component(handle, &element, &element, sizeof element, parent, nullptr);
    __tgt_push_mapper_component(handle, &element, &element, sizeof element, member | motion,
                                nullptr);
    __tgt_push_mapper_component(handle, &element.values, element.values,
                                element.length * long{sizeof(int)},
                                member | kMapPointerAndObject | motion, nullptr);
  }
  if (elements.size() > 1 && type & kMapDelete)
    __tgt_push_mapper_component(handle, base, begin, size, allocation, name);
}

class LlvmMaps : public ::testing::Test {
protected:
  std::string entering() {
    entered = enter(data, maps.decode());
    return device.take_copies();
  }
  std::string leaving() {
    leave(data, maps.decode());
    return device.take_copies();
  }
  std::vector<Address> kernel_arguments() const {
    std::vector<Address> words;
    for (const MapItem& item : entered)
      if (item.has(kParameter))
        words.push_back(item.device);
    return words;
  }
  Address on_device(const void* pointer) { return data.find(address_of(pointer)); }
  Address device_pointer(const void* pointer) { return load<Address>(on_device(pointer)); }

  MapArraysBuilder mapped_vector(std::uint64_t type) {
    return MapArraysBuilder().add(&host.vector, &host.vector, 16, type, vector_mapper);
  }

  struct {
    Vector vector{4, values}; // At offset 0.
    long gap[2]{};
    int values[8]{}; // At offset 32.
  } host;
  RecordingDevice device{bytes_of(host)};
  DataEnvironment data{device};
  MapArraysBuilder maps;
  std::vector<MapItem> entered;
};

TEST_F(LlvmMaps, EachBitBecomesItsOwnFlag) {
  const std::pair<MapType, MapFlag> pairs[] = {{kMapTo, kTo},
                                               {kMapFrom, kFrom},
                                               {kMapAlways, kAlways},
                                               {kMapDelete, kDelete},
                                               {kMapClose, kClose},
                                               {kMapPresent, kPresent},
                                               {kMapHold, kHold},
                                               {kMapImplicit, kImplicit},
                                               {kMapTargetParameter, kParameter},
                                               {kMapReturnParameter, kResult}};
  for (auto [bit, flag] : pairs) {
    const MapItem item = MapArraysBuilder().add(&host, host.values, 8, bit).decode().at(0);
    EXPECT_EQ(item.flags, flag);
    EXPECT_EQ(item.role, Role::Storage);
    EXPECT_EQ(item.base, address_of(&host));
    EXPECT_EQ(item.begin, address_of(host.values));
    EXPECT_EQ(item.size, 8);
  }
}

TEST_F(LlvmMaps, ScalarsPrivatesAndPointersTakeNoPartInMapping) {
  maps.add(pointer_to(42), pointer_to(42), 4, kMapLiteral | kMapTargetParameter)
      .add(host.values, host.values, 32, kMapPrivate | kMapTo | kMapTargetParameter)
      .add(host.values, host.values, 0, kMapImplicit | kMapTargetParameter);
  EXPECT_EQ(entering(), "");
  ASSERT_EQ(entered.size(), 3);
  EXPECT_EQ(entered[0].role, Role::Value);
  EXPECT_EQ(entered[0].base, 42);
  EXPECT_EQ(entered[1].role, Role::Private);
  EXPECT_EQ(entered[2].role, Role::Lookup);
  EXPECT_TRUE(data.mappings().empty());
}

// map(v.values[2:4]), with v present or not.
TEST_F(LlvmMaps, Clang22AttachesOnlyAPointerThatIsPresent) {
  maps.add(host.values, &host.values[2], 16, kMapTo)
      .add(&host.vector.values, &host.values[2], 8, kMapAttach);
  EXPECT_EQ(entering(), "in 40+16");
  EXPECT_EQ(on_device(&host.vector.values), 0);
  leaving();

  enter(data, {whole(host.vector)});
  EXPECT_EQ(entering(), "in 40+16, in ?+8");
  EXPECT_EQ(device_pointer(&host.vector.values), on_device(&host.values[2]) - 8);
  EXPECT_EQ(data.mappings().at(0).references, 1);
}

// map(v, v.values[2:4])
TEST_F(LlvmMaps, Clang19MapsAMemberPointerWithItsStruct) {
  maps.add(&host.vector, &host.vector, 16, kMapTargetParameter)
      .add(&host.vector, &host.vector, 16, member_of(0) | kToFrom)
      .add(&host.vector.values, &host.values[2], 16, member_of(0) | kMapPointerAndObject | kToFrom);
  EXPECT_EQ(entering(), "in 0+16, in 40+16, in ?+8");
  EXPECT_EQ(kernel_arguments(), std::vector{on_device(&host.vector)});
  EXPECT_EQ(device_pointer(&host.vector.values), on_device(&host.values[2]) - 8);
  EXPECT_EQ(leaving(), "out 0+8, out 40+16");
  EXPECT_TRUE(data.mappings().empty());
}

// map(p, p[0:4])
TEST_F(LlvmMaps, Clang19MapsALonePointerWithItsTarget) {
  maps.add(&host.vector.values, host.values, 16, kMapPointerAndObject | kToFrom);
  EXPECT_EQ(entering(), "in 32+16, in ?+8");
  EXPECT_EQ(device_pointer(&host.vector.values), on_device(host.values));
  EXPECT_EQ(leaving(), "out 32+16");
  EXPECT_TRUE(data.mappings().empty());
}

TEST_F(LlvmMaps, FlangsEmptyMemberLeavesTheNextVariableAlone) {
  enter(data, {whole(host.gap)});
  maps.add(&host.vector, &host.vector, 16, kMapTargetParameter)
      .add(&host.vector, host.gap, 0, member_of(0) | kToFrom);
  entering();
  EXPECT_EQ(data.mappings().at(1).references, 1);
  leaving();
  EXPECT_NE(on_device(host.gap), 0);
}

TEST_F(LlvmMaps, FlangsDescriptorFollowsItsArrayWhenItIsSentAgain) {
  enter(data, {whole(host.vector), whole(host.values)});
  maps.add(&host.vector, &host.vector, 16, kMapTargetParameter)
      .add(&host.vector, &host.vector, 16, member_of(0) | kMapTo | kMapAlways)
      .add(&host.vector.values, host.values, 32, member_of(0) | kMapPointerAndObject | kToFrom);
  EXPECT_EQ(entering(), "in 0+16, in ?+8");
  EXPECT_EQ(device_pointer(&host.vector.values), on_device(host.values));
}

TEST_F(LlvmMaps, DeviceAddressesReplaceOnlyTheBasesThatAskForThem) {
  maps.add(&host.vector.values, host.values, 16, kMapPointerAndObject)
      .add(&host.values[1], &host.values[1], 0, kMapReturnParameter)
      .add(host.gap, host.gap, 0, kMapReturnParameter);
  entering();
  return_device_addresses(maps.arrays(), entered);
  EXPECT_EQ(maps.arrays().bases[0], &host.vector.values);
  EXPECT_EQ(address_of(maps.arrays().bases[1]), on_device(&host.values[1]));
  EXPECT_EQ(maps.arrays().bases[2], host.gap);
}

TEST_F(LlvmMaps, ANegativeLengthIsAnError) {
  maps.add(host.values, host.values, -8, kMapTo, nullptr, ";a[0:n];t.c;1;2;;");
  EXPECT_EQ(error_from([&] { maps.decode(); }),
            format("cannot map 'a[0:n]' (0 bytes at %#zx): its length works out as -8 bytes",
                   address_of(host.values)));
}

TEST_F(LlvmMaps, AMapperCopiesDeeplyAndLeavesOneKernelArgument) {
  maps = mapped_vector(kToFrom | kMapTargetParameter);
  EXPECT_EQ(entering(), "in 0+16, in 32+16, in ?+8");
  EXPECT_EQ(kernel_arguments(), std::vector{on_device(&host.vector)});
  EXPECT_EQ(leaving(), "out 0+8, out 32+16");
  EXPECT_TRUE(data.mappings().empty());
}

TEST_F(LlvmMaps, ComponentsInheritAlwaysAndDelete) {
  maps = mapped_vector(kMapTo);
  entering();
  maps = mapped_vector(kMapTo | kMapAlways);
  EXPECT_EQ(entering(), "in 0+8, in 32+16, in ?+8");
  maps = mapped_vector(kMapDelete);
  EXPECT_EQ(leaving(), "");
  EXPECT_TRUE(data.mappings().empty());
}

TEST_F(LlvmMaps, ComponentsInheritHoldAndClose) {
  data.use_unified_memory();
  maps = mapped_vector(kMapTo | kMapHold | kMapClose);
  EXPECT_EQ(entering(), "in 0+16, in 32+16, in ?+8");
  for (const Mapping& mapping : data.mappings()) {
    EXPECT_EQ(mapping.holds, 1);
    EXPECT_EQ(mapping.references, 0);
  }
}

TEST_F(LlvmMaps, PresentIsCheckedOnAnItemWithAMapper) {
  maps = mapped_vector(kMapTo | kMapPresent);
  EXPECT_EQ(error_from([&] { entering(); }),
            format("16 bytes at %#zx has the 'present' modifier but is not present on the device",
                   address_of(&host.vector)));
}

TEST(LlvmMapper, HandlesMoreComponentsThanTheMemberIndexCanNumber) {
  // Three components each, and one more ahead of them: an element's members get the index 0.
  const int count = 22000;
  std::vector<int> values(count);
  std::vector<Vector> vectors(count);
  for (int index = 0; index < count; ++index) {
    values[index] = index;
    vectors[index] = {1, &values[index]};
  }
  FakeDevice device;
  DataEnvironment data(device);
  MapArraysBuilder maps;
  maps.add(vectors.data(), vectors.data(), count * sizeof(Vector), kToFrom, vector_mapper);

  enter(data, maps.decode());
  const auto* copies = static_cast<Vector*>(pointer_to(data.find(address_of(vectors.data()))));
  for (const Vector& copy : std::span(copies, count))
    *copy.values += 7;
  ASSERT_EQ(values.back(), count - 1);
  leave(data, maps.decode());

  for (int index = 0; index < count; ++index)
    ASSERT_TRUE(values[index] == index + 7 && vectors[index].values == &values[index]) << index;
  EXPECT_EQ(device.live_allocations(), 0);
}

} // namespace
} // namespace offcheck::testing
