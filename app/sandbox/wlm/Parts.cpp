#include "Parts.h"

namespace tenure::sandbox {
namespace {

constexpr auto layoutAnnotation = "tenure-sandbox/layout";
constexpr auto standardLabel = "app.kubernetes.io/name";

QJsonObject volumeClaim(const QString &ns, const QString &name, const QJsonValue &volume)
{
    return manifest(R"(
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {namespace: "${ns}", name: "${name}"}
spec: {accessModes: [ReadWriteOnce], storageClassName: "${class}", resources: {requests: {storage: "${size}"}}}
status: {phase: Bound, accessModes: [ReadWriteOnce], capacity: {storage: "${size}"}}
)",
                    {{"ns", ns},
                     {"name", name},
                     {"class", volume["storageClassName"].toString("k8s-block-replicated")},
                     {"size", volume["storage"].toString("10Gi")}});
}

QJsonObject secret(const QString &ns, const QString &name, const QString &key, const QString &value)
{
    QJsonObject object = newObject("v1", "Secret", ns, name);
    object["stringData"] = QJsonObject{{key, value}};
    return object;
}

QJsonObject configJob(const QJsonObject &cluster)
{
    return manifest(R"(
apiVersion: batch/v1
kind: Job
metadata: {namespace: slurm-operator, name: "${cluster}-slurm-config"}
spec:
  backoffLimit: 0
  template:
    spec:
      restartPolicy: Never
      containers:
      - name: slurm-config
        image: "${image}"
        env:
        - {name: CLUSTER_NAME, value: "${cluster}"}
        - {name: CLUSTER_NAMESPACE, value: "${ns}"}
        - {name: HSM_GROUP, value: "${group}"}
)",
                    {{"cluster", nameOf(cluster)},
                     {"ns", namespaceOf(cluster)},
                     {"group", textAt(cluster, "spec.config.hsmGroup")},
                     {"image", at(cluster, "spec.config.image").toString("cray/cray-slurm-config:1.3.0")}});
}

} // namespace

QJsonObject simpleDeployment(const QString &ns, const QString &name, const QJsonObject &labels,
                             const QString &container, const QString &image)
{
    QJsonObject object = newObject("apps/v1", "Deployment", ns, name);
    for (const char *path : {"metadata.labels", "spec.selector.matchLabels", "spec.template.metadata.labels"})
        put(object, path, labels);
    put(object, "spec.strategy.type", "Recreate");
    put(object, "spec.template.spec.containers", QJsonArray{QJsonObject{{"name", container}, {"image", image}}});
    return object;
}

QList<QJsonObject> controllerDeployments(const ControllerPlace &place, const QJsonObject &controller)
{
    QList<QJsonObject> deployments;
    for (const QString &role : QStringList{"slurmctld", "slurmctld-backup"}) {
        const QString name = place.namePrefix + role;
        QJsonObject deployment =
            simpleDeployment(place.ns, name, {{place.labelKey, role}, {"app.kubernetes.io/instance", name}}, {}, {});
        put(deployment, "spec.template.spec",
            manifest(R"(
hostname: "${host}"
volumes: [{name: slurm-conf, configMap: {name: "${configMap}"}}]
containers:
- name: slurmctld
  image: "${image}"
  env: [{name: SLURM_STATE, value: "${state}"}, {name: SLURM_ROLE, value: "${role}"}]
  volumeMounts: [{name: slurm-conf, mountPath: /etc/slurm}]
)",
                     {{"host", controller[role == "slurmctld" ? "host" : "backupHost"].toString()},
                      {"configMap", place.configMap},
                      {"image", controller["image"].toString("cray/cray-slurmctld:1.6.1")},
                      {"state", place.state},
                      {"role", role == "slurmctld" ? "primary" : "backup"}}));
        deployments.append(deployment);
    }
    return deployments;
}

bool hasDirectLayout(const QJsonObject &cluster)
{
    return annotationsOf(cluster).value(layoutAnnotation) == "direct";
}

void setDirectLayout(QJsonObject &cluster)
{
    put(cluster, "metadata.annotations", QJsonObject{{layoutAnnotation, "direct"}});
}

QJsonObject starterConfigMap(const QJsonObject &cluster, const QJsonObject &files)
{
    QJsonObject object = hasDirectLayout(cluster)
                             ? newObject("v1", "ConfigMap", namespaceOf(cluster), nameOf(cluster) + "-slurm-conf")
                             : newObject("v1", "ConfigMap", "slurm-operator", nameOf(cluster) + "-config-templates");
    object["data"] = files;
    return object;
}

QList<QJsonObject> partsOf(const QJsonObject &cluster)
{
    const QString ns = namespaceOf(cluster);
    const QString prefix = nameOf(cluster) + u'-';
    const QJsonValue spec = cluster["spec"];
    const QString labelKey = hasDirectLayout(cluster) ? "app" : standardLabel;
    const QString keyLength = QString::number(at(spec, "munge.keyLength").toInt(1024));
    const auto service = [&](const QString &role, const QString &container, const QString &image) {
        return simpleDeployment(ns, prefix + role, {{labelKey, role}, {"app.kubernetes.io/instance", prefix + role}},
                                container, image);
    };

    QList<QJsonObject> daemons = controllerDeployments(
        {ns, prefix, labelKey, prefix + "slurm-conf", textAt(cluster, "metadata.uid")}, spec["slurmctld"].toObject());
    daemons.append(service("slurmdbd", "slurmdbd", at(spec, "slurmdbd.image").toString("cray/cray-slurmdbd:1.6.1")));
    for (QJsonObject &daemon : daemons)
        put(daemon, "spec.template.metadata.annotations", QJsonObject{{"wlm.hpe.com/munge-key-length", keyLength}});

    QList<QJsonObject> parts{
        secret(ns, prefix + "munge", "munge.key", keyLength),
        secret(ns, prefix + "sssd-conf", "sssd.conf", at(spec, "sssd.sssdConf").toString("[sssd]\n")),
        volumeClaim(ns, prefix + "slurmctld", at(spec, "slurmctld.pvc"))};
    if (!hasDirectLayout(cluster))
        parts.append(configJob(cluster));
    if (at(spec, "pxc.enabled").toBool(true)) {
        parts.append(volumeClaim(ns, prefix + "slurmdb", at(spec, "pxc.data")));
        parts.append(service("slurmdb", "pxc",
                             at(spec, "pxc.image.repository").toString("cray/cray-pxc") + u':' +
                                 at(spec, "pxc.image.tag").toString("1.3.0")));
    }
    return parts + daemons;
}

} // namespace tenure::sandbox
