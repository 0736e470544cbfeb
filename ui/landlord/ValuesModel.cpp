#include "ValuesModel.h"

#include "base/Tr.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Labels.h"

namespace tenure::ui {

ValuesModel::ValuesModel(QObject *parent) : ListModel({Tr::tr("Tenant"), Tr::tr("File"), Tr::tr("Cluster")}, parent) {}

QVariant ValuesModel::cell(const ValuesRow &row, int column, int role) const
{
    const ValuesStatus &status = column == InFile ? row.inFile : row.onCluster;
    switch (role) {
    case Qt::DisplayRole:
        return column == Name ? row.key : status.word;
    case Qt::DecorationRole:
        if (column == Name)
            return tenantIcon(row.key);
        return status.word.isEmpty() ? QVariant() : toneIcon(status.tone);
    case Qt::ToolTipRole:
        return plainTip(column == Name ? row.key : status.explanation);
    case searchRole:
        return row.searchText;
    default:
        return {};
    }
}

} // namespace tenure::ui
