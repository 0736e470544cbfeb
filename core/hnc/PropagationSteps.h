#pragma once

#include "Inheritance.h"
#include "State.h"
#include "change/Runner.h"

namespace tenure::hnc {

/// Changes a type's entry in HNC's configuration, and waits until HNC reports the new mode. The step is
/// also done if the type has the mode `eventual`, to which a later step takes it.
change::Step setModeStep(const SyncedType &synced, const QString &from, const QString &to,
                         const QString &eventual = {});

change::Step setExceptionStep(const ObjectType &type, const Object &source, const Exception &to);

/// Reads the tree and the sources of these types afresh, and fails if one object would replace another
/// once `target` holds `value`. The step that writes this should come next.
change::Step ruleOutClashesStep(const QList<ObjectType> &types, const Target &target, const QJsonValue &value);

/// The namespaces whose copies an edit of the target can change.
QStringList reachOf(const Forest &forest, const Target &target);
/// "Secret a/x would overwrite the one of that name in b."
QString clashSentence(const QString &kind, const QString &key, const QStringList &namespaces);

void registerPropagationSteps(change::Runner &runner, kube::Client &client);

} // namespace tenure::hnc
