#include "devices/host/call_words.h"

#include "diagnostics/error.h"

#include <ffi.h>
#include <utility>

namespace offcheck {
namespace {

template <std::size_t Count>
void call_directly(Address function, const Address* words) {
  [&]<std::size_t... Index>(std::index_sequence<Index...>)
      __attribute__((no_sanitize("function"))) {
        reinterpret_cast<void (*)(decltype(Address{Index})...)>(function)(words[Index]...);
      }(std::make_index_sequence<Count>());
}

// libffi takes longer than all the rest of a launch, so common counts do without it.
constexpr auto kDirectCalls = []<std::size_t... Count>(std::index_sequence<Count...>) {
  return std::array{&call_directly<Count>...};
}(std::make_index_sequence<66>());

[[gnu::noinline]] void call_through_ffi(Address function, std::span<const Address> words) {
  std::vector<ffi_type*> types(words.size(), &ffi_type_pointer);
  std::vector<void*> values(words.size());
  for (std::size_t index = 0; index < words.size(); ++index)
    values[index] = const_cast<Address*>(&words[index]);
  ffi_cif signature;
  if (ffi_prep_cif(&signature, FFI_DEFAULT_ABI, static_cast<unsigned>(words.size()), &ffi_type_void,
                   types.data()) != FFI_OK)
    fail("cannot call a kernel with %zu arguments", words.size());
  ffi_call(&signature, reinterpret_cast<void (*)()>(function), nullptr, values.data());
}

} // namespace

void call_words(Address function, std::span<const Address> words) {
  if (words.size() < kDirectCalls.size())
    kDirectCalls[words.size()](function, words.data());
  else
    call_through_ffi(function, words);
}

} // namespace offcheck
