#include "DiffView.h"

#include <QEvent>
#include <QScrollBar>

namespace tenure::ui {
namespace {

constexpr int linesPerTurn = 400;

} // namespace

DiffView::DiffView(const QString &accessibleName)
{
    setAccessibleName(accessibleName);
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setFrameShape(QFrame::NoFrame);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    document()->setDocumentMargin(2 * gap());
    m_turn.callOnTimeout(this, &DiffView::writeMore);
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
    m_position = std::max(m_position, verticalScrollBar()->value());
    clear();
    m_writer.emplace(document(), m_steps, m_followUps);
    m_writer->write(1);
    // The view's own cursor would otherwise stay at the end of the text, and take the view with it.
    moveCursor(QTextCursor::Start);
    // A view that has no height yet has just scrolled past its first line to show that cursor.
    verticalScrollBar()->setValue(0);
    m_turn.start(1);
    writeMore();
}

void DiffView::writeMore()
{
    m_writer->write(linesPerTurn);
    if (m_position > 0)
        verticalScrollBar()->setValue(m_position);
    if (m_writer->isDone() || verticalScrollBar()->value() == m_position)
        m_position = 0;
    if (m_writer->isDone())
        m_turn.stop();
}

void DiffView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        write();
    QTextEdit::changeEvent(event);
}

} // namespace tenure::ui
