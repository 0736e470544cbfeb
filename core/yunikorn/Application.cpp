#include "Application.h"

#include "base/Tr.h"

#include <QRegularExpression>

namespace tenure::yunikorn {

namespace {

QString firstGiven(std::initializer_list<QString> texts)
{
    const auto found = std::ranges::find_if_not(texts, &QString::isEmpty);
    return found == texts.end() ? QString() : *found;
}

QString sharedIdOf(const QString &ns)
{
    return ("yunikorn-" + ns + "-autogen").left(63);
}

} // namespace

Intake::Intake(const Settings &settings, QMap<QString, NamespaceHints> namespaces)
    : m_release(settings.release), m_admission(settings), m_namespaces(std::move(namespaces))
{
}

const Intake::Treatment &Intake::treatmentOf(const QString &ns)
{
    auto known = m_treatments.find(ns);
    if (known == m_treatments.end()) {
        const NamespaceHints hints = m_namespaces.value(ns);
        known = m_treatments.insert(ns, {hints.isScheduled.value_or(m_admission.processes(ns)),
                                         hints.isLabelled.value_or(m_admission.labels(ns)), hints});
    }
    return *known;
}

QString Intake::idOf(const Pod &pod, bool isLabelled)
{
    const QString given =
        firstGiven({m_release.readsCanonicalLabels() ? pod.idLabel : QString(), pod.idAnnotation, pod.olderIdLabel});
    if (!given.isEmpty() && !given.endsWith(u"-uniqueautogen"))
        return given;
    if (!m_admission.generatesUniqueIds() && given.isEmpty())
        return sharedIdOf(pod.ns);
    // A pod has no uid yet when the admission controller sees it.
    if (isLabelled && m_release.generatedIdsCollide())
        return pod.ns.left(26) + u'-';
    return pod.ns.left(26) + u'-' + (pod.uid.isEmpty() ? "uid" + QString::number(++m_inventedUids) : pod.uid);
}

void Intake::readQueue(const Pod &pod, bool isLabelled, Application &application) const
{
    QString label = pod.olderQueueLabel.value_or(QString());
    const QString &stamp = m_admission.stampedQueue();
    const bool isStamped =
        pod.isAdmitted ? label == stamp && !pod.submitterSetQueue : isLabelled && !pod.olderQueueLabel;
    if (isStamped && !stamp.isEmpty()) {
        label = stamp;
        application.askedBy =
            Tr::tr("The admission controller labels each pod that has no queue label with queue=%1.").arg(stamp);
    }
    application.askedQueue = m_release.readsCanonicalLabels() ? firstGiven({pod.queueLabel, pod.queueAnnotation, label})
                                                              : firstGiven({label, pod.queueAnnotation});
    if (application.askedQueue.isEmpty() && !m_release.impliedQueue().isEmpty()) {
        application.askedQueue = m_release.impliedQueue();
        application.askedBy = Tr::tr("On YuniKorn %1, a pod that names no queue asks for %2.")
                                  .arg(m_release.text(), application.askedQueue);
    }
}

std::optional<Application> Intake::receive(const Pod &pod)
{
    const Treatment &treatment = treatmentOf(pod.ns);
    const bool isProcessed = treatment.isProcessed && !pod.isYuniKornsOwn && !pod.isAdmitted;
    if (!isProcessed && !pod.namesYuniKorn)
        return {};
    const bool isLabelled = isProcessed && treatment.isLabelled;
    Application application{.id = idOf(pod, isLabelled), .ns = pod.ns, .who = pod.submitter, .hints = treatment.hints};
    if (application.who.user.isEmpty())
        application.who.user = "nobody";
    readQueue(pod, isLabelled, application);
    return application;
}

Pod Intake::asSubmitted(Pod pod) const
{
    static const QRegularExpression uniqueEnd(R"(^-(uniqueautogen|[0-9a-f]{8}-[0-9a-f-]{27})$)");
    const QString stem = pod.ns.left(26);
    for (QString *id : {&pod.idLabel, &pod.olderIdLabel}) {
        if (*id == sharedIdOf(pod.ns) || (id->startsWith(stem) && uniqueEnd.match(id->mid(stem.size())).hasMatch()))
            id->clear();
    }
    if (!m_admission.stampedQueue().isEmpty() && pod.olderQueueLabel == m_admission.stampedQueue() &&
        !pod.submitterSetQueue)
        pod.olderQueueLabel.reset();
    pod.isAdmitted = pod.hasNode = false;
    return pod;
}

} // namespace tenure::yunikorn
