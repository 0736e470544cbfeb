#pragma once

#include <QJsonArray>
#include <QJsonObject>

namespace tenure::test {

/// The objects of a made-up site, about as large as a real server's.
class Machine
{
public:
    struct Shape {
        int tenants = 1000;
        int nodes = 12'000;
        bool oneOwner = false; ///< The first tenant has every node.
        int depth = 1;         ///< Of the chain of namespaces below each tenant's last child.
        bool scattersNids = false;
    };

    explicit Machine(Shape shape) : m_shape(shape) {}

    const Shape &shape() const { return m_shape; }
    static QString tenantName(int index);

    QJsonObject tenant(int index, const QString &state = "Deployed") const;
    static QJsonObject namespaceAt(const QStringList &lineage);
    static QJsonObject hierarchyAt(const QStringList &lineage);
    /// For each namespace, itself and its ancestors.
    QList<QStringList> lineages() const;

    QJsonObject component(int node) const;
    QJsonObject group(int tenant) const;
    static QJsonObject nodeSummary(int node);
    static QJsonObject processor(int node);

private:
    QJsonArray xnamesOf(int tenant) const;

    Shape m_shape;
};

} // namespace tenure::test
