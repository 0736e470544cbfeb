#include "TenantModel.h"

#include "base/Tr.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Labels.h"

namespace tenure::ui {

TenantModel::TenantModel(QObject *parent)
    : ListModel({Tr::tr("Tenant"), Tr::tr("Nodes"), Tr::tr("State"), Tr::tr("Health")}, parent)
{
}

void TenantModel::refresh(const site::Site &site, const site::Draft &draft)
{
    QMap<Target, Problems> problems;
    for (const Problem &problem : site.problems())
        problems[problem.place.target].append(problem);
    QList<TenantRow> rows;
    for (const QString &name : draft.tenantNames()) {
        const tapms::Tenant *live = site.snapshot().tenant(name);
        const QString state =
            live && live->meta.deleting ? QStringLiteral("Deleting") : (live ? live->state : QString());
        rows.append({name, state, int(draft.tenantSpec(name).value_or(tapms::Spec()).xnames().size()),
                     HealthLook::of(draft, name, problems.value(tapms::tenantTarget(name)))});
    }
    setRows(rows);
}

QVariant TenantModel::cell(const TenantRow &row, int column, int role) const
{
    switch (role) {
    case Qt::DisplayRole:
        return QVariantList{row.key, row.nodes, row.state, row.health.word}[column];
    case Qt::DecorationRole:
        if (column == Name)
            return tenantIcon(row.key);
        return column == Health ? toneIcon(row.health.tone) : QVariant();
    case Qt::ForegroundRole:
        return column == State ? mutedTextColor() : QVariant();
    case Qt::TextAlignmentRole:
        return int(Qt::AlignVCenter | (column == Nodes ? Qt::AlignRight : Qt::AlignLeft));
    case Qt::ToolTipRole:
        return plainTip(column == Health ? row.health.explanation : row.key);
    default:
        return {};
    }
}

} // namespace tenure::ui
