#pragma once

#include "Actions.h"
#include "site/Draft.h"

#include <QWidget>

class QPushButton;

namespace tenure::ui {

class Badge;

/// Says which site this is and whether it is live, and leads to the locator and to Review.
class HeaderBar : public QWidget
{
    Q_OBJECT

public:
    HeaderBar(site::Site &site, site::Draft &draft, const Actions &actions);

signals:
    void linkActivated(const tenure::Place &place);

private:
    void showConnection();
    void showDraft();

    site::Site &m_site;
    site::Draft &m_draft;
    const Actions &m_actions;
    Badge *m_connection;
    QPushButton *m_review;
};

} // namespace tenure::ui
