#pragma once

#include "Configuration.h"
#include "sandbox/common/Webhooks.h"

namespace tenure::sandbox {

// HNC's webhooks, in its own words. None is asked about HNC's own writes.

Verdict reviewAnchor(const Forest &forest, const Admission &admission);
Verdict reviewNamespace(const Forest &forest, const Admission &admission);
Verdict labelNamespace(const Forest &forest, const Admission &admission);
Task<Verdict> reviewHierarchy(kube::Client &client, const Forest &forest, const Configuration &configuration,
                              Admission admission);
Verdict reviewObject(const Forest &forest, const Configuration &configuration, const Admission &admission);
Task<Verdict> reviewConfiguration(const Forest &forest, Configuration &configuration, Admission admission);

// Refusals of the object that an admission is about, shaped as Kubernetes shapes them.

Verdict forbidden(const Admission &admission, const QString &name, const QString &cause);
Verdict conflicting(const Admission &admission, const QString &name, const QString &cause);
/// Each of `causes` is a field and what is wrong with it.
Verdict invalid(const Admission &admission, const QList<std::pair<QString, QString>> &causes);

} // namespace tenure::sandbox
