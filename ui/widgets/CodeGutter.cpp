#include "CodeGutter.h"

#include "CodeEditor.h"
#include "Icons.h"
#include "ProblemBanners.h"
#include "base/TextDiff.h"

#include <QPainter>
#include <QTextBlock>

namespace tenure::ui {

QMap<int, QChar> changeMarks(const std::optional<QString> &before, const QString &after)
{
    QMap<int, QChar> marks;
    if (!before || *before == after)
        return marks;
    int removed = 0;
    int lastLine = 0;
    for (const DiffLine &line : diffLines(*before, after, 1)) {
        lastLine = std::max(lastLine, line.newLine);
        if (line.kind == DiffLine::Kind::Removed)
            ++removed;
        else if (line.kind == DiffLine::Kind::Added)
            marks.insert(line.newLine, std::exchange(removed, std::max(0, removed - 1)) > 0 ? u'~' : u'+');
        else if (std::exchange(removed, 0) > 0)
            marks.insert(line.newLine, u'-');
    }
    if (removed > 0)
        marks.insert(lastLine + 1, u'-');
    return marks;
}

CodeGutter::CodeGutter(CodeEditor *editor) : QWidget(editor), m_editor(editor) {}

void CodeGutter::setMarks(const QMap<int, QChar> &marks)
{
    m_marks = marks;
    update();
}

QSize CodeGutter::sizeHint() const
{
    const QFontMetrics metrics = m_editor->fontMetrics();
    const int digits = int(QString::number(std::max(m_editor->blockCount(), 99)).size());
    return {metrics.height() + digits * metrics.horizontalAdvance(u'0') + gap() * 3 / 2, 0};
}

void CodeGutter::paintEvent(QPaintEvent * /*event*/)
{
    QHash<int, Tone> faults;
    for (const Problem &problem : std::as_const(m_editor->m_problems)) {
        if (problem.isError() || !faults.contains(problem.place.line))
            faults.insert(problem.place.line, toneOf(problem));
    }
    QPainter painter(this);
    painter.fillRect(rect(), m_editor->palette().base());
    painter.setFont(m_editor->font());
    const int bar = std::max(2, gap() / 3);
    QTextBlock block = m_editor->firstVisibleBlock();
    qreal top = m_editor->blockBoundingGeometry(block).translated(m_editor->contentOffset()).top();
    for (; block.isValid() && top < height(); block = block.next()) {
        const int line = block.blockNumber() + 1;
        const QRect row(0, qRound(top), width(), m_editor->fontMetrics().height());
        painter.setPen(block == m_editor->textCursor().block() ? palette().text().color() : mutedTextColor());
        painter.drawText(row.adjusted(0, 0, -gap(), 0), Qt::AlignRight, QString::number(line));
        if (faults.contains(line))
            toneIcon(faults[line]).paint(&painter, QRect(gap() / 2, row.top() + 1, row.height() - 2, row.height() - 2));
        if (const QChar mark = m_marks.value(line); mark == u'-')
            painter.fillRect(width() - 2 * bar, row.top() - bar / 2, 2 * bar, bar, toneColor(Tone::Bad));
        else if (mark == u'+')
            painter.fillRect(width() - bar, row.top(), bar, row.height(), toneColor(Tone::Good));
        else if (!mark.isNull())
            painter.fillRect(width() - 2 * bar, row.center().y() - bar, 2 * bar, 2 * bar, toneColor(Tone::Edited));
        top += m_editor->blockBoundingRect(block).height();
    }
}

} // namespace tenure::ui
