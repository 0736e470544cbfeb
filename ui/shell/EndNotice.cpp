#include "EndNotice.h"

#include "base/Tr.h"
#include "change/Restoring.h"

#include <QApplication>
#include <QSystemTrayIcon>
#include <QTimer>
#include <QWidget>
#include <QWindow>

namespace tenure::ui {

std::pair<Tone, QString> verdictOf(const change::Run &run)
{
    if (run.state == change::Run::State::Refused)
        return {Tone::Bad, Tr::tr("Change refused")};
    if (run.state != change::Run::State::Verified)
        return {Tone::Bad,
                change::isRestored(run) ? Tr::tr("Change failed, and put back") : Tr::tr("Change unfinished")};
    if (!run.isConfirmed)
        return {Tone::Warning, Tr::tr("Change written, not confirmed")};
    return {Tone::Good, Tr::tr("Change verified")};
}

EndNotice::EndNotice(site::Site &site, QWidget *view) : QObject(view), m_view(view)
{
    connect(&site.runner(), &change::Runner::finished, this, [this, &site] {
        // Leaving the site ends its run too, while the window is taking the view down.
        if (!site.scope().isClosed())
            tell(site.runner().current());
    });
    connect(qApp, &QGuiApplication::focusWindowChanged, this, &EndNotice::withdraw, Qt::QueuedConnection);
}

void EndNotice::tell(const change::Run &run)
{
    QWidget *window = m_view->window();
    if (window->isActiveWindow() || !window->isVisible())
        return;
    const auto [tone, verdict] = verdictOf(run);
    m_verdict = verdict;
    emit verdictChanged();
    QApplication::alert(window);
    if (!QSystemTrayIcon::isSystemTrayAvailable())
        return;
    if (!m_tray) {
        m_tray = new QSystemTrayIcon(window->windowIcon(), this);
        connect(m_tray, &QSystemTrayIcon::messageClicked, window, &QWidget::activateWindow);
        connect(m_tray, &QSystemTrayIcon::activated, window, &QWidget::activateWindow);
    }
    m_tray->show();
    const auto look = tone == Tone::Good ? QSystemTrayIcon::Information : QSystemTrayIcon::Warning;
    // A tray takes a moment to place the icon, and until then a balloon would point at the screen's corner.
    QTimer::singleShot(std::chrono::milliseconds(500), this, [this, summary = run.plan.summary, look] {
        // The summary has names from the cluster, and only a notification's title is never taken for markup.
        if (m_tray->isVisible())
            m_tray->showMessage(summary, m_verdict, look);
    });
}

void EndNotice::withdraw()
{
    if (m_verdict.isEmpty() || !m_view->isActiveWindow())
        return;
    if (m_tray)
        m_tray->hide();
    m_verdict.clear();
    emit verdictChanged();
}

} // namespace tenure::ui
