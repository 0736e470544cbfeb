#pragma once

#include "sandbox/common/Objects.h"

namespace tenure::sandbox {

struct Write {
    Objects *objects;
    QByteArray method;
    QJsonObject object;
};

/// Adds the write, if any, that turns `current` into `wanted`. An empty `current` does not exist.
void addChange(QList<Write> &writes, Objects &objects, const QJsonObject &current, const QJsonObject &wanted);

} // namespace tenure::sandbox
