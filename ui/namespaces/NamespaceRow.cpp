#include "NamespaceRow.h"

#include "base/Tr.h"
#include "ui/widgets/Icons.h"

namespace tenure::ui {

QString NamespaceRow::kindText() const
{
    switch (kind) {
    case Kind::Full:
        return Tr::tr("Full");
    case Kind::Subnamespace:
        return Tr::tr("Subnamespace");
    case Kind::Tenant:
        return Tr::tr("Tenant");
    case Kind::Unmanaged:
        break;
    }
    return Tr::tr("Unmanaged");
}

QIcon NamespaceRow::kindIcon() const
{
    if (kind == Kind::Tenant)
        return tenantIcon(tenant);
    return icon(kind == Kind::Subnamespace ? "subnamespace" : "namespace", Tone::Neutral);
}

NamespaceRows namespaceRows(const site::Snapshot &snapshot)
{
    const hnc::Forest &forest = snapshot.namespaces.value;
    QHash<QString, QString> tenants;
    for (const tapms::Tenant &tenant : snapshot.tenants.value)
        tenants.insert(tenant.spec.tenantName, tenant.meta.name);

    NamespaceRows rows{{QString(), {.children = forest.roots()}}};
    QStringList queue = forest.roots();
    for (qsizetype i = 0; i < queue.size(); ++i) {
        const hnc::Forest::Node &node = *forest.find(queue.at(i));
        NamespaceRow row{node.name, node.shownParent, node.children, rows[node.shownParent].tenant};
        if (node.subnamespaceOf == u"tenants" && tenants.contains(node.name)) {
            row.kind = NamespaceRow::Kind::Tenant;
            row.tenant = tenants[node.name];
        } else if (node.isSubnamespace()) {
            row.kind = NamespaceRow::Kind::Subnamespace;
        } else if (!node.managed) {
            row.kind = NamespaceRow::Kind::Unmanaged;
        }
        if (node.terminating) {
            row.tone = Tone::Busy;
            row.status = Tr::tr("Terminating");
        } else if (!node.hierarchy.conditions.isEmpty()) {
            row.tone = Tone::Bad;
            row.status = node.hierarchy.conditions.first().reason;
            row.explanation = node.hierarchy.conditions.first().text();
        }
        rows.insert(row.name, row);
        queue += node.children;
    }
    return rows;
}

bool NamespaceFilter::accepts(const NamespaceRow &row) const
{
    if (row.kind == NamespaceRow::Kind::Unmanaged && !showsUnmanaged)
        return false;
    return std::ranges::all_of(words, [&row](const QString &word) {
        return row.name.contains(word, Qt::CaseInsensitive) || row.status.contains(word, Qt::CaseInsensitive);
    });
}

NamespaceRows NamespaceFilter::applyTo(const NamespaceRows &rows) const
{
    NamespaceRows kept{{QString(), rows.value({})}};
    kept.reserve(rows.size());
    for (const NamespaceRow &row : rows) {
        if (!accepts(row))
            continue;
        for (QString name = row.name; !kept.contains(name); name = kept[name].parent)
            kept.insert(name, rows[name]);
    }
    for (NamespaceRow &row : kept)
        row.children.removeIf([&kept](const QString &child) { return !kept.contains(child); });
    return kept;
}

} // namespace tenure::ui
