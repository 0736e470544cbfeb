#pragma once

#include "SiteWidget.h"

namespace tenure::ui {

/// One mode of the window. It writes to nothing but the Draft. Its focus proxy is its main view.
///
/// Follow a task with QCoro::connect(), since the pane may close first.
class Pane : public SiteWidget
{
    Q_OBJECT

public:
    using SiteWidget::SiteWidget;

    /// Selects the object and, if it can, the field or line. The pane is visible by then, but the object
    /// may not have loaded.
    virtual void reveal(const Place &place) = 0;
    /// What to reveal() to come back to what is shown now.
    virtual Place place() const = 0;
    /// Puts the focus in the filter, or starts a search.
    virtual void startFind() = 0;
    /// The commands that the Actions menu lists while the pane is shown.
    virtual QList<QAction *> commands() const { return {}; }
    /// Why the draft cannot be reviewed, as when typed text does not parse and so is not in it; or nothing.
    virtual QString unfinishedInput() const { return {}; }

signals:
    void reviewRequested();

protected:
    /// Calls `refresh` now, and whenever these parts of the site, the draft or their problems change.
    /// While the pane is hidden, the calls are saved up as one.
    void keepCurrent(site::Parts parts, const std::function<void()> &refresh);
    void showEvent(QShowEvent *event) override;

private:
    QMap<int, std::function<void()>> m_missed;
    int m_refreshers = 0;
};

} // namespace tenure::ui
