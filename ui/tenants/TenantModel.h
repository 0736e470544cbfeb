#pragma once

#include "HealthLook.h"
#include "ui/widgets/ListModel.h"

namespace tenure::ui {

struct TenantRow {
    bool operator==(const TenantRow &) const = default;

    QString key; ///< The name.
    QString state;
    int nodes = 0;
    HealthLook health;
};

/// The tenants, those that the draft creates included.
class TenantModel : public ListModel<TenantRow> // clazy:exclude=missing-qobject-macro
{
public:
    enum Column { Name, Nodes, State, Health };

    explicit TenantModel(QObject *parent);

    void refresh(const site::Site &site, const site::Draft &draft);

private:
    QVariant cell(const TenantRow &row, int column, int role) const override;
};

} // namespace tenure::ui
