#pragma once

#include "base/Scope.h"

namespace tenure::sandbox {

/// A task that has its value already, for a handler with nothing to wait for.
template <typename T>
Task<T> atOnce(T value)
{
    co_return value;
}

} // namespace tenure::sandbox
