#pragma once

#include "site/Draft.h"

#include <QWidget>

namespace tenure::ui {

/// One mode of the window. It reads the site's Snapshot, edits the Draft, and writes to nothing else.
///
/// The site and the draft outlive it. Follow a task with QCoro::connect(), since the pane may close first.
class Pane : public QWidget
{
    Q_OBJECT

public:
    Pane(site::Site &site, site::Draft &draft) : m_site(site), m_draft(draft) {}

    /// Selects the object and, if it can, the field or line. The pane is visible by then, but the object
    /// may not have loaded.
    virtual void reveal(const Place &place) = 0;
    /// Puts the focus in the filter, or starts a search.
    virtual void startFind() = 0;
    /// The commands that the Edit menu lists while the pane is shown.
    virtual QList<QAction *> commands() const { return {}; }
    /// Why the draft cannot be reviewed, as when typed text does not parse and so is not in it; or nothing.
    virtual QString unfinishedInput() const { return {}; }

signals:
    /// The user followed a link, perhaps to another pane's object.
    void linkActivated(const tenure::Place &place);
    void reviewRequested();

protected:
    /// Calls `refresh` now, and whenever these parts of the site, the draft or their problems change.
    /// While the pane is hidden, the calls are saved up as one.
    void keepCurrent(site::Parts parts, const std::function<void()> &refresh);
    void showEvent(QShowEvent *event) override;

    site::Site &site() const { return m_site; }
    site::Draft &draft() const { return m_draft; }
    const site::Snapshot &snapshot() const { return m_site.snapshot(); }

private:
    site::Site &m_site;
    site::Draft &m_draft;
    QMap<int, std::function<void()>> m_missed;
    int m_refreshers = 0;
};

} // namespace tenure::ui
