#pragma once

#include "NodeModel.h"

#include <QTableView>

namespace tenure::ui {

/// The nodes as rows. It mirrors the model's selection, and keeps its place when the model resets.
class NodeTable : public QTableView
{
    Q_OBJECT

public:
    explicit NodeTable(NodeModel &model);

    void scrollToNode(int node);

protected:
    void selectionChanged(const QItemSelection &selected, const QItemSelection &deselected) override;
    void startDrag(Qt::DropActions actions) override;

private:
    void showSelection();
    void rememberPlace();
    void restorePlace();
    void fitColumns();

    NodeModel &m_model;
    bool m_isMirroring = false;
    QString m_topXname;
    QString m_currentXname;
    QList<int> m_fittedWidths;
};

} // namespace tenure::ui
