#include "Checks.h"

#include "Hosts.h"
#include "Inspection.h"
#include "base/Quantity.h"
#include "base/Tr.h"
#include "base/Yaml.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tenure::landlord {
namespace {

using OtherKeys = Inspection::OtherKeys;

/// Fixes are worked out until this much text has been parsed for them.
constexpr qsizetype fixBudget = 1'000'000;
constexpr int mostFixes = 50;

void inspectHostSyntax(Inspection &inspection, const Spot &spot, const QString &written, bool mayBeWild)
{
    const auto isValid = mayBeWild ? isDomainEntry : isHostName;
    if (isValid(written))
        return;
    const QString entry = hostIn(written);
    const bool isMisplaced = written.count(u'*') > (written.trimmed().startsWith(u"*.") ? 1 : 0);
    const QString message =
        isMisplaced
            ? Tr::tr("“%1” matches nothing. A wildcard is “*.” at the very beginning.")
            : Tr::tr("“%1” is not a host name. Use lowercase letters, digits and hyphens, in labels of up to 63 "
                     "characters between dots, and at most 253 in all.");
    inspection.error(spot, "landlord.bad-domain", message.arg(written),
                     !isMisplaced && isValid(entry) ? Inspection::changeTo(spot, entry) : Repair());
}

void inspectDomains(Inspection &inspection, const Spot &domains, const QString &tenant, const HostIndex &hosts)
{
    QSet<QString> seen;
    for (const Spot &item : inspection.list(domains)) {
        const auto entry = inspection.text(item);
        if (!entry)
            continue;
        if (entry->isEmpty()) {
            inspection.error(item, "landlord.bad-domain", Tr::tr("The domain has no name."), Inspection::removal(item));
            continue;
        }
        inspectHostSyntax(inspection, item, *entry, true);
        if (seen.contains(*entry)) {
            inspection.warn(item, "landlord.duplicate-domain", Tr::tr("%1 is listed twice.").arg(*entry),
                            Inspection::removal(item));
            continue;
        }
        seen.insert(*entry);
        QStringList rivals;
        for (const HostClaim &rival : isDomainEntry(*entry) ? hosts.rivalsOf({tenant, *entry}) : QList<HostClaim>())
            rivals.append(Tr::tr("%1 of %2").arg(rival.entry, rival.tenant));
        if (!rivals.isEmpty()) {
            inspection.warn(item, "landlord.domain-overlap",
                            Tr::tr("%1 of %2 overlaps %3. Each of these tenants could take the other's traffic.")
                                .arg(*entry, tenant, rivals.join(", ")),
                            Inspection::removal(item));
        }
    }
}

void inspectExec(Inspection &inspection, const Spot &exec)
{
    const QJsonValue value = inspection.value(exec);
    if (value.isBool() || value.isNull())
        return;
    const QJsonValue meant = plainScalar(value.toString());
    inspection.error(exec, "landlord.bad-exec",
                     Tr::tr("“exec” must be true or false, without quotes. The chart takes any text for true."),
                     meant.isBool() ? Inspection::changeTo(exec, meant) : Repair());
}

void inspectRbac(Inspection &inspection, const Spot &rbac, const Settings &settings)
{
    QSet<QString> seen;
    for (const Spot &item : inspection.list(rbac)) {
        if (const QJsonValue name = inspection.value(item); name.isString()) {
            const auto wrap = [path = item.path, name](yamledit::Document &document) {
                return document.set(path, QJsonObject{{"group", name}});
            };
            inspection.error(item, "landlord.wrong-type", Tr::tr("Write “group: %1” here.").arg(name.toString()),
                             {Tr::tr("Add “group:”"), wrap});
            continue;
        }
        if (!inspection.mapping(item, {"group", "exec"}, OtherKeys::Expected))
            continue;
        inspectExec(inspection, inspection.at(item, "exec"));
        const Spot spot = inspection.at(item, "group");
        const auto group = inspection.require(spot) ? inspection.text(spot) : std::nullopt;
        if (!group)
            continue;
        if (group->trimmed().isEmpty()) {
            inspection.error(spot, "landlord.missing-key", Tr::tr("The group has no name."), Inspection::removal(item));
        } else if (seen.contains(*group)) {
            inspection.warn(spot, "landlord.duplicate-group", Tr::tr("The group %1 is listed twice.").arg(*group));
        } else if (!settings.groupPrefix.isEmpty() && group->startsWith(settings.groupPrefix)) {
            inspection.warn(
                spot, "landlord.group-prefix",
                Tr::tr("“%1” is put before each group, so this one becomes “%1%2”.").arg(settings.groupPrefix, *group),
                Inspection::changeTo(spot, group->sliced(settings.groupPrefix.size())));
        }
        seen.insert(*group);
    }
}

/// "2GB" is probably "2Gi"; "2 cores" is "2".
QString likelyQuantity(const QString &written)
{
    static const QRegularExpression loose(R"(^\s*([0-9.]+)\s*(?:([kmgtpe])(?:i?b|i)|([kgtp])|(m)|cores?|cpus?)?\s*$)",
                                          QRegularExpression::CaseInsensitiveOption);
    const auto match = loose.match(written);
    const QString binary = (match.captured(2) + match.captured(3)).toUpper();
    const QString meant = match.captured(1) + (binary.isEmpty() ? match.captured(4) : binary + u'i');
    return Quantity::parse(meant) ? meant : QString();
}

void inspectQuota(Inspection &inspection, const Spot &spot)
{
    const QJsonValue value = inspection.value(spot);
    if (value.isNull() || (!value.isDouble() && !inspection.text(spot)))
        return;
    const QString text = scalarText(value);
    const QString written = spot.entry.value->resolved().text;
    const auto amount = Quantity::parse(text);
    if (!amount) {
        const QString meant = likelyQuantity(text);
        inspection.error(spot, "landlord.bad-quantity",
                         Tr::tr("“%1” is not a Kubernetes quantity. Write a number, perhaps with m, k, M, G, T or Ki, "
                                "Mi, Gi, Ti.")
                             .arg(text),
                         meant.isEmpty() ? Repair() : Inspection::changeTo(spot, meant));
    } else if (amount->isNegative()) {
        inspection.error(spot, "landlord.bad-quantity", Tr::tr("A quota cannot be negative."));
    } else if (spot.name() == u"memory" && text.endsWith(u'm')) {
        inspection.warn(spot, "landlord.millibytes", Tr::tr("%1 counts thousandths of a byte.").arg(text),
                        Inspection::changeTo(spot, text.chopped(1) + "Mi"));
    } else if (const auto spelt = Quantity::parse(written); value.isDouble() && spelt != amount) {
        inspection.warn(spot, "landlord.retyped", Tr::tr("Helm reads %1 as the number %2.").arg(written, text),
                        spelt ? Inspection::quoting(spot) : Inspection::changeTo(spot, text));
    } else if (value.toDouble() >= 1e6) {
        inspection.warn(spot, "landlord.retyped",
                        Tr::tr("Helm may print %1 with an exponent, as in 1e+06, unless it has quotes.").arg(written),
                        Inspection::quoting(spot));
    } else if (value.isDouble() && value.toDouble() == 0) {
        inspection.warn(spot, "landlord.retyped", Tr::tr("A chart may take 0 without quotes for no quota at all."),
                        Inspection::quoting(spot));
    }
}

void inspectTenant(Inspection &inspection, const Spot &body, const Values &values, const HostIndex &hosts)
{
    const QString name = body.path.last().name;
    if (const QString why = whyBadName(name); !why.isEmpty()) {
        static const QRegularExpression foreign("[^a-z0-9]+");
        const QString meant = name.toLower().replace(foreign, " ").left(63).trimmed().replace(u' ', u'-');
        inspection.error(Inspection::keyOf(body), "landlord.bad-name", why,
                         whyBadName(meant).isEmpty() && !values.has(meant)
                             ? Inspection::changeTo(Inspection::keyOf(body), meant)
                             : Repair());
    }
    if (!inspection.mapping(body, tenantKeys() + QStringList{"nodePool", "operatorEdGroup"}, OtherKeys::Expected))
        return;
    for (const auto &[key, home] : {std::pair("exec", "rbac"),
                                    {"group", "rbac"},
                                    {"branch", "flux"},
                                    {"path", "flux"},
                                    {"cpu", "quotas"},
                                    {"memory", "quotas"},
                                    {"splunkIndex", "logging"},
                                    {"nodeAffinity", "affinity"}}) {
        if (const Spot stray = inspection.at(body, key); stray.entry) {
            inspection.warn(Inspection::keyOf(stray), "landlord.misplaced-key",
                            Tr::tr("“%1” has no effect here. It belongs under “%2”.").arg(key, home));
        }
    }
    inspectDomains(inspection, inspection.at(body, "domains"), name, hosts);
    inspectRbac(inspection, inspection.at(body, "rbac"), values.settings());
    for (const auto &[section, keys] :
         {std::pair("flux", QStringList{"branch", "path"}), {"logging", {"splunkIndex"}}}) {
        const Spot spot = inspection.at(body, section);
        for (const QString &key : inspection.mapping(spot, keys, OtherKeys::Expected) ? keys : QStringList())
            inspection.text(inspection.at(spot, key));
    }
    if (const Spot quotas = inspection.at(body, "quotas"); inspection.mapping(quotas, quotaResources())) {
        for (const QString &resource : quotaResources())
            inspectQuota(inspection, inspection.at(quotas, resource));
    }
    inspectTolerations(inspection, inspection.at(body, "tolerations"));
    inspectAffinity(inspection, inspection.at(body, "affinity"));
}

void inspectSettings(Inspection &inspection)
{
    for (const char *section : {"global", "config"}) {
        const Spot spot = inspection.at(inspection.root(), section);
        const Spot prefix = inspection.at(spot, "tenantHostPrefix");
        const bool isMapping = inspection.mapping(spot, {"tenantHostPrefix"}, OtherKeys::Expected);
        if (const auto host = isMapping ? inspection.text(prefix) : std::nullopt; host && !host->isEmpty())
            inspectHostSyntax(inspection, prefix, *host, false);
    }
    const Spot own = inspection.at(inspection.root(), "tenure");
    if (!inspection.mapping(own, {"id", "groupPrefix", "repository"}))
        return;
    inspection.text(inspection.at(own, "id"));
    inspection.text(inspection.at(own, "groupPrefix"));
    const Spot repository = inspection.at(own, "repository");
    static const QRegularExpression url(R"(^(https?://|ssh://([^/@:\s]+@)?)[^/@\s]+/\S+\z)");
    if (const auto text = inspection.text(repository); text && !url.match(*text).hasMatch()) {
        inspection.error(repository, "landlord.bad-repository",
                         Tr::tr("Flux takes a repository's URL, beginning https://, http:// or ssh://. Leave passwords "
                                "and tokens out of it."));
    }
}

} // namespace

