#pragma once

#include "site/Recovery.h"

#include <QWidget>

namespace tenure::ui {

/// A banner for each change that runs elsewhere or has stopped half-way, with the ways to end it.
class OpenChangesBar : public QWidget
{
    Q_OBJECT

public:
    OpenChangesBar(site::Site &site, site::Draft &draft);

signals:
    void reviewRequested();
    void linkActivated(const tenure::Place &place);
    void failed(const tenure::Error &error);

private:
    void refresh();
    void recover(const site::OpenChange &change, site::Direction direction);

    site::Site &m_site;
    site::Draft &m_draft;
    QStringList m_shown;
};

} // namespace tenure::ui
