#include "Seed.h"

#include "sandbox/hnc/Hnc.h"
#include "sandbox/kubelet/Kubelet.h"
#include "sandbox/tapms/Memberships.h"
#include "sandbox/tapms/Tapms.h"
#include "sandbox/wlm/Files.h"
#include "sandbox/wlm/Parts.h"
#include "sandbox/yunikorn/YuniKorn.h"

namespace tenure::sandbox {
namespace {

constexpr auto systemObjects = R"(
apiVersion: v1
kind: LimitRange
metadata: {namespace: multi-tenancy, name: default-limits}
spec:
  limits: [{type: Container, default: {cpu: "2", memory: 2Gi}, defaultRequest: {cpu: 10m, memory: 64Mi}}]
---
apiVersion: v1
kind: Secret
metadata: {namespace: default, name: admin-client-auth}
stringData: {client-id: admin-client, client-secret: "${clientSecret}"}
---
apiVersion: v1
kind: ConfigMap
metadata: {namespace: user, name: sssd-conf}
data:
  sssd.conf: |
    [sssd]
    services = nss
    domains = site

    [domain/site]
    id_provider = ldap
    ldap_uri = ldaps://ldap.example.com
    ldap_search_base = dc=example,dc=com
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: k8s-block-replicated}
provisioner: rbd.csi.ceph.com
allowVolumeExpansion: true
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: ceph-cephfs-external}
provisioner: cephfs.csi.ceph.com
allowVolumeExpansion: true
)";

constexpr auto tenantQuota = R"(
apiVersion: v1
kind: ResourceQuota
metadata: {namespace: "${ns}", name: tenant-quota}
spec: {hard: {pods: "20", configmaps: "50", secrets: "50", persistentvolumeclaims: "10", requests.storage: 500Gi}}
)";

