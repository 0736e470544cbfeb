#pragma once

#include "NodeModel.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace tenure::ui {

class Banner;
class EmptyState;
class Label;
class NodeLegend;
class NodeMap;
class NodeTable;

/// The machine's nodes as a map and a table with one filter and one selection. The Nodes pane and the
/// tenant editor's picker are both built on it.
class NodeBrowser : public QWidget
{
    Q_OBJECT

public:
    NodeBrowser(site::Site &site, site::Draft &draft);

    NodeModel &model() { return *m_model; }
    void setFilter(const QString &text);
    void focusFilter();
    /// Puts the cursor after the filter's words, with none selected.
    void continueFilter();
    /// Selects the nodes and scrolls to the first, clearing the filter if it hides any.
    void reveal(const QStringList &xnames);
    /// Selects `count` healthy, free nodes like the models.
    void selectLike(const QStringList &models, int count);
    Banner &banner() { return *m_banner; }

    /// Copying, pasting, zooming and colouring.
    const QList<QAction *> &commands() const { return m_commands; }
    /// Puts them first in the context menus of the map and the table.
    void addCommands(const QList<QAction *> &commands);

protected:
    void showEvent(QShowEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    enum Command { CopyXnames, CopyNids, Paste, ZoomIn, ZoomOut };

    void makeCommands();
    void requestRows();
    void recolor();
    void updateStatus();
    void paste();

    site::Site &m_site;
    site::Draft &m_draft;
    NodeModel *m_model;
    NodeMap *m_map;
    NodeTable *m_table;
    QLineEdit *m_filter;
    QComboBox *m_colorBy;
    NodeLegend *m_legend;
    Banner *m_banner;
    Label *m_status;
    Label *m_age;
    EmptyState *m_state;
    QList<QAction *> m_commands;
    QStringList m_toShow; ///< Asked for before the nodes had loaded.
    LatestWork<std::pair<QList<NodeRow>, hsm::Nodes>> m_rows;
};

} // namespace tenure::ui
