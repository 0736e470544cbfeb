#pragma once

#include "base/Scope.h"

#include <QEventLoop>

namespace tenure::test {

/// Runs the event loop until the task ends. QCoro::waitFor() cannot give a value that has no default.
template <typename T>
T resultOf(Task<T> task)
{
    std::optional<T> result;
    QEventLoop loop;
    task.then([&](const T &value) {
        result = value;
        loop.quit();
    });
    if (!result)
        loop.exec();
    return *result;
}

} // namespace tenure::test
