#pragma once

#include "Theme.h"
#include "change/Plan.h"

#include <QTextEdit>

namespace tenure::ui {

/// A read-only document of steps and diffs.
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

    QList<change::Step> m_steps;
    QStringList m_followUps;
};

} // namespace tenure::ui
