#include "Machine.h"

namespace tenure::test {
namespace {

const QStringList childSuffixes{"slurm", "user", "data"};

QString xnameOf(int node)
{
    return QString::asprintf("x%dc%ds%db%dn%d", 1000 + node / 256, node / 32 % 8, node / 4 % 8, node / 2 % 2, node % 2);
}

QJsonObject metadataOf(const QString &ns, const QString &name)
{
    const QJsonObject written{{"time", "2026-01-01T00:00:00Z"}, {"fieldsV1", QString(600, u'f')}};
    return {{"name", name},
            {"namespace", ns},
            {"uid", ns + name},
            {"resourceVersion", "1"},
            {"managedFields", QJsonArray{written}}};
}

} // namespace

QString Machine::tenantName(int index)
{
    return QString::asprintf("vcluster-t%04d", index + 1);
}

QJsonArray Machine::xnamesOf(int tenant) const
{
    const int share = m_shape.oneOwner ? m_shape.nodes : m_shape.nodes * 2 / 3 / m_shape.tenants;
    QJsonArray xnames;
    for (int node = tenant * share; node < std::min((tenant + 1) * share, m_shape.nodes); ++node)
        xnames.append(xnameOf(node));
    return xnames;
}

QJsonObject Machine::tenant(int index, const QString &state) const
{
    const QString name = tenantName(index);
    const QJsonArray resources{QJsonObject{{"type", "compute"},
                                           {"hsmgrouplabel", name},
                                           {"enforceexclusivehsmgroups", true},
                                           {"xnames", xnamesOf(index)}}};
    QJsonArray children;
    for (const QString &suffix : childSuffixes)
        children.append(name + u'-' + suffix);
    QJsonObject metadata = metadataOf("tenants", name);
    metadata["finalizers"] = QJsonArray{"tapms.hpe.com/finalizer"};
    return {{"metadata", metadata},
            {"spec", QJsonObject{{"tenantname", name},
                                 {"state", state},
                                 {"childnamespaces", QJsonArray::fromStringList(childSuffixes)},
                                 {"tenantresources", resources}}},
            {"status", QJsonObject{{"childnamespaces", children}, {"tenantresources", resources}}}};
}

QList<QStringList> Machine::lineages() const
{
    QList<QStringList> all{{"tenants"}};
    for (int index = 0; index < m_shape.tenants; ++index) {
        const QString name = tenantName(index);
        all.append({name, "tenants"});
        for (const QString &suffix : childSuffixes)
            all.append({name + u'-' + suffix, name, "tenants"});
        for (int level = 2; level <= m_shape.depth; ++level)
            all.append(QStringList(name + u'-' + QString::number(level)) + all.last());
    }
    return all;
}

QJsonObject Machine::namespaceAt(const QStringList &lineage)
{
    QJsonObject labels{{"hnc.x-k8s.io/included-namespace", "true"}};
    for (qsizetype depth = 0; depth < lineage.size(); ++depth)
        labels[lineage[depth] + ".tree.hnc.x-k8s.io/depth"] = QString::number(depth);
    QJsonObject metadata = metadataOf({}, lineage.first());
    metadata["labels"] = labels;
    metadata["annotations"] = QJsonObject{{"hnc.x-k8s.io/subnamespace-of", lineage.value(1)}};
    return {{"metadata", metadata}};
}

QJsonObject Machine::hierarchyAt(const QStringList &lineage)
{
    return {{"metadata", metadataOf(lineage.first(), "hierarchy")},
            {"spec", QJsonObject{{"parent", lineage.value(1)}}}};
}

QJsonObject Machine::component(int node) const
{
    // A prime modulus keeps the scattered NIDs distinct.
    const qint64 nid = m_shape.scattersNids ? qint64(node + 1) * 7919 % 999'983 : node + 1;
    return {{"ID", xnameOf(node)}, {"NID", nid},      {"Role", "Compute"},   {"State", "Ready"},  {"Flag", "OK"},
            {"Arch", "X86"},       {"Enabled", true}, {"Class", "Mountain"}, {"NetType", "Sling"}};
}

QJsonObject Machine::group(int tenant) const
{
    return {{"label", tenantName(tenant)},
            {"exclusiveGroup", "tapms-exclusive-group-label"},
            {"tags", QJsonArray{tenantName(tenant)}},
            {"members", QJsonObject{{"ids", xnamesOf(tenant)}}}};
}

QJsonObject Machine::nodeSummary(int node)
{
    const QJsonObject info{{"ProcessorSummary", QJsonObject{{"Count", 1}, {"Model", "AMD EPYC 7763"}}},
                           {"MemorySummary", QJsonObject{{"TotalSystemMemoryGiB", 256 << (node / 256 % 2)}}}};
    return {{"ID", xnameOf(node)}, {"NodeLocationInfo", info}, {"PopulatedFRU", QString(400, u'f')}};
}

QJsonObject Machine::processor(int node)
{
    const QJsonObject info{{"TotalCores", 64}, {"TotalThreads", 128}, {"ProcessorId", QString(600, u'f')}};
    return {{"ID", xnameOf(node) + "p0"}, {"PopulatedFRU", QJsonObject{{"ProcessorFRUInfo", info}}}};
}

} // namespace tenure::test
