#pragma once

#include "ui/pane/Pane.h"

class QMenu;

namespace tenure::ui {

class Label;
class LikeThese;
class LinkLabel;
class NodeBrowser;
class TenantTargets;

/// All nodes, beside the tenants to give them to.
class NodesPane : public Pane
{
    Q_OBJECT

public:
    NodesPane(site::Site &site, site::Draft &draft);

    void reveal(const Place &place) override;
    Place place() const override;
    void startFind() override;
    QList<QAction *> commands() const override;

private:
    void fillAssignMenu();
    void describeSelection();
    QString whyNotMove() const;
    void give(const QString &tenant, const QStringList &xnames);

    NodeBrowser *m_browser;
    TenantTargets *m_targets;
    QMenu *m_assignMenu;
    QAction *m_release;
    LikeThese *m_likeThese;
    Label *m_heading;
    LinkLabel *m_details;
};

} // namespace tenure::ui
