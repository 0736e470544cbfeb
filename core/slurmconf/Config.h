#pragma once

#include "Reader.h"

#include <QSet>

namespace tenure::slurm {

/// Values by the key's name as the table spells it.
using Settings = QMap<QString, QString>;

/// The nodes of one NodeName line.
struct NodeLine {
    QStringList names;
    Settings settings; ///< After defaults, with Procs as CPUs and Features as Feature.
    bool generated = false;
};

struct Partition {
    QString name;
    QStringList nodes;
    Settings settings; ///< After defaults.
    QString file;
    int line = 0;
    bool isDefault = false;
};

/// What slurmctld makes of a set of files. What it would refuse is left out, with a finding.
struct Config {
    /// Reads and checks the entry file, its includes and its companions.
    static Config of(const Files &files, const Environment &environment = {});

    Problems problems() const;
    QSet<QString> nodeNames() const { return {nodeIndex.keyBegin(), nodeIndex.keyEnd()}; }
    /// The value of `option=value` among the comma-separated options of a global key.
    QString option(const QString &key, const QString &option) const;
    /// The last statement that sets a global key.
    const Statement *statementOf(const QString &key) const;

    Reading reading;
    Settings globals; ///< Those of a repeated key are joined by blanks.
    QList<NodeLine> nodeLines;
    QHash<QString, int> nodeIndex; ///< Into `nodeLines`.
    QMap<QString, QStringList> nodeSets;
    QList<Partition> partitions;
    QList<Finding> findings;
};

/// Which keys a file has when it is opened by itself: its own name for a companion such as gres.conf,
/// and otherwise slurm.conf.
QString grammarOf(const QString &file);

} // namespace tenure::slurm
