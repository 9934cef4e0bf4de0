#include "cache/entry.h"

#include "base/hash.h"

#include <cstring>

namespace offcheck {

// An entry is its own hash, then fields that each begin with their length. It is not JSON because
// it holds programs, and is read for every test.
namespace {

class Writer {
public:
  void operator()(size_t number) {
    bytes_.append(reinterpret_cast<const char*>(&number), sizeof number);
  }
  void operator()(const std::string& text) {
    (*this)(text.size());
    bytes_ += text;
  }
  template <typename T>
  void length_of(const std::vector<T>& items) {
    (*this)(items.size());
  }

  std::string sealed() const { return hash_bytes(bytes_) + bytes_; }

private:
  std::string bytes_;
};

class Reader {
public:
  explicit Reader(std::string_view bytes) : rest_(bytes) {}

  template <typename Number>
  void operator()(Number& number) {
    number = static_cast<Number>(take_number());
  }
  void operator()(std::string& text) { text = take(take_number()); }
  template <typename T>
  void length_of(std::vector<T>& items) {
    items.resize(std::min(take_number(), rest_.size()));
  }

private:
  std::string_view take(size_t count) {
    std::string_view front = rest_.substr(0, count);
    rest_.remove_prefix(front.size());
    return front;
  }
  size_t take_number() {
    size_t number = 0;
    std::string_view bytes = take(sizeof number);
    std::memcpy(&number, bytes.data(), bytes.size());
    return number;
  }

  std::string_view rest_;
};

template <typename Entry, typename Field>
void visit_fields(Entry& entry, Field& field) {
  field.length_of(entry.dependencies);
  for (auto& dependency : entry.dependencies) {
    field(dependency.use);
    field(dependency.path);
    field(dependency.state);
    field(dependency.signature);
  }
  field(entry.only_in_folder);
  field(entry.exit_status);
  field(entry.out);
  field(entry.err);
  field.length_of(entry.outputs);
  for (auto& output : entry.outputs) {
    field(output.name);
    field(output.executable);
    field(output.contents);
  }
}

} // namespace

std::string encode(const CacheEntry& entry) {
  Writer writer;
  visit_fields(entry, writer);
  return writer.sealed();
}

std::optional<CacheEntry> decode_entry(std::string_view bytes) {
  if (bytes.size() < kHashLength ||
      hash_bytes(bytes.substr(kHashLength)) != bytes.substr(0, kHashLength))
    return std::nullopt;
  CacheEntry entry;
  Reader reader(bytes.substr(kHashLength));
  visit_fields(entry, reader);
  return entry;
}

} // namespace offcheck
