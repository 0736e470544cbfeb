#pragma once

#include "ValuesAnalysis.h"
#include "ui/widgets/ListModel.h"

namespace tenure::ui {

/// The tenants of a values file.
class ValuesModel : public ListModel<ValuesRow> // clazy:exclude=missing-qobject-macro
{
public:
    enum Column { Name, InFile, OnCluster };
    static constexpr int searchRole = Qt::UserRole;

    explicit ValuesModel(QObject *parent);

protected:
    QVariant cell(const ValuesRow &row, int column, int role) const override;
};

} // namespace tenure::ui
