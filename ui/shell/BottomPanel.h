#pragma once

#include "Actions.h"
#include "site/Draft.h"

#include <QStackedWidget>

namespace tenure::ui {

class HistoryView;

/// Problems, Activity and History, one at a time or none, as the window's actions say.
class BottomPanel : public QStackedWidget
{
    Q_OBJECT

public:
    BottomPanel(site::Site &site, site::Draft &draft, const Actions &actions);

    /// The strip of buttons and progress that stays visible below the panel. Call it once.
    QWidget *makeBar();
    void showChange(qint64 id);
    /// Shows the page whose action is checked, or hides the panel.
    void followActions();

signals:
    void linkActivated(const tenure::Place &place);
    void failed(const tenure::Error &error);

private:
    void showProblemCount(std::optional<int> count);

    site::Site &m_site;
    site::Draft &m_draft;
    const Actions &m_actions;
    HistoryView *m_history;
};

} // namespace tenure::ui
