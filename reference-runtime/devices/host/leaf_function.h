// Proves that a piece of x86-64 code calls nothing, and so cannot tell which thread it is on.
#pragma once

#include <cstddef>
#include <span>

namespace offcheck {

/// True only if control can leave `function` by no way but a return. It may say false of a leaf.
/// `code` is the executable part of the object that holds the function.
bool is_leaf_function(std::span<const std::byte> function, std::span<const std::byte> code);

} // namespace offcheck
