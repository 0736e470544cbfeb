#include "NewCluster.h"

#include "Manifest.h"
#include "slurmconf/Rewrite.h"

namespace tenure::slurm {

QList<Edit> NewCluster::edits(const Clusters &clusters, const QList<Edit> &drafted) const
{
    const auto model = std::ranges::find(clusters.value, false, &Cluster::primary);
    QJsonObject manifest{{"apiVersion", apiVersion}, {"kind", "SlurmCluster"}};
    if (model != clusters->end())
        manifest["spec"] = model->manifest["spec"];
    const auto set = [&manifest](const QString &path, const QJsonValue &value) {
        manifest = withField(manifest, path, value);
    };
    // Another tenant's directory and its passwords are not this one's.
    set("spec.sssd.sssdConf", QJsonValue::Undefined);
    set("metadata.name", name);
    set("metadata.namespace", ns);
    set("spec.tapmsTenantName", tenant);
    set("spec.tapmsTenantVersion", tenantVersion);
    set("spec.config.hsmGroup", hsmGroup);
    for (const QString daemon : {"slurmctld", "slurmdbd"}) {
        const QStringList hosts = Location{name, ns}.deployments(daemon);
        set("spec." + daemon + ".host", hosts.first());
        set("spec." + daemon + ".backupHost", hosts.last());
    }
    for (qsizetype i = 0; i < addressFields().size(); ++i)
        set(addressFields()[i], addresses.value(i));

    QList<Edit> edits{{clusterTarget(name), {}, manifest},
                      {setupTarget(name), {}, QJsonObject{{"vnis", vnis}, {"sssd", copiesSssd}}}};
    const auto range = VniRange::parse(vnis);
    if (const auto kept = range ? primaryWithout(footprintsOf(clusters, drafted), *range) : std::nullopt) {
        const Files before = editedFiles(clusters->value(primaryName), drafted);
        edits += fileEdits(primaryName, before, withOption(before, "SwitchParameters", "vnis", kept->text()));
    }
    return edits;
}

Target newClusterTarget(const QString &tenant)
{
    return {"slurm-for-tenant", tenant, {}};
}

} // namespace tenure::slurm
