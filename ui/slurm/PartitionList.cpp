#include "PartitionList.h"

#include "base/Tr.h"
#include "ui/widgets/Columns.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/ListModel.h"
#include "ui/widgets/TableCommands.h"
#include "ui/widgets/Views.h"

#include <QAction>
#include <QHeaderView>

namespace tenure::ui {
namespace {

struct PartitionRow {
    QString key;
    QStringList cells;
    Tone tone = Tone::Neutral;
    Place place;

    bool operator==(const PartitionRow &) const = default;
};

QString limitsOf(const slurm::Partition &partition)
{
    QStringList limits;
    for (const auto &[key, value] : partition.settings.asKeyValueRange()) {
        if (key != "Nodes" && key != "Default" && key != "State" && key != "MaxTime")
            limits.append(key + u'=' + value);
    }
    return limits.join(u' ');
}

/// "28 idle, 4 allocated".
QString statesOf(const QSet<QString> &nodes, const slurm::Survey &survey)
{
    QMap<QString, int> counts;
    for (const QString &node : nodes)
        ++counts[survey.nodes.contains(node) ? survey.nodes[node].state : Tr::tr("not loaded")];
    QStringList parts;
    for (const auto &[state, count] : counts.asKeyValueRange())
        parts.append(QString("%L1 %2").arg(count).arg(state));
    return parts.join(", ");
}

} // namespace

class PartitionList::Model : public ListModel<PartitionRow> // clazy:exclude=missing-qobject-macro
{
public:
    static constexpr int stateColumn = 1;

    explicit Model(QObject *parent)
        : ListModel({Tr::tr("Partition"), Tr::tr("State"), Tr::tr("Nodes"), Tr::tr("Node states"), Tr::tr("Jobs"),
                     Tr::tr("Time limit"), Tr::tr("Other limits")},
                    parent)
    {
    }

private:
    QVariant cell(const PartitionRow &row, int column, int role) const override
    {
        if (role == Qt::DecorationRole && column == stateColumn)
            return toneIcon(row.tone);
        if (role == Qt::ToolTipRole)
            return plainTip(row.cells[column]);
        return role == Qt::DisplayRole ? row.cells[column] : QVariant();
    }
};

PartitionList::PartitionList() : m_model(new Model(this))
{
    styleList(this, Tr::tr("Partitions"));
    setModel(m_model);
    int column = 0;
    for (const int width : {15, 10, 22, 15, 6, 11})
        header()->resizeSection(column++, width * gap());
    rememberColumns(this, "partitions");
    const auto edit = [this] {
        if (currentIndex().isValid())
            emit chosen(m_model->rows()[currentIndex().row()].place);
    };
    auto *command = new QAction(Tr::tr("Edit Partition"), this);
    addContextCommands(this, {command});
    connect(command, &QAction::triggered, this, edit);
    connect(this, &QTreeView::activated, this, edit);
}

void PartitionList::display(const slurm::Config &config, const std::optional<slurm::Survey> &survey)
{
    const bool isLive = survey && !survey->error;
    QHash<QString, int> jobs;
    for (const slurm::Survey::Job &job : isLive ? survey->jobs : QList<slurm::Survey::Job>())
        ++jobs[job.partition];
    QList<PartitionRow> rows;
    for (const slurm::Partition &partition : config.partitions) {
        const QSet<QString> nodes(partition.nodes.begin(), partition.nodes.end());
        const QString state = isLive ? survey->partitions.value(partition.name) : QString();
        const QString missing = isLive ? Tr::tr("not loaded") : Tr::tr("unknown");
        rows.append({partition.name,
                     {partition.isDefault ? Tr::tr("%1 (default)").arg(partition.name) : partition.name,
                      state.isEmpty() ? missing : state,
                      QString("%L1 · %2").arg(nodes.size()).arg(foldHostList(nodes.values()).left(400)),
                      isLive ? statesOf(nodes, *survey) : QString(),
                      isLive ? QString::number(jobs.value(partition.name)) : QString(),
                      partition.settings.value("MaxTime", Tr::tr("none")), limitsOf(partition)},
                     state.isEmpty() ? Tone::Neutral
                     : state == "up" ? Tone::Good
                                     : Tone::Warning,
                     {.file = partition.file, .line = partition.line}});
    }
    m_model->setRows(rows);
}

} // namespace tenure::ui
