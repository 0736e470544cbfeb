#include "DiffView.h"

#include "base/TextDiff.h"
#include "base/Tr.h"

#include <QEvent>
#include <QScrollBar>
#include <QTextBlock>

namespace tenure::ui {
namespace {

class PlanWriter
{
public:
    explicit PlanWriter(QTextDocument *document) : m_cursor(document) { m_cursor.beginEditBlock(); }
    ~PlanWriter() { m_cursor.endEditBlock(); }
    Q_DISABLE_COPY_MOVE(PlanWriter)

    void heading(const QString &mark, const QString &text)
    {
        QTextBlockFormat block = indented(m_isFirst ? 0 : gap());
        block.setTextIndent(-m_indent);
        block.setTabPositions({QTextOption::Tab(m_indent, QTextOption::LeftTab)});
        QTextCharFormat format;
        format.setForeground(mutedTextColor());
        add(block, format, mark + u'\t');
        format.clearForeground();
        format.setFontWeight(QFont::DemiBold);
        m_cursor.insertText(text, format);
    }

    void remark(const QString &text, Tone tone)
    {
        QTextCharFormat format;
        format.setForeground(toneColor(tone));
        add(indented(gap() / 4), format, text);
    }

    void diff(const change::Diff &diff)
    {
        QTextBlockFormat block = indented(gap() / 2);
        block.setBackground(toneBackground(Tone::Neutral));
        QTextCharFormat format;
        format.setFont(fixedFont());
        add(block, format, u' ' + diff.title);

        // Like lines share a block: thousands of blocks would take long to lay out.
        const QList<DiffLine> lines = diffLines(diff.before, diff.after);
        for (qsizetype i = 0; i < lines.size();) {
            const DiffLine::Kind kind = lines[i].kind;
            QStringList run;
            for (; i < lines.size() && lines[i].kind == kind && run.size() < 50; ++i)
                run.append(kind == DiffLine::Kind::Gap ? " ⋯" : unifiedLine(lines[i]).remove(u'\r').insert(1, u' '));
            const bool changed = kind == DiffLine::Kind::Added || kind == DiffLine::Kind::Removed;
            const Tone tone = kind == DiffLine::Kind::Added ? Tone::Good : Tone::Bad;
            block = indented(0);
            block.setBackground(changed ? toneBackground(tone) : QPalette().color(QPalette::AlternateBase));
            format.setForeground(toneColor(changed ? tone : Tone::Neutral));
            add(block, format, run.join(QChar::LineSeparator));
        }
    }

    void setIndent(int indent) { m_indent = indent; }

private:
    QTextBlockFormat indented(int above) const
    {
        QTextBlockFormat block;
        block.setLeftMargin(m_indent);
        block.setTopMargin(above);
        return block;
    }

    void add(const QTextBlockFormat &block, const QTextCharFormat &format, const QString &text)
    {
        if (std::exchange(m_isFirst, false))
            m_cursor.setBlockFormat(block);
        else
            m_cursor.insertBlock(block, format);
        m_cursor.insertText(text, format);
    }

    QTextCursor m_cursor;
    int m_indent = 0;
    bool m_isFirst = true;
};

} // namespace

DiffView::DiffView(const QString &accessibleName)
{
    setAccessibleName(accessibleName);
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setFrameShape(QFrame::NoFrame);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    document()->setDocumentMargin(2 * gap());
}

void DiffView::showSteps(const QList<change::Step> &steps, const QStringList &followUps)
{
    m_steps = steps;
    m_followUps = followUps;
    write();
}

void DiffView::showDiffs(const QList<change::Diff> &diffs)
{
    showSteps({{.diffs = diffs}});
}

void DiffView::write()
{
    const int position = verticalScrollBar()->value();
    clear();
    {
        PlanWriter writer(document());
        int number = 0;
        for (const change::Step &step : std::as_const(m_steps)) {
            writer.setIndent(step.sentence.isEmpty() ? 0 : 7 * gap() / 2);
            if (!step.sentence.isEmpty())
                writer.heading(QString::number(++number), step.sentence);
            if (!step.reason.isEmpty())
                writer.remark(step.reason, Tone::Neutral);
            for (const QString &loss : step.losses)
                writer.remark(Tr::tr("Loss: %1").arg(loss), Tone::Bad);
            for (const change::Diff &diff : step.diffs)
                writer.diff(diff);
            if (!step.onFailure.isEmpty())
                writer.remark(change::recoveryText(step), Tone::Neutral);
        }
        if (!m_followUps.isEmpty())
            writer.heading("→", Tr::tr("Left to you afterwards"));
        for (const QString &followUp : std::as_const(m_followUps))
            writer.remark(followUp, Tone::Neutral);
    }
    moveCursor(QTextCursor::Start);
    verticalScrollBar()->setValue(position);
}

void DiffView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        write();
    QTextEdit::changeEvent(event);
}

} // namespace tenure::ui
