#pragma once

#include "slurm/Survey.h"
#include "slurmconf/Config.h"

#include <QTreeView>

namespace tenure::ui {

/// The partitions of a configuration with their nodes and limits, and what the controller says of them.
class PartitionList : public QTreeView
{
    Q_OBJECT

public:
    PartitionList();

    void display(const slurm::Config &config, const std::optional<slurm::Survey> &survey);

signals:
    /// The line that defines a partition was asked for.
    void chosen(const tenure::Place &place);

private:
    class Model;
    Model *m_model;
};

} // namespace tenure::ui
