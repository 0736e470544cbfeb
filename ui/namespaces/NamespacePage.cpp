#include "NamespacePage.h"

#include "base/Assign.h"

#include <QAction>
#include <QShowEvent>

namespace tenure::ui {

NamespacePage::NamespacePage(site::Site &site, site::Draft &draft, const NamespaceView &view)
    : m_site(site), m_draft(draft), m_view(view)
{
    m_rest.setSingleShot(true);
    m_rest.setInterval(std::chrono::milliseconds(80));
    m_rest.callOnTimeout(this, [this] { watch(m_watched); });
}

void NamespacePage::display(const QString &name)
{
    m_name = name;
    if (const QString watched = isLive() ? name : QString(); assignIfDifferent(m_watched, watched))
        watchAgain();
    refresh();
}

QAction *NamespacePage::addCommand(const QString &caption, const std::function<void()> &run)
{
    return addAction(caption, this, [this, run] {
        emit wanted();
        run();
    });
}

void NamespacePage::watchAgain()
{
    watch({});
    if (isVisible())
        m_rest.start();
}

void NamespacePage::showEvent(QShowEvent *event)
{
    if (!event->spontaneous())
        watchAgain();
    QWidget::showEvent(event);
}

void NamespacePage::hideEvent(QHideEvent *event)
{
    if (!event->spontaneous()) {
        m_rest.stop();
        watch({});
    }
    QWidget::hideEvent(event);
}

} // namespace tenure::ui