Findings inspect(const Values &values, const Target &file)
{
    Inspection inspection(values, file);
    const Spot root = inspection.root();
    const Spot tenants = inspection.at(root, "tenants");
    const bool isMapping =
        inspection.mapping(root, {"tenants", "global", "config", "nodePools", "tenure"}, OtherKeys::Expected);
    if (!tenants.entry && (isMapping || !root.isSet()))
        inspection.warn(tenants, "landlord.no-tenants", Tr::tr("The file has no “tenants”, so it defines none."));
    if (const YamlNode *second = values.document().tree().documents().value(1)) {
        inspection.error({{}, {}, second}, "landlord.several-documents",
                         Tr::tr("A second YAML document begins here. Releases of Helm differ on whether they read it, "
                                "so join the two."));
    }
    inspectSettings(inspection);
    if (inspection.mapping(tenants, {})) {
        const HostIndex hosts(values.tenants());
        for (const Spot &body : inspection.members(tenants))
            inspectTenant(inspection, body, values, hosts);
    }
    Findings findings = inspection.findings();
    std::ranges::sort(findings, {}, [](const Finding &finding) {
        const Problem &problem = finding.problem;
        return std::tie(problem.place.line, problem.place.column, problem.code, problem.place.field);
    });
    return findings;
}

Result<Fix> fixOf(const Finding &finding, const Values &values)
{
    yamledit::Document document = values.document();
    if (const Status repaired = finding.repair(document); !repaired)
        return repaired.error();
    return Fix{finding.problem.fix.label, {{finding.problem.place.target, values.document().text(), document.text()}}};
}

