// The C library's functions on memory and strings.
#include "common/export.h"

#include <stddef.h>
#include <stdint.h>

using Byte = unsigned char;

// A GPU's back end expands these three built-ins in place.
OFFCHECK_LIBC_FUNCTION void* memcpy(void* to, const void* from, size_t size) {
  return __builtin_memcpy(to, from, size);
}

OFFCHECK_LIBC_FUNCTION void* memmove(void* to, const void* from, size_t size) {
  return __builtin_memmove(to, from, size);
}

OFFCHECK_LIBC_FUNCTION void* memset(void* to, int value, size_t size) {
  return __builtin_memset(to, value, size);
}

OFFCHECK_LIBC_FUNCTION int memcmp(const void* left, const void* right, size_t size) {
  for (size_t at = 0; at < size; ++at)
    if (const int order = static_cast<const Byte*>(left)[at] - static_cast<const Byte*>(right)[at])
      return order;
  return 0;
}

OFFCHECK_LIBC_FUNCTION void* memchr(const void* memory, int value, size_t size) {
  for (auto* at = static_cast<const Byte*>(memory); size > 0; --size, ++at)
    if (*at == static_cast<Byte>(value))
      return const_cast<Byte*>(at);
  return nullptr;
}

OFFCHECK_LIBC_FUNCTION size_t strnlen(const char* text, size_t most) {
  size_t length = 0;
  while (length < most && text[length])
    ++length;
  return length;
}

OFFCHECK_LIBC_FUNCTION size_t strlen(const char* text) {
  return strnlen(text, SIZE_MAX);
}

OFFCHECK_LIBC_FUNCTION int strncmp(const char* left, const char* right, size_t most) {
  for (size_t at = 0; at < most; ++at)
    if (left[at] != right[at] || !left[at])
      return static_cast<Byte>(left[at]) - static_cast<Byte>(right[at]);
  return 0;
}

OFFCHECK_LIBC_FUNCTION int strcmp(const char* left, const char* right) {
  return strncmp(left, right, SIZE_MAX);
}

OFFCHECK_LIBC_FUNCTION char* strchr(const char* text, int letter) {
  return static_cast<char*>(memchr(text, letter, strlen(text) + 1));
}

OFFCHECK_LIBC_FUNCTION char* strcpy(char* to, const char* from) {
  return static_cast<char*>(memcpy(to, from, strlen(from) + 1));
}

OFFCHECK_LIBC_FUNCTION char* strncpy(char* to, const char* from, size_t size) {
  const size_t length = strnlen(from, size);
  memset(to + length, 0, size - length);
  return static_cast<char*>(memcpy(to, from, length));
}

OFFCHECK_LIBC_FUNCTION char* strcat(char* to, const char* from) {
  memcpy(to + strlen(to), from, strlen(from) + 1);
  return to;
}
