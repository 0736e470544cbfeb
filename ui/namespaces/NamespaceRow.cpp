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
    case Kind::FailedAnchor:
        return Tr::tr("Anchor");
    case Kind::Unmanaged:
        break;
    }
    return Tr::tr("Unmanaged");
}

QIcon NamespaceRow::kindIcon() const
{
    if (kind == Kind::Tenant)
        return tenantIcon(tenant);
    return icon(kind == Kind::Subnamespace || kind == Kind::FailedAnchor ? "subnamespace" : "namespace", Tone::Neutral);
}

QStringList NamespaceRow::childrenAmong(const NameSet &shown) const
{
    QStringList among = children;
    among.removeIf([&shown](const QString &child) { return !shown.contains(child); });
    return among;
}

bool NamespaceFilter::accepts(const NamespaceRow &row) const
{
    if (row.kind == NamespaceRow::Kind::Unmanaged && !showsUnmanaged)
        return false;
    return std::ranges::all_of(words, [&row](const QString &word) {
        return row.title().contains(word, Qt::CaseInsensitive) || row.status.contains(word, Qt::CaseInsensitive);
    });
}

NameSet NamespaceFilter::applyTo(const NamespaceRows &rows) const
{
    NameSet kept{QString()};
    for (const NamespaceRow &row : rows) {
        if (!accepts(row))
            continue;
        kept.insert(row.name);
        for (const NamespaceRow *below = &row; !kept.contains(below->parent); below = &*rows.constFind(below->parent))
            kept.insert(below->parent);
    }
    return kept;
}

} // namespace tenure::ui
