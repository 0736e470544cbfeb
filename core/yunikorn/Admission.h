#pragma once

#include "Expression.h"
#include "Report.h"
#include "Settings.h"

namespace tenure::yunikorn {

constexpr auto defaultQueueKey = "admissionController.filtering.defaultQueue";

/// One of the admission controller's settings.
struct AdmissionKey {
    enum class Type { Patterns, Flag };

    /// All but the default queue, which only some releases have.
    static const QList<AdmissionKey> &all();

    QString key;
    Type type;
    QString fallback;
    QString title;
    QString help;
};

/// What the admission controller does to the pods of a namespace.
class Admission
{
public:
    explicit Admission(const Settings &settings);

    /// Whether its pods are handed to YuniKorn.
    bool processes(const QString &ns) const { return isChosen(ns, m_process, m_bypass); }
    bool labels(const QString &ns) const { return isChosen(ns, m_label, m_noLabel); }
    bool generatesUniqueIds() const { return m_uniqueIds; }
    /// The `queue` label given to pods that have none; empty if none is given.
    const QString &stampedQueue() const { return m_stampedQueue; }

private:
    static bool isChosen(const QString &ns, const QList<Expression> &wanted, const QList<Expression> &unwanted);

    QList<Expression> m_process;
    QList<Expression> m_bypass;
    QList<Expression> m_label;
    QList<Expression> m_noLabel;
    bool m_uniqueIds;
    QString m_stampedQueue;
};

/// Warns of settings that are ignored. Each problem's `field` is its key.
void checkSettings(const Settings &settings, Report &report);

} // namespace tenure::yunikorn