constexpr auto tenantAdminGrants = R"(
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: hnc-admin-role, labels: {rbac.authorization.k8s.io/aggregate-to-admin: "true"}}
rules: [{apiGroups: [hnc.x-k8s.io], resources: ["*"], verbs: ["*"]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: slurmcluster-viewer, labels: {rbac.authorization.k8s.io/aggregate-to-view: "true"}}
rules: [{apiGroups: [wlm.hpe.com], resources: [slurmclusters], verbs: [get, list, watch]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {namespace: "${tenant}", name: own-administrator}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: admin}
subjects: [{apiGroup: rbac.authorization.k8s.io, kind: User, name: tenant-admin}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {namespace: tenants, name: own-tenant, annotations: {propagate.hnc.x-k8s.io/none: "true"}}
rules: [{apiGroups: [tapms.hpe.com], resources: [tenants], resourceNames: ["${tenant}"], verbs: [get, list, watch]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {namespace: tenants, name: own-tenant, annotations: {propagate.hnc.x-k8s.io/none: "true"}}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: own-tenant}
subjects: [{apiGroup: rbac.authorization.k8s.io, kind: User, name: tenant-admin}]
)";

QList<QJsonObject> operatorDeployments(const SiteOptions &options)
{
    QJsonObject hnc =
        simpleDeployment("hnc-system", "hnc-controller-manager", {{"control-plane", "controller-manager"}}, {}, {});
    put(hnc, "spec.template.spec",
        manifest(R"(
containers:
- name: manager
  image: hnc-manager:v1.0.0
  args: [--webhook-server-port=9443, --excluded-namespace=kube-system, "--included-namespace-regex=${pattern}"]
)",
                 {{"pattern", Hnc::pattern(options.prefix)}}));
    const QStringList releases{"1.4.3", "1.5.8", "1.9.1"};
    QJsonObject tapms =
        simpleDeployment("tapms-operator", "cray-tapms-operator", {{"hpe-operator", "cray-tapms"}},
                         "cray-tapms-operator", "cray-tapms-operator:" + releases[options.tapmsRelease - 1]);
    put(tapms, "metadata.labels.app", "cray-tapms-operator");
    return {hnc, tapms};
}

void addSystem(Seed &seed, const SiteOptions &options, const QString &clientSecret)
{
    for (const char *name : {"default", "hnc-system", "multi-tenancy", "services", "user"})
        seed.systemNamespaces.append(newObject("v1", "Namespace", {}, name));
    for (const char *name : {"tenants", "tapms-operator", "slurm-operator"}) {
        seed.systemNamespaces.append(newObject("v1", "Namespace", {}, name));
        seed.system.append(newObject(hncVersion, "HierarchyConfiguration", name, "hierarchy"));
        put(seed.system.last(), "spec.parent", "multi-tenancy");
    }
    seed.system.append(newObject(hncVersion, "HNCConfiguration", {}, "config"));
    put(seed.system.last(), "spec.resources", Tapms::propagatedTypes());
    seed.system += manifests(systemObjects, {{"clientSecret", clientSecret}});
    const QList<QJsonObject> operators = operatorDeployments(options);
    seed.system += operators;
    seed.pods += int(operators.size());
}

/// A daemon and its backup, at two neighbouring addresses of the high-speed network.
QJsonObject daemonPair(const QString &host, int address)
{
    const QString network = "10.253.124.";
    return {{"host", host},
            {"ip", network + QString::number(address)},
            {"backupHost", host + "-backup"},
            {"backupIP", network + QString::number(address + 1)}};
}

void addPrimarySlurm(Seed &seed, const QString &nodes)
{
    const QJsonObject controller = daemonPair("slurmctld-service", 2);
    QJsonObject files = newObject("v1", "ConfigMap", "user", "slurm-map");
    files["data"] = *rendered(starterFiles("shasta", controller, "1025-32767"), "shasta", nodes);
    seed.system.append(files);
    const QList<QJsonObject> controllers =
        controllerDeployments({"user", {}, "app", "slurm-map", "primary"}, controller);
    seed.system += controllers;
    seed.pods += int(controllers.size());
}

void addSlurmCluster(Seed &seed, const SeededTenant &tenant, int release, Hsm &hsm)
{
    const int index = int(seed.slurmClusters.size());
    const QJsonObject controller = daemonPair(tenant.shortName + "-slurmctld", 100 + 4 * index);
    QJsonObject cluster = newObject("wlm.hpe.com/v1alpha1", "SlurmCluster", tenant.name + "-slurm", tenant.shortName);
    cluster["spec"] =
        manifest(R"(
tapmsTenantName: "${tenant}"
tapmsTenantVersion: "v1alpha${release}"
munge: {image: "cray/munge-munge:1.5.0"}
sssd: {image: "cray/cray-sssd:1.4.0"}
macvlan: {subnet: 10.253.0.0/16}
config: {image: "cray/cray-slurm-config:1.3.0", hsmGroup: "${group}"}
pxc: {enabled: true, image: {repository: cray/cray-pxc, tag: 1.3.0}}
)",
                 {{"tenant", tenant.name}, {"release", QString::number(release)}, {"group", tenant.shortName}});
    put(cluster, "spec.slurmctld", controller);
    put(cluster, "spec.slurmctld.image", "cray/cray-slurmctld:1.6.1");
    put(cluster, "spec.slurmdbd", daemonPair(tenant.shortName + "-slurmdbd", 102 + 4 * index));
    put(cluster, "spec.slurmdbd.image", "cray/cray-slurmdbd:1.6.1");

    const int firstVni = 32768 + 2048 * index;
    QJsonObject files =
        starterFiles(tenant.shortName, controller, QString::asprintf("%d-%d", firstVni, firstVni + 2047));
    if (tenant.slurm == SlurmLayout::Direct) {
        setDirectLayout(cluster);
        files = *rendered(files, tenant.shortName, nodeLines(hsm, tenant.compute));
    }
    seed.slurmFiles.append(starterConfigMap(cluster, files));
    seed.slurmClusters.append(cluster);
    seed.pods += int(
        std::ranges::count_if(partsOf(cluster), [](const QJsonObject &part) { return part["kind"] == "Deployment"; }));
}

void addTenant(Seed &seed, const SeededTenant &seeded, const SiteOptions &options, Hsm &hsm)
{
    const int release = options.tapmsRelease;
    const auto hasFault = [&](const char *name) { return options.plantsFaults && seeded.shortName == name; };
    QJsonArray resources;
    for (const auto &[type, xnames] :
         {std::pair("compute", seeded.compute), std::pair("application", seeded.application)}) {
        if (resources.isEmpty() || !xnames.isEmpty()) {
            resources.append(QJsonObject{{"type", type},
                                         {"xnames", QJsonArray::fromStringList(xnames)},
                                         {"hsmgrouplabel", seeded.shortName},
                                         {"enforceexclusivehsmgroups", true}});
        }
    }
    QJsonObject tenant = newObject(tapmsApiVersion(release), "Tenant", "tenants", seeded.name);
    tenant["spec"] = completedSpec({{"tenantname", seeded.name},
                                    {"state", "Deployed"},
                                    {"childnamespaces", QJsonArray::fromStringList(seeded.children)},
                                    {"tenantresources", resources}},
                                   release);
    tenant["status"] = settledStatus(tenant, release);
    setFinalizer(tenant, tenantFinalizer, true);
    if (hasFault("genomics")) {
        const QJsonObject applied{
            {"spec", QJsonObject{{"tenantname", seeded.name}, {"childnamespaces", QJsonArray{"slurm"}}}}};
        QJsonObject metadata = tenant["metadata"].toObject();
        metadata["annotations"] =
            QJsonObject{{"kubectl.kubernetes.io/last-applied-configuration", QString(compactJson(applied))}};
        tenant["metadata"] = metadata;
    }
    seed.tenants << tenant << settledAnchor("tenants", seeded.name);
    for (const QString &suffix : seeded.children)
        seed.children.append(settledAnchor(seeded.name, seeded.name + u'-' + suffix));
    const auto addGroup = [&](const QString &label, const QStringList &members, bool exclusive) {
        hsm.handle(groupCreation(seeded.name, {{}, label, {}, members, exclusive}, Groups::Kind::Groups));
    };
    addGroup(seeded.shortName, seeded.compute.mid(hasFault("climate") ? 1 : 0) + seeded.application, true);
    if (hasFault("astro"))
        addGroup("astro-old", seeded.compute.mid(0, 4), false);
}

} // namespace

Seed seedFor(const SiteOptions &options, const Layout &layout, Hsm &hsm, const QString &clientSecret)
{
    Seed seed;
    addSystem(seed, options, clientSecret);
    const YuniKorn yunikorn = YuniKorn::seed(Kubelet::nodeName);
    seed.systemNamespaces += yunikorn.namespaces;
    seed.system += yunikorn.objects;
    seed.pods += yunikorn.runningPods;
    addPrimarySlurm(seed, nodeLines(hsm, layout.primarySlurm));
    for (const SeededTenant &tenant : layout.tenants) {
        addTenant(seed, tenant, options, hsm);
        if (tenant.slurm != SlurmLayout::None)
            addSlurmCluster(seed, tenant, options.tapmsRelease, hsm);
    }
    if (!layout.tenants.isEmpty())
        seed.quotas = manifests(tenantQuota, {{"ns", layout.tenants.first().name}});
    if (layout.tenants.size() > 2)
        seed.grants = manifests(tenantAdminGrants, {{"tenant", layout.tenants[2].name}});
    return seed;
}

} // namespace tenure::sandbox
