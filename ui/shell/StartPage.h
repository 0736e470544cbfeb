#pragma once

#include "site/Connection.h"

#include <QWidget>

class QPushButton;
class QTreeWidget;

namespace tenure::ui {

class Banner;
class EmptyState;

/// What the window shows until it has a site: the kubeconfig's contexts, and the other ways in.
class StartPage : public QWidget
{
    Q_OBJECT

public:
    /// Each of `ways` gets a button.
    explicit StartPage(const QList<QAction *> &ways);

    /// Lists the contexts of the kubeconfig that the options name.
    void offer(const site::ConnectOptions &options);
    Banner &banner() { return *m_banner; }

signals:
    void chosen(const tenure::site::ConnectOptions &options);

private:
    void choose();

    site::ConnectOptions m_options;
    Banner *m_banner;
    QTreeWidget *m_contexts;
    EmptyState *m_state;
    QPushButton *m_connect;
};

} // namespace tenure::ui
