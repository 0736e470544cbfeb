#pragma once

#include "base/Problem.h"
#include "site/Snapshot.h"

#include <QLineEdit>

class QStandardItemModel;

namespace tenure::ui {

/// The field that reaches any tenant, Slurm cluster, namespace or node by a part of its name.
class Locator : public QLineEdit
{
    Q_OBJECT

public:
    explicit Locator(const site::Snapshot &snapshot);

signals:
    void chosen(const tenure::Place &place);

private:
    void search(const QString &text);

    const site::Snapshot &m_snapshot;
    QCompleter *m_completer;
    QStandardItemModel *m_matches;
    QList<Target> m_targets; ///< One for each match.
};

} // namespace tenure::ui
