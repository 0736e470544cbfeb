#pragma once

#include "Actions.h"
#include "site/Draft.h"

#include <QWidget>

class QPushButton;

namespace tenure::ui {

class Badge;
class SiteTag;

/// Says which site this is and whether it is live, and leads to the locator and to Review.
class HeaderBar : public QWidget
{
    Q_OBJECT

public:
    HeaderBar(site::Site &site, site::Draft &draft, const Actions &actions);

    /// Puts them below the bar, across the window.
    void addNotices(QWidget *notices);
    /// Shows the site's name and colour as they are saved now.
    void showLook();

signals:
    void settingsRequested();
    void linkActivated(const tenure::Place &place);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void showConnection();
    void showDraft();

    site::Site &m_site;
    site::Draft &m_draft;
    const Actions &m_actions;
    SiteTag *m_tag;
    Badge *m_connection;
    QPushButton *m_review;
};

} // namespace tenure::ui
