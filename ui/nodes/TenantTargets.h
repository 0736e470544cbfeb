#pragma once

#include "site/Draft.h"

#include <QTreeView>

namespace tenure::ui {

class TenantTargetsModel;

/// The tenants, and "No tenant", as places to drop nodes on.
class TenantTargets : public QTreeView
{
    Q_OBJECT

public:
    TenantTargets();

    void refresh(const site::Draft &draft);
    /// Those that will exist once the draft is applied.
    QStringList tenants() const;

signals:
    /// `tenant` is empty for "No tenant".
    void dropped(const QString &tenant, const QStringList &xnames);
    void tenantActivated(const QString &tenant);

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    TenantTargetsModel *m_model;
};

} // namespace tenure::ui
