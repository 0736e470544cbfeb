#pragma once

#include "Admission.h"
#include "Pod.h"

namespace tenure::yunikorn {

/// What the scheduler is told when a pod arrives. An application's first pod settles all of it.
struct Application {
    QString id;
    QString ns;
    Identity who;
    QString askedQueue;
    QString askedBy; ///< A sentence on where `askedQueue` comes from, if not from the submitter.
    NamespaceHints hints;
};

/// Passes pods through the admission controller, and reads them as the release's scheduler does.
class Intake
{
public:
    Intake(const Settings &settings, QMap<QString, NamespaceHints> namespaces);

    /// Nothing for a pod that does not reach YuniKorn.
    std::optional<Application> receive(const Pod &pod);
    /// A pod of the cluster as it was submitted: without the labels that admission gave it.
    Pod asSubmitted(Pod pod) const;

private:
    struct Treatment {
        bool isProcessed = false;
        bool isLabelled = false;
        NamespaceHints hints;
    };

    const Treatment &treatmentOf(const QString &ns);
    QString idOf(const Pod &pod, bool isLabelled);
    void readQueue(const Pod &pod, bool isLabelled, Application &application) const;

    Release m_release;
    Admission m_admission;
    QMap<QString, NamespaceHints> m_namespaces;
    QHash<QString, Treatment> m_treatments;
    int m_inventedUids = 0;
};

} // namespace tenure::yunikorn
