#pragma once

#include "Runner.h"
#include "kube/Client.h"

namespace tenure::change {

/// A step that takes one Kubernetes object from `before` to `after`, with their diff.
///
/// Both hold only the fields that the caller cares about; others are left alone. A null `before` creates
/// the object, and `after` then needs its `kind`; a null `after` deletes it. The step is a conflict if
/// the object matches neither.
Step objectStep(const QString &sentence, const kube::Resource &resource, const QString &name, const QJsonValue &before,
                const QJsonValue &after);

/// The kubectl command for such a step.
QString putCommand(const kube::Resource &resource, const QString &name, const QJsonValue &before,
                   const QJsonValue &after);

/// The rights that such a step needs.
QList<kube::Right> putRights(const kube::Resource &resource, const QString &name, const QJsonValue &before,
                             const QJsonValue &after);

void registerObjectStep(Runner &runner, kube::Client &client);

} // namespace tenure::change
