#pragma once

#include "site/Site.h"
#include "ui/widgets/Theme.h"

class QSystemTrayIcon;

namespace tenure::ui {

/// How a run ended, in a few words.
std::pair<Tone, QString> verdictOf(const change::Run &run);

/// Tells a user who has turned to another window that a change has ended: in the task bar, and with a desktop
/// notification where there is a system tray. Both go when the user comes back.
class EndNotice : public QObject
{
    Q_OBJECT

public:
    /// `view` is in the window that applies the changes, and owns this.
    EndNotice(site::Site &site, QWidget *view);

    /// For the window's title. Empty once the user has seen it.
    const QString &verdict() const { return m_verdict; }

signals:
    void verdictChanged();

private:
    void tell(const change::Run &run);
    void withdraw();

    QWidget *m_view;
    QSystemTrayIcon *m_tray = nullptr;
    QString m_verdict;
};

} // namespace tenure::ui
