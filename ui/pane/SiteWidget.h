#pragma once

#include "site/Draft.h"

#include <QWidget>

namespace tenure::ui {

/// A part of the window that reads the site's Snapshot and edits the Draft. Both outlive it.
class SiteWidget : public QWidget
{
    Q_OBJECT

public:
    SiteWidget(site::Site &site, site::Draft &draft) : m_site(site), m_draft(draft) {}

signals:
    /// The user followed a link, perhaps to another pane's object.
    void linkActivated(const tenure::Place &place);

protected:
    site::Site &site() const { return m_site; }
    site::Draft &draft() const { return m_draft; }
    const site::Snapshot &snapshot() const { return m_site.snapshot(); }

private:
    site::Site &m_site;
    site::Draft &m_draft;
};

} // namespace tenure::ui
