#pragma once

#include <QWidget>

class QTreeWidget;

namespace tenure::site {
struct Connection;
}

namespace tenure::ui {

class Label;
class SystemsWatch;

/// Each system of the site, with its version and what the user may do there.
class SystemsPage : public QWidget
{
    Q_OBJECT

public:
    SystemsPage(const site::Connection &connection, SystemsWatch &watch);

private:
    void refresh();

    SystemsWatch &m_watch;
    Label *m_user;
    QTreeWidget *m_table;
};

} // namespace tenure::ui
