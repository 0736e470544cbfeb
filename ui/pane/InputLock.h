#pragma once

#include <QWidget>

namespace tenure::ui {

/// Keeps the user from editing in some widgets, and says why on each control. Links, scrolling, searching
/// and copying go on working.
///
/// Hold one while bringing the widgets up to date: it frees their controls when made, and locks them when it
/// ends, unless `reason` is empty.
class InputLock
{
public:
    InputLock(QList<QWidget *> areas, QString reason);
    ~InputLock();
    Q_DISABLE_COPY_MOVE(InputLock)

private:
    QList<QWidget *> m_areas;
    QString m_reason;
};

} // namespace tenure::ui
