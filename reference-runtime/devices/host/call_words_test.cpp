#include "devices/host/call_words.h"

#include <gtest/gtest.h>
#include <utility>

namespace offcheck {
namespace {

std::vector<Address> received;

template <std::size_t>
using Word = Address;

template <std::size_t... Index>
void receive(Word<Index>... words) {
  const Address all[] = {words..., 0};
  received.assign(all, all + sizeof...(words));
}

template <std::size_t... Index>
Address receiver(std::index_sequence<Index...>) {
  return reinterpret_cast<Address>(&receive<Index...>);
}

template <std::size_t... Count>
std::vector<Address> receivers(std::index_sequence<Count...>) {
  return {receiver(std::make_index_sequence<Count>())...};
}

TEST(CallWords, PassesAnyNumberOfWordsInOrder) {
  std::vector<Address> words;
  for (Address function : receivers(std::make_index_sequence<101>())) {
    received = {1};
    call_words(function, words);
    ASSERT_EQ(received, words);
    words.push_back(0xF123456789ABCD00 + words.size());
  }
}

} // namespace
} // namespace offcheck
