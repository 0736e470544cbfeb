#pragma once

#include "Actions.h"
#include "DraftUndo.h"
#include "Panes.h"
#include "site/DraftKeeper.h"

class QStackedWidget;

namespace tenure::ui {

class Banner;
class BottomPanel;
class ModeButton;

/// All that the window shows of one connected site. It owns the Site and the Draft.
class SiteView : public QWidget
{
    Q_OBJECT

public:
    SiteView(const site::Connection &connection, const Actions &actions, const QString &firstPane);
    ~SiteView() override;

    site::Site &site() { return m_site; }
    site::Draft &draft() { return m_draft; }
    Pane *currentPane() const;
    void reveal(const Place &place);
    void showError(const Error &error);
    /// Has the panes hand over what is being typed. Gives the first whose text cannot be drafted, or null.
    Pane *finishTyping();
    /// Saves which pane and panel are shown, for the next view that is given no first pane.
    void saveLayout() const;

signals:
    void paneChanged();

private:
    /// Where Back and Forward lead.
    struct Stop {
        bool operator==(const Stop &) const = default;

        qsizetype pane = 0;
        Place place;
    };

    QWidget *makeModeBar();
    void connectActions();
    void restorePanel();
    void showPane(qsizetype index);
    Stop here() const;
    /// Shows the pane, and in it the place if that has a target, so that Back leads here again.
    void jumpTo(const Stop &stop);
    void retrace(QList<Stop> &from, QList<Stop> &to);
    void arriveAt(const Stop &stop);
    void create(qsizetype pane);
    qsizetype paneFor(const Target &target) const;
    void offerToSettle();
    void updateActions();
    void review();
    void apply(const change::Plan &plan, const QList<Edit> &edits);
    void askToDiscard();

    site::Site m_site;
    site::Draft m_draft;
    site::DraftKeeper m_draftKeeper;
    const Actions &m_actions;
    DraftUndo m_undo;
    QList<Stop> m_behind;
    QList<Stop> m_ahead;
    const QList<PaneInfo> m_paneInfos = panes();
    QList<Pane *> m_panes; ///< Each is made when first shown.
    QList<ModeButton *> m_modeButtons;
    QStackedWidget *m_paneStack;
    BottomPanel *m_panel;
    Banner *m_banner;
    Banner *m_clash;
};

} // namespace tenure::ui
