#pragma once

#include "abi/device_environment.h"

/// Written by the runtime as it loads the image. Under another runtime it stays empty.
extern "C" offcheck::abi::DeviceEnvironment __offcheck_device_environment;
