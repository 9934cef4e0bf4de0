// How device-rtl's symbols are seen from outside.
#pragma once

/// Called by code that the compiler generates, or by the program. It is linked into each image,
/// and must not replace the function of the same name in any other.
#define OFFCHECK_DEVICE_FUNCTION extern "C" [[gnu::visibility("hidden")]]

/// Found by the host runtime, by name.
#define OFFCHECK_DEVICE_SYMBOL [[gnu::used, gnu::visibility("protected")]]

/// A function of the C library. A GPU C library's definition, or the program's own, replaces it.
#define OFFCHECK_LIBC_FUNCTION extern "C" [[gnu::weak, gnu::visibility("hidden")]]
