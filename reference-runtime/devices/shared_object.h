// A private copy of an x86-64 shared object, loaded from memory.
#pragma once

#include "devices/device.h"

#include <absl/functional/function_ref.h>
#include <unordered_map>

namespace offcheck {

class SharedObject {
public:
  /// Called with each name that the object imports. An address other than 0 is bound to that name
  /// in place of the definition that the system's loader would find.
  using Binder = absl::FunctionRef<Address(std::string_view name)>;

  struct Symbol {
    Address address;
    std::size_t size;
    bool is_function;
  };

  /// Loads and relocates the object, but runs none of it. Throws Error if it cannot.
  SharedObject(std::vector<std::byte> bytes, Binder binder);
  ~SharedObject();
  SharedObject(const SharedObject&) = delete;
  SharedObject& operator=(const SharedObject&) = delete;

  /// Only what this object defines, and nothing from the libraries that it needs.
  std::optional<Symbol> find(std::string_view name) const;

  /// All of it, as loaded.
  std::span<const std::byte> memory() const { return bytes_in(whole_); }
  /// Its executable segments, from the start of the first to the end of the last.
  std::span<const std::byte> code() const { return bytes_in(code_); }

  using Function = void();
  /// Each in the order in which it is to be called.
  std::vector<Function*> constructors() const;
  std::vector<Function*> destructors() const;

private:
  /// Where something lies, counted from the load address.
  struct Extent {
    Address offset = 0;
    std::size_t size = 0;
  };

  void prepare(std::vector<std::byte>& bytes, Binder binder);
  void open(std::span<const std::byte> bytes);
  std::span<const std::byte> bytes_in(Extent extent) const;
  std::vector<Function*> functions_in(Extent array) const;

  std::unordered_map<std::string, Symbol> symbols_; ///< Addresses are from the load address.
  Extent whole_, code_, init_array_, fini_array_;
  int file_ = -1;
  void* handle_ = nullptr;
  Address load_address_ = 0;
};

} // namespace offcheck
