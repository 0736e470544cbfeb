#include "Checks.h"

#include "base/Tr.h"
#include "base/Xname.h"
#include "kube/Resource.h"
#include "kube/Syntax.h"

#include <QRegularExpression>
#include <QUrl>

namespace tenure::tapms {
namespace {

bool matchesWhole(const QString &text, const QRegularExpression &pattern)
{
    const auto match = pattern.match(text);
    return match.hasMatch() && match.capturedLength() == text.size();
}

/// The nearest thing to `text` that a DNS label or a group label allows.
QString tidiedName(const QString &text)
{
    static const QRegularExpression others("[^a-z0-9]+");
    return text.toLower().split(others, Qt::SkipEmptyParts).join(u'-');
}

void checkNames(Report &report, const Spec &spec)
{
    const Manifest &manifest = report.manifest();
    if (!kube::isDnsLabel(spec.tenantName)) {
        Problem &problem = report.add("tenant.invalid-name", "tenantname",
                                      Tr::tr("“%1” cannot name a namespace: use at most 63 lower-case letters, "
                                             "digits and hyphens.")
                                          .arg(spec.tenantName));
        const QString better = tidiedName(spec.tenantName.isEmpty() ? report.name() : spec.tenantName);
        if (kube::isDnsLabel(better))
            problem.fix = report.fix(Tr::tr("Use %1").arg(better), manifest.with("tenantname", better));
        return;
    }
    NameSet seen;
    for (qsizetype i = 0; i < spec.children.size(); ++i) {
        const QString &child = spec.children[i];
        const QString field = QString("childnamespaces[%1]").arg(i);
        const auto removal = [&] { return report.fix(Tr::tr("Remove It"), manifest.with(field, {})); };
        if (seen.contains(child)) {
            report.add("tenant.duplicate-child", field, Tr::tr("The child “%1” is listed twice.").arg(child)).fix =
                removal();
        } else if (!kube::isDnsLabel(spec.childNamespace(child))) {
            const QString better = tidiedName(child);
            const bool mendable = kube::isDnsLabel(spec.childNamespace(better)) && !spec.children.contains(better);
            report
                .add("tenant.invalid-child", field,
                     Tr::tr("“%1” cannot name a namespace: use at most 63 lower-case letters, digits and hyphens.")
                         .arg(spec.childNamespace(child)))
                .fix = mendable ? report.fix(Tr::tr("Use %1").arg(better), manifest.with(field, better)) : removal();
        }
        seen.insert(child);
    }
}

void checkXnames(Report &report, qsizetype index, const Resource &resource, NameSet &seen)
{
    QStringList invalid;
    QStringList misspelt;
    QStringList repeated;
    QStringList clean;
    for (const QString &xname : resource.xnames) {
        const auto place = Xname::parse(xname);
        const QString normal = place ? place->text() : xname;
        if (!place)
            invalid.append(xname);
        else if (seen.contains(normal))
            repeated.append(normal);
        else
            clean.append(normal);
        if (normal != xname)
            misspelt.append(xname);
        seen.insert(normal);
    }
    const QString field = resourcePath(index, "xnames");
    const auto add = [&](const char *code, const QStringList &xnames, const QString &message, const QString &label) {
        if (!xnames.isEmpty()) {
            report.add(code, field, message.arg(listed(xnames)), xnames).fix =
                report.fix(label, report.manifest().withList(field, clean));
        }
    };
    add("tenant.invalid-xname", invalid, Tr::tr("Not the xname of a node, such as x1000c0s0b0n0: %1."),
        Tr::tr("Remove Them"));
    add("tenant.xname-spelling", misspelt, Tr::tr("TAPMS takes xnames only in lower case without leading zeros: %1."),
        Tr::tr("Normalise Them"));
    add("tenant.duplicate-xname", repeated, Tr::tr("Listed twice, which leaves the tenant New for ever: %1."),
        Tr::tr("Keep One of Each"));
}

void checkGrouping(Report &report, qsizetype index, const Resource &resource, const Spec &spec)
{
    static const QRegularExpression label("[-a-z0-9:._]+");
    static const QRegularExpression partition(R"(p\d+(\.\d+)?)");
    const Manifest &manifest = report.manifest();
    const QString labelField = resourcePath(index, "hsmgrouplabel");
    const auto useLabel = [&](const QString &better) {
        return report.fix(Tr::tr("Use Label %1").arg(better), manifest.with(labelField, better));
    };
    if (resource.groupLabel.isEmpty() && resource.partition.isEmpty()) {
        report
            .add("tenant.no-group", labelField,
                 Tr::tr("With neither a group label nor a partition, TAPMS records nothing in HSM."))
            .fix = useLabel(labelFor(spec.tenantName));
    } else if (!resource.groupLabel.isEmpty() && !matchesWhole(resource.groupLabel, label)) {
        const QString lower = resource.groupLabel.toLower();
        report
            .add("tenant.invalid-label", labelField,
                 Tr::tr("HSM does not keep the label “%1”, so the tenant would never settle: use lower-case "
                        "letters, digits and - : . _")
                     .arg(resource.groupLabel))
            .fix = useLabel(matchesWhole(lower, label) ? lower : tidiedName(lower));
    }
    if (!resource.partition.isEmpty() && !matchesWhole(resource.partition, partition)) {
        const QString field = resourcePath(index, "hsmpartitionname");
        report
            .add("tenant.invalid-partition", field,
                 Tr::tr("“%1” is not an HSM partition's name, such as p1 or p1.2.").arg(resource.partition))
            .fix = report.fix(Tr::tr("Use No Partition"), manifest.with(field, {}));
    }
    const auto differsInFlag = [&resource](const Resource &other) {
        return !other.groupLabel.isEmpty() && other.groupLabel == resource.groupLabel &&
               other.exclusive != resource.exclusive;
    };
    if (std::ranges::any_of(spec.resources.first(index), differsInFlag)) {
        const QString field = resourcePath(index, "enforceexclusivehsmgroups");
        report
            .add("tenant.mixed-exclusivity", field,
                 Tr::tr("Group %1 cannot be both exclusive and shared.").arg(resource.groupLabel))
            .fix = report.fix(Tr::tr("Match the First Resource"), manifest.with(field, !resource.exclusive));
    }
}

void checkType(Report &report, qsizetype index, const Resource &resource, const Spec &spec)
{
    const Manifest &manifest = report.manifest();
    const QString field = resourcePath(index, "type");
    if (resource.role().isEmpty()) {
        const QString better =
            resource.type.trimmed().startsWith(u'a', Qt::CaseInsensitive) ? "application" : "compute";
        report
            .add("tenant.invalid-type", field,
                 Tr::tr("The type “%1” is neither compute nor application, so TAPMS would not check the nodes' "
                        "role.")
                     .arg(resource.type))
            .fix = report.fix(Tr::tr("Use %1").arg(better), manifest.with(field, better));
    } else if (spec.resource(resource.type) != &resource) {
        report
            .add("tenant.duplicate-type", field,
                 Tr::tr("With two resources of type %1, TAPMS drops nodes from the HSM group.").arg(resource.type))
            .fix = report.fix(Tr::tr("Merge Them"),
                              manifest.with(resourcePath(index), {}).withNodes(resource.type, resource.xnames));
    }
}

void checkHook(Report &report, qsizetype index, const Hook &hook)
{
    const QString path = QString("tenanthooks[%1]").arg(index);
    const QUrl url(hook.url, QUrl::StrictMode);
    if (url.host().isEmpty() || !QStringList{"http", "https"}.contains(url.scheme()))
        report.add("tenant.invalid-hook-url", path + ".url", Tr::tr("Hook “%1” needs an http(s) URL.").arg(hook.name));

    const NameSet known{"CREATE", "UPDATE", "DELETE"};
    const QStringList unknown = without(hook.events, known);
    if (unknown.isEmpty())
        return;
    const NameSet meant = toSet(hook.events.join(u' ').toUpper().split(u' ')) & known;
    report
        .add("tenant.invalid-hook-event", path + ".eventtypes",
             Tr::tr("A hook's events are CREATE, UPDATE and DELETE, not %1.").arg(listed(unknown)))
        .fix = report.fix(Tr::tr("Correct Them"), report.manifest().withList(path + ".eventtypes", sorted(meant)));
}

} // namespace

Problem &Report::add(const QString &code, const QString &field, const QString &message, const QStringList &xnames)
{
    return m_problems.emplace_back(Problem{
        .code = code, .message = message, .place = {.target = tenantTarget(m_name), .field = field}, .xnames = xnames});
}

Fix Report::fix(const QString &label, const Manifest &repaired) const
{
    return {label, {{tenantTarget(m_name), m_manifest.value(), repaired.value()}}};
}

void checkManifest(Report &report, const Spec &spec)
{
    checkNames(report, spec);
    NameSet seen;
    for (qsizetype i = 0; i < spec.resources.size(); ++i) {
        checkType(report, i, spec.resources[i], spec);
        checkGrouping(report, i, spec.resources[i], spec);
        checkXnames(report, i, spec.resources[i], seen);
    }
    for (qsizetype i = 0; i < spec.hooks.size(); ++i)
        checkHook(report, i, spec.hooks[i]);
    if (spec.kms.enabled && (spec.kms.keyName.isEmpty() || spec.kms.keyType.isEmpty())) {
        report.add("tenant.kms-key", "tenantkms.keyname", Tr::tr("KMS needs a key name and a key type.")).fix =
            report.fix(Tr::tr("Use the Defaults"), report.manifest().withKms(true));
    }
}

QStringList namespacesMistakenForRemoved(const Spec &spec, const QStringList &known)
{
    NameSet mistaken;
    for (const QString &name : known + spec.childNamespaces()) {
        const QString suffix = name.split(u'-').value(2, name);
        if (!spec.children.contains(suffix))
            mistaken.insert(spec.childNamespace(suffix));
    }
    return sorted(mistaken);
}

} // namespace tenure::tapms
