#pragma once

#include "site/Draft.h"

#include <QWidget>

class QPushButton;
class QSortFilterProxyModel;
class QTreeView;

namespace tenure::ui {

class EmptyState;
class ProblemsModel;

/// All problems of the draft and of the site. A row leads to the cause, and may offer a fix.
class ProblemsView : public QWidget
{
    Q_OBJECT

public:
    ProblemsView(site::Site &site, site::Draft &draft);

    /// Nothing while there are none only because the site has not answered.
    std::optional<int> count() const;

signals:
    void countChanged();
    void linkActivated(const tenure::Place &place);
    void failed(const tenure::Error &error);

private:
    void refresh();
    std::optional<Problem> selected() const;
    void updateFixButton();

    site::Site &m_site;
    site::Draft &m_draft;
    ProblemsModel *m_model;
    QSortFilterProxyModel *m_proxy;
    QTreeView *m_view;
    QPushButton *m_fix;
    QAction *m_fixCommand;
    EmptyState *m_state;
    bool m_isSiteUnknown = false;
};

} // namespace tenure::ui
