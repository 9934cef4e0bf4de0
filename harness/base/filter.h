#pragma once

#include <functional>
#include <string>

namespace offcheck {

using Filter = std::function<bool(const std::string&)>;

// The meaning of --filter: an ECMAScript regular expression, searched for anywhere in a name.
Filter make_filter(const std::string& pattern);

} // namespace offcheck
