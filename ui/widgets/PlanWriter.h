#pragma once

#include "Theme.h"
#include "change/Plan.h"

#include <QTextCursor>

namespace tenure::ui {

/// Writes steps and their diffs into an empty document, some lines at a time.
class PlanWriter
{
public:
    PlanWriter(QTextDocument *document, QList<change::Step> steps, QStringList followUps);

    void write(qsizetype lines);
    bool isDone() const { return m_steps.isEmpty() && m_followUps.isEmpty() && m_waiting.isEmpty(); }

private:
    struct Block {
        QTextBlockFormat shape;
        QTextCharFormat look;
        QString text;
        QString boldText;
    };

    void addStep(const change::Step &step);
    void addFollowUps();
    void addHeading(const QString &mark, const QString &text);
    void addRemark(const QString &text, Tone tone);
    void addDiff(const change::Diff &diff);
    QTextBlockFormat indented(int above) const;

    QTextCursor m_cursor;
    QList<change::Step> m_steps;
    QList<change::Step> m_lastRecovery; ///< Of the step written last.
    QStringList m_followUps;
    QList<Block> m_waiting;
    int m_indent = 0;
    int m_number = 0;
};

} // namespace tenure::ui
