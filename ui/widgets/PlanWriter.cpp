#include "PlanWriter.h"

#include "base/Assign.h"
#include "base/TextDiff.h"
#include "base/Tr.h"

#include <QPalette>

namespace tenure::ui {
namespace {

constexpr int linesPerBlock = 50;

} // namespace

PlanWriter::PlanWriter(QTextDocument *document, QList<change::Step> steps, QStringList followUps)
    : m_cursor(document), m_steps(std::move(steps)), m_followUps(std::move(followUps))
{
}

void PlanWriter::write(qsizetype lines)
{
    QTextCharFormat bold;
    bold.setFontWeight(QFont::DemiBold);
    m_cursor.beginEditBlock();
    while (lines > 0 && !isDone()) {
        if (m_waiting.isEmpty()) {
            m_steps.isEmpty() ? addFollowUps() : addStep(m_steps.takeFirst());
            continue;
        }
        const Block block = m_waiting.takeFirst();
        lines -= block.text.count(QChar::LineSeparator) + 1;
        if (m_cursor.atStart())
            m_cursor.setBlockFormat(block.shape);
        else
            m_cursor.insertBlock(block.shape, block.look);
        m_cursor.insertText(block.text, block.look);
        m_cursor.insertText(block.boldText, bold);
    }
    m_cursor.endEditBlock();
}

void PlanWriter::addStep(const change::Step &step)
{
    m_indent = step.sentence.isEmpty() ? 0 : 7 * gap() / 2;
    if (!step.sentence.isEmpty())
        addHeading(QString::number(++m_number), step.sentence);
    if (!step.reason.isEmpty())
        addRemark(step.reason, Tone::Neutral);
    for (const QString &loss : step.losses)
        addRemark(Tr::tr("Loss: %1").arg(loss), Tone::Bad);
    for (const change::Diff &each : step.diffs)
        addDiff(each);
    const bool isOther = assignIfDifferent(m_lastRecovery, step.onFailure);
    if (!step.onFailure.isEmpty())
        addRemark(isOther ? change::recoveryText(step) : Tr::tr("If this fails: as for the step before."),
                  Tone::Neutral);
}

void PlanWriter::addFollowUps()
{
    addHeading("→", Tr::tr("Left to you afterwards"));
    for (const QString &followUp : std::exchange(m_followUps, {}))
        addRemark(followUp, Tone::Neutral);
}

void PlanWriter::addHeading(const QString &mark, const QString &text)
{
    QTextBlockFormat block = indented(m_cursor.atStart() ? 0 : gap());
    block.setTextIndent(-m_indent);
    block.setTabPositions({QTextOption::Tab(m_indent, QTextOption::LeftTab)});
    QTextCharFormat format;
    format.setForeground(mutedTextColor());
    m_waiting.append({block, format, mark + u'\t', text});
}

void PlanWriter::addRemark(const QString &text, Tone tone)
{
    QTextCharFormat format;
    format.setForeground(toneColor(tone));
    m_waiting.append({indented(gap() / 4), format, text});
}

void PlanWriter::addDiff(const change::Diff &diff)
{
    QTextBlockFormat block = indented(gap() / 2);
    block.setBackground(toneBackground(Tone::Neutral));
    QTextCharFormat format;
    format.setFont(fixedFont());
    m_waiting.append({block, format, u' ' + diff.title});

    // Like lines share a block: thousands of blocks would take long to lay out.
    const QList<DiffLine> lines = diffLines(diff.before, diff.after);
    for (qsizetype i = 0; i < lines.size();) {
        const DiffLine::Kind kind = lines[i].kind;
        QStringList run;
        for (; i < lines.size() && lines[i].kind == kind && run.size() < linesPerBlock; ++i)
            run.append(kind == DiffLine::Kind::Gap ? " ⋯" : unifiedLine(lines[i]).remove(u'\r').insert(1, u' '));
        const bool changed = kind == DiffLine::Kind::Added || kind == DiffLine::Kind::Removed;
        const Tone tone = kind == DiffLine::Kind::Added ? Tone::Good : Tone::Bad;
        block = indented(0);
        block.setBackground(changed ? toneBackground(tone) : QPalette().color(QPalette::AlternateBase));
        format.setForeground(toneColor(changed ? tone : Tone::Neutral));
        m_waiting.append({block, format, run.join(QChar::LineSeparator)});
    }
}

QTextBlockFormat PlanWriter::indented(int above) const
{
    QTextBlockFormat block;
    block.setLeftMargin(m_indent);
    block.setTopMargin(above);
    return block;
}

} // namespace tenure::ui
