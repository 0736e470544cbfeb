#pragma once

#include "NamespaceModel.h"

#include <QTreeView>

namespace tenure::ui {

/// The live tree. Its selection, expansion and scroll position outlast changes of rows and of the filter.
class NamespaceTree : public QTreeView
{
    Q_OBJECT

public:
    explicit NamespaceTree(const NamespaceModel::MayMove &mayMove);

    /// `shown` is what `filter` leaves of `rows`.
    void setRows(const NamespaceRows &rows, const NameSet &shown, const NamespaceFilter &filter);
    /// Without a name if there is none.
    const NamespaceRow &currentRow() const { return m_model->rowAt(currentIndex()); }
    /// Returns whether the namespace is among the rows.
    bool select(const QString &name);

signals:
    void tenantActivated(const QString &tenant);
    void dropped(const QString &name, const QString &parent);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void activate(const QModelIndex &index);

    NamespaceModel *m_model;
    NamespaceFilter m_filter;
    NameSet m_collapsed; ///< By the user, while no words filtered the tree.
    QString m_chosen;    ///< The last selection, which a filter may be hiding.
};

} // namespace tenure::ui
