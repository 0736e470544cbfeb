#include "TypeModels.h"

#include "base/Tr.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Labels.h"

#include <QApplication>

namespace tenure::ui {
namespace {

std::pair<QString, std::optional<Tone>> modeLook(const TypeRow &row)
{
    if (row.drafted != row.live.mode)
        return {row.drafted.isEmpty() ? Tr::tr("Not listed") : row.drafted, Tone::Edited};
    if (row.live.type.version.isEmpty())
        return {Tr::tr("Unknown type"), Tone::Bad};
    if (row.live.type.isEnforced())
        return {Tr::tr("Propagate, always"), {}};
    return {row.live.mode, row.live.mode == row.live.activeMode ? std::nullopt : std::optional(Tone::Busy)};
}

} // namespace

TypeModel::TypeModel(QObject *parent)
    : ListModel({Tr::tr("Type"), Tr::tr("Mode"), Tr::tr("Sources"), Tr::tr("Copies")}, parent)
{
}

QVariant TypeModel::cell(const TypeRow &row, int column, int role) const
{
    const auto count = [](std::optional<int> number) { return number ? QVariant(*number) : QVariant(); };
    const auto [mode, tone] = modeLook(row);
    switch (role) {
    case Qt::DisplayRole:
        return QVariantList{row.key.section(u'.', 0, 0), mode, count(row.live.sources), count(row.live.copies)}.at(
            column);
    case Qt::DecorationRole:
        return column == Mode && tone ? toneIcon(*tone) : QVariant();
    case Qt::TextAlignmentRole:
        return int(Qt::AlignVCenter | (column >= Sources ? Qt::AlignRight : Qt::AlignLeft));
    case Qt::ToolTipRole:
        return plainTip(row.key);
    default:
        return {};
    }
}

SourceModel::SourceModel(QObject *parent) : ListModel({Tr::tr("Source"), Tr::tr("Copied to")}, parent) {}

QVariant SourceModel::cell(const SourceRow &row, int column, int role) const
{
    if (role == Qt::ForegroundRole && column == 0)
        return QApplication::palette().color(QPalette::Link);
    if (role == Qt::DecorationRole && column == 1 && !row.clashes.isEmpty())
        return toneIcon(Tone::Bad);
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    QString text = row.key;
    if (column == 1 && !row.clashes.isEmpty())
        text = Tr::tr("Name clash in %1").arg(listed(row.clashes));
    else if (column == 1)
        text = Tr::tr("%n namespace(s): %1", nullptr, int(row.receivers.size())).arg(listed(row.receivers, 24));
    return role == Qt::DisplayRole ? text : plainTip(text);
}

} // namespace tenure::ui
