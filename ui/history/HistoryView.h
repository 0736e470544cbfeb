#pragma once

#include "site/Draft.h"
#include "ui/widgets/Theme.h"

#include <QWidget>

class QPushButton;
class QSortFilterProxyModel;
class QTreeView;

namespace tenure::ui {

class Banner;
class DiffView;
class EmptyState;
class HistoryModel;

/// A link to a change in the journal.
Target changeTarget(qint64 id);
Tone toneOf(const journal::Entry &entry);

/// The journal's changes on this site, each with its steps and diffs, and the way to undo it.
class HistoryView : public QWidget
{
    Q_OBJECT

public:
    /// The list lies beside the steps, or above them.
    HistoryView(site::Site &site, site::Draft &draft, Qt::Orientation orientation);

    /// Lists only the changes to objects of these names; all if there are none.
    void setObjects(const QStringList &names);
    void select(qint64 id);

signals:
    void reviewRequested();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();
    void showChange();
    void undo();

    site::Site &m_site;
    site::Draft &m_draft;
    QStringList m_objects;
    journal::Record m_shown;
    HistoryModel *m_model;
    QSortFilterProxyModel *m_proxy;
    QTreeView *m_list;
    DiffView *m_steps;
    Banner *m_banner;
    QAction *m_undo;
    QPushButton *m_export;
    EmptyState *m_state;
};

} // namespace tenure::ui
