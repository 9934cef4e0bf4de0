// A vendor's library, opened at run time so that one build serves machines with and without it.
#pragma once

#include <initializer_list>
#include <string>

namespace offcheck {

/// It is never closed: vendors' libraries keep threads and exit handlers.
class VendorLibrary {
public:
  /// Opens the first of `names` that the loader finds. Throws Error with the loader's reason if
  /// there is none; `what` is for messages, as in "the NVIDIA driver".
  VendorLibrary(std::string what, std::initializer_list<const char*> names);

  /// Null if it has no such symbol.
  void* find(const char* symbol) const;

  /// Throws Error if it has no such function.
  template <typename Function>
  void require(Function*& function, const char* symbol) const {
    function = reinterpret_cast<Function*>(require_symbol(symbol));
  }

  /// Whether it is one of offcheck's own imitations for tests, and so not hardware.
  bool is_stand_in() const { return find("offcheck_stand_in") != nullptr; }

private:
  void* require_symbol(const char* symbol) const;

  std::string what_;
  void* handle_ = nullptr;
};

} // namespace offcheck
