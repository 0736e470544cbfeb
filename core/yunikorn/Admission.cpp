#include "Admission.h"

#include "base/Tr.h"
#include "kube/Syntax.h"

namespace tenure::yunikorn {

namespace {

Result<QList<Expression>> compileList(const QString &text)
{
    QList<Expression> all;
    for (const QString &pattern : text.split(u',')) {
        if (pattern.trimmed().isEmpty())
            continue;
        const auto expression = Expression::compile(pattern.trimmed());
        if (!expression)
            return expression.error();
        all.append(*expression);
    }
    return all;
}

QList<Expression> patternsOf(const Settings &settings, const QString &name)
{
    const auto key =
        std::ranges::find(AdmissionKey::all(), "admissionController.filtering." + name, &AdmissionKey::key);
    const auto given = compileList(settings.values.value(key->key, key->fallback));
    return given ? *given : *compileList(key->fallback);
}

void checkDefaultQueue(const Settings &settings, Report &report)
{
    report.subject = defaultQueueKey;
    const QString queue = settings.values.value(defaultQueueKey);
    if (!queue.isEmpty() && !settings.release.stampsDefaultQueue()) {
        report.warning("default-queue-ignored", 0,
                       Tr::tr("YuniKorn %1 ignores %2; only 1.3.0 to 1.5.1 read it. To have a default queue, end the "
                              "placement rules with a fixed rule.")
                           .arg(settings.release.text(), defaultQueueKey));
    } else if (!kube::isLabelValue(queue)) {
        report.warning(
            "default-queue-label", 0,
            Tr::tr("“%1” cannot be a label's value, so Kubernetes will refuse each pod that is given it.").arg(queue));
    }
}

} // namespace

const QList<AdmissionKey> &AdmissionKey::all()
{
    using enum Type;
    const QString filtering = "admissionController.filtering.";
    const QString access = "admissionController.accessControl.";
    static const QList<AdmissionKey> keys{
        {filtering + "processNamespaces", Patterns, "", Tr::tr("Scheduled namespaces"),
         Tr::tr("Their pods are handed to YuniKorn. Empty means all.")},
        {filtering + "bypassNamespaces", Patterns, "^kube-system$", Tr::tr("Bypassed namespaces"),
         Tr::tr("Their pods keep their own scheduler, even if listed above.")},
        {filtering + "labelNamespaces", Patterns, "", Tr::tr("Labelled namespaces"),
         Tr::tr("Their pods are given the labels that they lack. Empty means all.")},
        {filtering + "noLabelNamespaces", Patterns, "", Tr::tr("Unlabelled namespaces"),
         Tr::tr("Their pods are given no labels, even if listed above.")},
        {filtering + "generateUniqueAppId", Flag, "false", Tr::tr("Make each pod its own application"),
         Tr::tr("Otherwise, a namespace's pods that name no application form one together.")},
        {access + "bypassAuth", Flag, "false", Tr::tr("Let pods name their own user"),
         Tr::tr("Otherwise, the submitter is recorded, and only those trusted below may name another.")},
        {access + "trustControllers", Flag, "true", Tr::tr("Trust Kubernetes' controllers"),
         Tr::tr("Lets a Deployment's or Job's pods keep the user who created it.")},
        {access + "systemUsers", Patterns, "^system:serviceaccount:kube-system:", Tr::tr("Controllers' accounts"),
         Tr::tr("The users that count as controllers.")},
        {access + "externalUsers", Patterns, "", Tr::tr("Trusted users"), Tr::tr("They may submit pods as any user.")},
        {access + "externalGroups", Patterns, "", Tr::tr("Trusted groups"),
         Tr::tr("Their members may submit pods as any user.")},
    };
    return keys;
}

Admission::Admission(const Settings &settings)
    : m_process(patternsOf(settings, "processNamespaces")), m_bypass(patternsOf(settings, "bypassNamespaces")),
      m_label(patternsOf(settings, "labelNamespaces")), m_noLabel(patternsOf(settings, "noLabelNamespaces")),
      m_uniqueIds(
          kube::parseTruth(settings.values.value("admissionController.filtering.generateUniqueAppId")).value_or(false))
{
    if (settings.release.stampsDefaultQueue())
        m_stampedQueue = settings.values.value(defaultQueueKey, "root.default");
}

bool Admission::isChosen(const QString &ns, const QList<Expression> &wanted, const QList<Expression> &unwanted)
{
    const auto matches = [&ns](const Expression &expression) { return expression.matches(ns); };
    return (wanted.isEmpty() || std::ranges::any_of(wanted, matches)) && std::ranges::none_of(unwanted, matches);
}

void checkSettings(const Settings &settings, Report &report)
{
    for (const QString &key : settings.unreadable) {
        report.subject = key;
        report.warning("bad-gzip", 0,
                       Tr::tr("YuniKorn %1 cannot unpack the binary data for %2, and goes on as if it were empty. It "
                              "must be gzip data under “%2.gz”, with a second layer of base64 only on 1.4.")
                           .arg(settings.release.text(), key));
    }
    if (const QString key = settings.queuesKey();
        settings.values.value(key, "absent").isEmpty() && !settings.unreadable.contains(key)) {
        report.subject = key;
        report.warning(
            "empty", 0,
            Tr::tr("%1 is empty, so YuniKorn uses its built-in queues: one for each namespace, open to all.").arg(key));
    }
    for (const AdmissionKey &each : AdmissionKey::all()) {
        report.subject = each.key;
        const QString value = settings.values.value(each.key, each.fallback);
        QString fault;
        if (each.type == AdmissionKey::Type::Flag && !kube::parseTruth(value))
            fault = Tr::tr("“%1” is neither true nor false.").arg(value);
        else if (const auto patterns = compileList(value); !patterns)
            fault = patterns.error().text();
        if (!fault.isEmpty())
            report.warning("setting-ignored", 0, Tr::tr("%1 YuniKorn uses the default for %2.").arg(fault, each.key));
    }
    checkDefaultQueue(settings, report);
}

} // namespace tenure::yunikorn
