#pragma once

#include "base/json.h"

#include <nlohmann/json.hpp>
#include <optional>

// An empty std::optional is JSON's null.
template <typename T>
struct nlohmann::adl_serializer<std::optional<T>> {
  static void to_json(json& out, const std::optional<T>& value) {
    out = value ? json(*value) : json();
  }
  static void from_json(const json& in, std::optional<T>& value) {
    value = in.is_null() ? std::nullopt : std::optional<T>(in.get<T>());
  }
};

// As NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE, but not inline, so that headers need only declare them.
#define OFFCHECK_JSON_FIELDS(Type, ...)                                                            \
  void to_json(Json& nlohmann_json_j, const Type& nlohmann_json_t) {                               \
    NLOHMANN_JSON_PASTE(NLOHMANN_JSON_TO, __VA_ARGS__)                                             \
  }                                                                                                \
  void from_json(const Json& nlohmann_json_j, Type& nlohmann_json_t) {                             \
    NLOHMANN_JSON_PASTE(NLOHMANN_JSON_FROM, __VA_ARGS__)                                           \
  }
