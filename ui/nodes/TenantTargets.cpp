#include "TenantTargets.h"

#include "NodeDrag.h"
#include "base/Tr.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/ListModel.h"
#include "ui/widgets/Views.h"

#include <QDropEvent>
#include <QHeaderView>

namespace tenure::ui {

struct TenantTarget {
    bool operator==(const TenantTarget &) const = default;

    QString key; ///< The tenant's name, or empty.
    qsizetype nodes = 0;
    qsizetype change = 0;
};

class TenantTargetsModel : public ListModel<TenantTarget> // clazy:exclude=missing-qobject-macro
{
public:
    explicit TenantTargetsModel(QObject *parent) : ListModel({Tr::tr("Tenant"), Tr::tr("Nodes")}, parent) {}

private:
    QVariant cell(const TenantTarget &row, int column, int role) const override
    {
        if (column == 0 && role == Qt::DisplayRole)
            return row.key.isEmpty() ? Tr::tr("No tenant (release)") : row.key;
        if (column == 0 && role == Qt::DecorationRole)
            return row.key.isEmpty() ? icon("pending", Tone::Neutral) : tenantIcon(row.key);
        if (column == 0 || row.key.isEmpty())
            return {};
        if (role == Qt::DisplayRole)
            return row.change == 0 ? QString::number(row.nodes)
                                   : QString::asprintf("%lld (%+lld)", row.nodes, row.change);
        if (role == Qt::ForegroundRole)
            return toneColor(row.change == 0 ? Tone::Neutral : Tone::Edited);
        return role == Qt::TextAlignmentRole ? int(Qt::AlignRight | Qt::AlignVCenter) : QVariant();
    }
};

TenantTargets::TenantTargets() : m_model(new TenantTargetsModel(this))
{
    styleList(this, Tr::tr("Tenants to drop nodes on"));
    setModel(m_model);
    setHeaderHidden(true);
    setAcceptDrops(true);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    connect(this, &QTreeView::activated, this,
            [this](const QModelIndex &index) { emit tenantActivated(m_model->rows()[index.row()].key); });
}

void TenantTargets::refresh(const site::Draft &draft)
{
    QList<TenantTarget> rows{TenantTarget()};
    for (const QString &name : draft.tenantNames()) {
        const tapms::Tenant *live = draft.snapshot().tenant(name);
        const qsizetype now = live ? live->spec.xnames().size() : 0;
        if (const auto spec = draft.tenantSpec(name))
            rows.append({name, spec->xnames().size(), spec->xnames().size() - now});
    }
    m_model->setRows(rows);
    resizeColumnToContents(1);
}

QStringList TenantTargets::tenants() const
{
    QStringList names;
    for (const TenantTarget &row : m_model->rows().mid(1))
        names.append(row.key);
    return names;
}

void TenantTargets::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(!nodesIn(event->mimeData()).isEmpty());
}

void TenantTargets::dragMoveEvent(QDragMoveEvent *event)
{
    const QModelIndex index = indexAt(event->position().toPoint());
    setCurrentIndex(index);
    // Making a neighbour visible scrolls the list while the pointer rests at its edge.
    scrollTo(event->position().y() < height() / 2.0 ? indexAbove(index) : indexBelow(index));
    event->setAccepted(index.isValid());
}

void TenantTargets::dropEvent(QDropEvent *event)
{
    const QModelIndex index = indexAt(event->position().toPoint());
    clearSelection();
    event->setAccepted(index.isValid());
    if (index.isValid())
        emit dropped(QString(m_model->rows()[index.row()].key), nodesIn(event->mimeData()));
}

} // namespace tenure::ui
