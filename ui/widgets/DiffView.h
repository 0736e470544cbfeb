#pragma once

#include "PlanWriter.h"

#include <QTextEdit>
#include <QTimer>

namespace tenure::ui {

/// A read-only document of steps and diffs. A long one is written in turns, between which the window answers.
class DiffView : public QTextEdit
{
    Q_OBJECT

public:
    explicit DiffView(const QString &accessibleName);

    void showSteps(const QList<change::Step> &steps, const QStringList &followUps = {});
    void showDiffs(const QList<change::Diff> &diffs);

protected:
    void changeEvent(QEvent *event) override;

private:
    void write();
    void writeMore();

    QList<change::Step> m_steps;
    QStringList m_followUps;
    std::optional<PlanWriter> m_writer;
    QTimer m_turn;
    int m_position = 0; ///< Where to scroll back to, once that much is written again.
};

} // namespace tenure::ui
