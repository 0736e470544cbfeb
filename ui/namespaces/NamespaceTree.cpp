#include "NamespaceTree.h"

#include "base/Assign.h"
#include "base/Tr.h"
#include "ui/widgets/Views.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

namespace tenure::ui {

NamespaceTree::NamespaceTree(const NamespaceModel::MayMove &mayMove) : m_model(new NamespaceModel(mayMove, this))
{
    styleView(this, Tr::tr("Namespace tree"));
    QTreeView::setModel(m_model);
    setExpandsOnDoubleClick(false);
    setDragDropMode(DragDrop);
    setDefaultDropAction(Qt::MoveAction);
    setIndentation(2 * gap());
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(NamespaceModel::Name, QHeaderView::Stretch);
    header()->resizeSection(NamespaceModel::Kind, 16 * gap());
    header()->resizeSection(NamespaceModel::Status, 17 * gap());

    connect(m_model, &NamespaceModel::dropped, this, &NamespaceTree::dropped);
    connect(this, &QTreeView::collapsed, this, [this](const QModelIndex &index) {
        if (m_filter.words.isEmpty())
            m_collapsed.insert(m_model->rowAt(index).name);
    });
    connect(this, &QTreeView::expanded, this, [this](const QModelIndex &index) {
        if (m_filter.words.isEmpty())
            m_collapsed.remove(m_model->rowAt(index).name);
    });
    connect(this, &QTreeView::doubleClicked, this, &NamespaceTree::activate);
    connect(this, &QTreeView::clicked, this, [this](const QModelIndex &index) {
        if (index.column() == NamespaceModel::Kind && m_model->rowAt(index).kind == NamespaceRow::Kind::Tenant)
            activate(index);
    });
}

void NamespaceTree::setRows(const NamespaceRows &rows, const NameSet &shown, const NamespaceFilter &filter)
{
    if (currentIndex().isValid())
        m_chosen = currentRow().name;
    const QPersistentModelIndex top = verticalScrollBar()->value() > 0 ? indexAt({}) : QModelIndex();
    const size_t countBefore = m_model->count();
    if (assignIfDifferent(m_filter, filter))
        m_model->clear();

    // Otherwise the view scrolls to the selection whenever the selected row is removed.
    setAutoScroll(false);
    const QStringList gainers = m_model->setRows(rows, shown);
    if (!gainers.isEmpty())
        scheduleDelayedItemsLayout(); // Makes expand() only take note.
    for (const QString &parent : gainers) {
        if (!parent.isEmpty() && (!filter.words.isEmpty() || !m_collapsed.contains(parent)))
            expand(m_model->indexOf(parent));
    }
    if (top.isValid() && (!gainers.isEmpty() || m_model->count() != countBefore))
        scrollTo(top, PositionAtTop);
    setAutoScroll(true);

    if (!currentIndex().isValid() && !select(m_chosen)) {
        QModelIndex first = m_model->index(0, 0);
        while (first.isValid() && !filter.accepts(m_model->rowAt(first)))
            first = m_model->index(0, 0, first);
        setCurrentIndex(first);
    }
}

bool NamespaceTree::select(const QString &name)
{
    const QModelIndex index = m_model->indexOf(name);
    if (index.isValid()) {
        setCurrentIndex(index);
        scrollTo(index);
    }
    return index.isValid();
}

void NamespaceTree::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        activate(currentIndex());
    else
        QTreeView::keyPressEvent(event);
}

void NamespaceTree::activate(const QModelIndex &index)
{
    const QModelIndex first = index.siblingAtColumn(NamespaceModel::Name);
    if (const QString tenant = m_model->rowAt(index).tenant; !tenant.isEmpty())
        emit tenantActivated(tenant);
    else
        setExpanded(first, !isExpanded(first));
}

} // namespace tenure::ui
