#include "gpus/visibility.h"

namespace offcheck {

std::vector<int> gpu_numbers(const Configuration& configuration) {
  std::vector<int> numbers;
  numbers.reserve(configuration.gpus.size());
  for (const Gpu& gpu : configuration.gpus)
    numbers.push_back(gpu.index);
  return numbers;
}

void show_gpus(Environment& environment, const Configuration& configuration,
               const std::vector<int>& gpus) {
  if (configuration.gpu_variable.empty() || configuration.gpus.empty())
    return;
  const Words shown = split(value_of(environment, configuration.gpu_variable), ", ");
  Words names;
  for (int gpu : gpus)
    names.push_back(static_cast<size_t>(gpu) < shown.size() ? shown[gpu] : std::to_string(gpu));
  environment[configuration.gpu_variable] = join(names, ",");
}

} // namespace offcheck
