#pragma once

#include "Actions.h"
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

signals:
    void paneChanged();

private:
    QWidget *makeModeBar();
    void showPane(qsizetype index);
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
    const QList<PaneInfo> m_paneInfos = panes();
    QList<Pane *> m_panes; ///< Each is made when first shown.
    QList<ModeButton *> m_modeButtons;
    QStackedWidget *m_paneStack;
    BottomPanel *m_panel;
    Banner *m_banner;
    Banner *m_clash;
};

} // namespace tenure::ui
