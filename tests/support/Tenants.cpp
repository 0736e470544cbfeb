#include "Tenants.h"

#include <QJsonDocument>
#include <QTest>

namespace tenure::test {
namespace {

constexpr int settlingTime = 60'000;

QJsonDocument askHsm(Sandbox &sandbox, const QString &path)
{
    return QJsonDocument::fromJson(sandbox.gateway("GET", hsmPath + path).body);
}

QStringList xnamesIn(const QJsonValue &spec)
{
    QStringList xnames;
    const QJsonArray resources = spec["tenantresources"].toArray();
    for (const QJsonValue each : resources)
        xnames += toStringList(each["xnames"]);
    xnames.sort();
    return xnames;
}

} // namespace

QString tenantPath(Sandbox &sandbox, const QString &name)
{
    const QString version = sandbox.get("/apis/tapms.hpe.com").value("preferredVersion")["groupVersion"].toString();
    return kube::Resource(version, "tenants").in("tenants").path(name);
}

QJsonObject resource(const QString &label, const QStringList &xnames, bool exclusive, const QString &type)
{
    return {{"type", type},
            {"hsmgrouplabel", label},
            {"enforceexclusivehsmgroups", exclusive},
            {"xnames", QJsonArray::fromStringList(xnames)}};
}

QJsonObject tenantObject(const QString &name, const QStringList &children, const QJsonArray &resources)
{
    return {{"apiVersion", "tapms.hpe.com/v1alpha3"},
            {"kind", "Tenant"},
            {"metadata", QJsonObject{{"name", name}}},
            {"spec", QJsonObject{{"tenantname", name},
                                 {"childnamespaces", QJsonArray::fromStringList(children)},
                                 {"tenantresources", resources}}}};
}

bool createTenant(Sandbox &sandbox, const QString &name, const QStringList &children, const QString &label,
                  const QStringList &xnames)
{
    return createAndSettle(sandbox, tenantObject(name, children, {resource(label, xnames)}));
}

bool createAndSettle(Sandbox &sandbox, const QJsonObject &tenant)
{
    return sandbox.api("POST", tenantPath(sandbox), tenant).ok() &&
           QTest::qWaitFor([&] { return isDeployed(sandbox, tenant["metadata"]["name"].toString()); }, settlingTime);
}

bool isDeployed(Sandbox &sandbox, const QString &name)
{
    const QJsonObject tenant = sandbox.get(tenantPath(sandbox, name));
    return tenant["spec"]["state"] == "Deployed" && tenant["metadata"]["finalizers"].isArray();
}

QJsonObject tenantSpec(Sandbox &sandbox, const QString &name)
{
    return sandbox.get(tenantPath(sandbox, name)).value("spec").toObject();
}

QStringList tenantXnames(Sandbox &sandbox, const QString &name)
{
    return xnamesIn(tenantSpec(sandbox, name));
}

bool hasNamespace(Sandbox &sandbox, const QString &name)
{
    return !sandbox.get("/api/v1/namespaces/" + name).isEmpty();
}

bool createSubnamespace(Sandbox &sandbox, const QString &parent, const QString &name)
{
    const kube::Resource anchors("hnc.x-k8s.io/v1alpha2", "subnamespaceanchors");
    const QJsonObject anchor{{"apiVersion", anchors.apiVersion()},
                             {"kind", "SubnamespaceAnchor"},
                             {"metadata", QJsonObject{{"name", name}}}};
    return QTest::qWaitFor([&] { return sandbox.api("POST", anchors.in(parent).path(), anchor).ok(); }, settlingTime) &&
           QTest::qWaitFor([&] { return hasNamespace(sandbox, name); }, settlingTime);
}

QStringList freeNodes(Sandbox &sandbox)
{
    QStringList xnames;
    const QJsonArray nodes =
        outputOf(sandbox.tenurectl({"get", "nodes", "--free", "-o", "json"})).value("nodes").toArray();
    for (const QJsonValue node : nodes) {
        if (node["role"] == "Compute" && node["state"] == "Ready" && node["flag"] == "OK")
            xnames.append(node["xname"].toString());
    }
    return xnames;
}

QString nidName(Sandbox &sandbox, const QString &xname)
{
    return QString::asprintf("nid%06d", askHsm(sandbox, "/State/Components/" + xname)["NID"].toInt());
}

QString nodeState(Sandbox &sandbox, const QString &xname)
{
    return askHsm(sandbox, "/State/Components/" + xname)["State"].toString();
}

QMap<QString, QString> slurmNodes(Sandbox &sandbox, const QString &cluster)
{
    QMap<QString, QString> states;
    for (const QString &line :
         sandbox.slurm(cluster, {"sinfo", "-h", "-N", "-o", "%N %T"}).out.split('\n', Qt::SkipEmptyParts))
        states.insert(line.section(' ', 0, 0), line.section(' ', 1));
    return states;
}

QStringList disagreements(Sandbox &sandbox, const QStringList &clusters)
{
    QStringList found;
    QMap<QString, QStringList> wanted;
    QSet<QString> owned;
    const QJsonArray tenants = sandbox.get(tenantPath(sandbox)).value("items").toArray();
    for (const QJsonValue tenant : tenants) {
        const QJsonArray resources = tenant["spec"]["tenantresources"].toArray();
        for (const QJsonValue each : resources)
            wanted[each["hsmgrouplabel"].toString()] += toStringList(each["xnames"]);
        for (const QString &xname : xnamesIn(tenant["spec"])) {
            if (owned.contains(xname))
                found << xname + " has two owners";
            owned.insert(xname);
        }
    }
    const QJsonArray groups = askHsm(sandbox, "/groups").array();
    for (const QJsonValue group : groups) {
        if (group["tags"][0].toString().startsWith("vcluster"))
            wanted[group["label"].toString()];
    }
    for (auto it = wanted.begin(); it != wanted.end(); ++it) {
        it->sort();
        if (const QStringList members = sandbox.groupMembers(it.key()); members != it.value())
            found << QString("group %1 has %2, not %3").arg(it.key(), members.join(' '), it->join(' '));
    }
    for (const QString &cluster : clusters) {
        QStringList names;
        for (const QString &xname : wanted.value(cluster))
            names << nidName(sandbox, xname);
        names.sort();
        const QMap<QString, QString> states = slurmNodes(sandbox, cluster);
        const QStringList listed = states.keys();
        if (listed.filter("nid") != names)
            found << QString("Slurm %1 has %2, not %3").arg(cluster, listed.join(' '), names.join(' '));
        if (std::ranges::any_of(states, [](const QString &state) { return state.contains("drain"); }))
            found << "Slurm " + cluster + " has a drained node";
    }
    return found;
}

QJsonObject outputOf(const Sandbox::Run &run)
{
    return QJsonDocument::fromJson(run.out.toUtf8()).object();
}

QStringList problemCodes(const Sandbox::Run &run)
{
    QStringList codes;
    const QJsonArray problems = outputOf(run).value("problems").toArray();
    for (const QJsonValue problem : problems)
        codes << problem["code"].toString();
    return codes;
}

} // namespace tenure::test