Problems problemsWithoutFixes(const Findings &findings)
{
    Problems problems;
    QSet<QString> seen;
    for (const Finding &finding : findings) {
        const Problem &problem = finding.problem;
        const qsizetype known = seen.size();
        seen.insert(QString("%1:%2:").arg(problem.place.line).arg(problem.place.column) + problem.message);
        if (seen.size() > known)
            problems.append(problem);
    }
    return problems;
}

Problems problemsOf(const Findings &findings, const Values &values)
{
    Findings fixed = findings;
    qsizetype remaining = std::min<qsizetype>(mostFixes, fixBudget / (values.document().text().size() + 1));
    for (Finding &finding : fixed) {
        const Result<Fix> fix = finding.repair && remaining-- > 0 ? fixOf(finding, values) : Fix();
        finding.problem.fix = fix ? *fix : Fix();
    }
    return problemsWithoutFixes(fixed);
}

Problem unreadable(const Error &error, const Target &file)
{
    const int line = yamlErrorLine(error);
    // The place has the line, so the message need not begin with it.
    const QString cause = line > 0 ? error.text().section(": ", 1) : error.text();
    return {.code = "landlord.unreadable",
            .message = line > 0 ? cause.left(1).toUpper() + cause.mid(1) : cause,
            .place = {.target = file, .file = line > 0 ? QFileInfo(file.name).fileName() : QString(), .line = line}};
}

Problems check(const QString &text, const Target &file)
{
    const auto values = Values::parse(text);
    return values ? problemsOf(inspect(*values, file), *values) : Problems{unreadable(values.error(), file)};
}

} // namespace tenure::landlord
