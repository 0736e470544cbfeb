#include "ResourcePlan.h"

#include "ClusterSteps.h"
#include "FileSteps.h"
#include "JobSteps.h"
#include "LoadSteps.h"
#include "Manifest.h"
#include "SssdStep.h"
#include "base/Tr.h"
#include "base/Yaml.h"
#include "change/ObjectStep.h"
#include "kube/Syntax.h"
#include "slurmconf/Secrets.h"

#include <QHostAddress>
#include <QRegularExpression>

namespace tenure::slurm {
namespace {

constexpr QLatin1String sssdField("spec.sssd.sssdConf");

QString textOf(const QJsonValue &manifest, const QString &path)
{
    return fieldOf(manifest, path).toString();
}

kube::Resource resourceOf(const QJsonValue &manifest)
{
    return kube::Resource(textOf(manifest, "apiVersion"), "slurmclusters").in(textOf(manifest, "metadata.namespace"));
}

/// The paths of the innermost values that differ.
QStringList changedFields(const QJsonValue &before, const QJsonValue &after, const QString &prefix = {})
{
    if (before == after)
        return {};
    if (!before.isObject() && !after.isObject())
        return {prefix};
    QStringList keys = before.toObject().keys() + after.toObject().keys();
    keys.removeDuplicates();
    QStringList paths;
    for (const QString &key : std::as_const(keys))
        paths += changedFields(before[key], after[key], prefix.isEmpty() ? key : prefix + u'.' + key);
    return paths;
}

/// The CRD is not public, so fields are told by their names.
QStringList lossesOf(const QString &name, const QJsonValue &before, const QJsonValue &after)
{
    static const QRegularExpression mungeKey(R"(munge.*key)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression database(R"(^spec\.pxc\b)");
    static const QRegularExpression volume(R"(pvc|volume|storage|persistence)",
                                           QRegularExpression::CaseInsensitiveOption);
    const QStringList changed = changedFields(before["spec"], after["spec"], "spec");
    QStringList volumes = changed.filter(volume);
    volumes.removeIf([](const QString &path) { return database.match(path).hasMatch(); });
    QStringList losses;
    if (!changed.filter(mungeKey).isEmpty())
        losses.append(
            Tr::tr(
                "Replaces the munge key of Slurm cluster %1, which locks out its booted nodes until they boot again.")
                .arg(name));
    if (!volumes.isEmpty())
        losses.append(
            Tr::tr(
                "Changes the controller's volume of Slurm cluster %1 (%2), which may lose its queue and node states.")
                .arg(name, listed(volumes)));
    if (const QStringList fields = changed.filter(database); !fields.isEmpty())
        losses.append(Tr::tr("Changes the database of Slurm cluster %1 (%2), which may lose accounting data.")
                          .arg(name, listed(fields)));
    return losses;
}

QString shownYaml(const QJsonValue &manifest, const QJsonValue &before)
{
    if (!manifest.isObject())
        return {};
    const QString sssd = textOf(manifest, sssdField);
    return toYaml(sssd.isEmpty()
                      ? manifest
                      : withField(manifest.toObject(), sssdField, redacted(sssd, textOf(before, sssdField))));
}

Step putStep(const QString &name, const QJsonValue &before, const QJsonValue &after)
{
    const bool creates = !before.isObject();
    QJsonObject from = before.toObject();
    QJsonObject to = after.toObject();
    // Passwords that stay as they are have no business in the step.
    if (!creates && fieldOf(from, sssdField) == fieldOf(to, sssdField)) {
        from = withField(from, sssdField, QJsonValue::Undefined);
        to = withField(to, sssdField, QJsonValue::Undefined);
    }
    Step step =
        change::objectStep((creates ? Tr::tr("Create SlurmCluster %1") : Tr::tr("Update SlurmCluster %1")).arg(name),
                           resourceOf(after), textOf(after, "metadata.name"), creates ? QJsonValue() : from, to);
    step.diffs = {{"SlurmCluster " + name, shownYaml(before, before), shownYaml(after, before)}};
    if (!creates)
        step.losses = lossesOf(name, before, after);
    return step;
}

} // namespace

Problems checkManifest(const Edit &edit, const Cluster *live, const Wish &wish)
{
    Problems problems;
    const auto refuse = [&](const char *code, const QString &field, const QString &message) {
        problems.append({.code = code, .message = message, .place = {.target = edit.target, .field = field}});
    };
    const auto changes = [&](const QString &field) {
        return !live || fieldOf(live->manifest, field) != fieldOf(edit.after, field);
    };
    const QString name = textOf(edit.after, "metadata.name");
    if (live && (changes("metadata.name") || changes("metadata.namespace")))
        refuse("slurm.name", "metadata.name", Tr::tr("A SlurmCluster cannot be renamed or moved. Create another."));
    else if (!live && (!kube::isDnsLabel(name) || name != edit.target.name || name == primaryName))
        refuse("slurm.name", "metadata.name",
               Tr::tr("A Slurm cluster's name has lower-case letters, digits and hyphens, and is not “primary”."));
    else if (!live && name.size() > maxNameLength)
        refuse("slurm.name-length", "metadata.name",
               Tr::tr("%1 has more than %2 characters, which makes its database's name too long.")
                   .arg(name)
                   .arg(maxNameLength));
    if (!kube::isDnsLabel(textOf(edit.after, "metadata.namespace")))
        refuse("slurm.namespace", "metadata.namespace",
               Tr::tr("metadata.namespace must name the tenant's namespace for Slurm."));
    if (textOf(edit.after, "spec.tapmsTenantName").isEmpty())
        refuse("slurm.tenant", "spec.tapmsTenantName", Tr::tr("spec.tapmsTenantName must name the cluster's tenant."));

    const QMap<QString, QString> addresses = addressesOf(edit.after.toObject());
    for (const auto &[field, address] : addresses.asKeyValueRange()) {
        if (changes(field) && QHostAddress(address).toString() != address)
            refuse("slurm.address", field, Tr::tr("%1 is not an IP address.").arg(address));
    }
    const QString group = textOf(edit.after, "spec.config.hsmGroup");
    if (changes("spec.config.hsmGroup") && !wish.groups.isEmpty() && wish.groups.value(group.toLower()).isEmpty()) {
        refuse(
            "slurm.group", "spec.config.hsmGroup",
            Tr::tr("HSM has no group “%1” with compute nodes, and slurmctld does not start without any.").arg(group));
    }
    return problems;
}

void planManifest(Phases &phases, const Edit &edit, const Cluster *live, const Wish &wish)
{
    const QString &name = edit.target.name;
    const Location location{textOf(edit.after, "metadata.name"), textOf(edit.after, "metadata.namespace")};
    const QJsonValue before = live ? QJsonValue(live->manifest) : QJsonValue();
    const bool isNew = !edit.before.isObject();
    if (before != edit.after)
        phases.after.append(putStep(name, before, edit.after));
    if (edit.before["spec"] == edit.after["spec"])
        return;
    phases.after.append(awaitDeploymentsStep(location, edit.after.toObject(), edit.before.toObject()));
    if (isNew) {
        phases.followUps += remainingSteps(edit.after.toObject());
        phases.groupsToBoot.append(textOf(edit.after.toObject(), "spec.config.hsmGroup").toLower());
    }

    const auto setup = std::ranges::find(wish.edits, setupTarget(name), &Edit::target);
    const QJsonValue options = setup == wish.edits.end() ? QJsonValue() : setup->after;
    const QString vnis = options["vnis"].toString();
    const bool copiesSssd = options["sssd"].toBool();
    if (!vnis.isEmpty())
        phases.after += {setVnisStep(location, vnis), generateStep(location, {})};
    if (copiesSssd)
        phases.after += {copySssdStep(location), restartStep(location, "slurmdbd")};
    if (copiesSssd || !vnis.isEmpty())
        phases.after.append(restartStep(location));
    phases.after.append(verifyStep(location, {}, {}, true));
}

Step deleteStep(const Cluster &cluster)
{
    const QString name = cluster.location().name;
    Step step = change::objectStep(Tr::tr("Delete Slurm cluster %1").arg(cluster.name), resourceOf(cluster.manifest),
                                   name, withField({}, "metadata.name", name), {});
    step.diffs.clear();
    step.losses.append(
        Tr::tr("Deletes Slurm cluster %1 with its configuration, its queue, its accounting data and their backups.")
            .arg(cluster.name));
    return step;
}

QStringList remainingSteps(const QJsonObject &manifest)
{
    const QString path = textOf(manifest, "metadata.namespace") + u'/' + textOf(manifest, "metadata.name");
    const QString group = textOf(manifest, "spec.config.hsmGroup");
    const QString variables =
        QString("munge_vault_path: secret/slurm/%1/munge\n"
                "slurm_conf_url: https://rgw-vip.local/wlm/%1/\n"
                "slurmd_options: \"--conf-server %2,%3\"")
            .arg(path, textOf(manifest, "spec.slurmctld.ip"), textOf(manifest, "spec.slurmctld.backupIP"));
    return {
        Tr::tr("In the repository uss-config-management, commit group_vars/%1/slurm.yml with:\n%2")
            .arg(group, variables),
        Tr::tr("Make a CFS configuration whose USS layers use that commit, and a BOS session template that uses it."),
        Tr::tr("Boot the nodes: cray bos sessions create --operation boot --limit %1 --template-name TEMPLATE")
            .arg(group)};
}

} // namespace tenure::slurm
