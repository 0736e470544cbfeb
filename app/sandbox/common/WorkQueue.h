#pragma once

#include "base/Scope.h"

#include <QHash>
#include <QStringList>

namespace tenure::sandbox {

/// Reconciles keys one at a time. A key whose turn fails comes again, after a growing pause.
class WorkQueue
{
public:
    using Reconcile = std::function<Task<Status>(QString key)>;

    /// The queue begins paused.
    WorkQueue(Scope &scope, Reconcile reconcile) : m_scope(scope), m_reconcile(std::move(reconcile)) {}

    void add(const QString &key);
    void setPaused(bool paused);
    bool isIdle() const { return !m_draining && m_keys.isEmpty() && m_failures.isEmpty(); }

private:
    Task<> drain();

    Scope &m_scope;
    Reconcile m_reconcile;
    QStringList m_keys;
    QHash<QString, int> m_failures;
    QHash<QString, bool> m_retrying;
    bool m_draining = false;
    bool m_paused = true;
};

} // namespace tenure::sandbox
