#include "DraftUndo.h"

#include "Actions.h"
#include "base/Tr.h"
#include "change/LocalFile.h"
#include "ui/widgets/Labels.h"

#include <QApplication>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScopedValueRollback>

namespace tenure::ui {
namespace {

constexpr int mostUndoSteps = 200;

QList<Target> differingTargets(const QList<Edit> &before, const QList<Edit> &after)
{
    QMap<Target, Edit> left;
    for (const Edit &edit : before)
        left.insert(edit.target, edit);
    QList<Target> targets;
    for (const Edit &edit : after) {
        if (left.take(edit.target) != edit)
            targets.append(edit.target);
    }
    return targets + left.keys();
}

} // namespace

class DraftUndo::Step : public QUndoCommand
{
public:
    /// Steps of one `burst` join, unless it is -1.
    Step(DraftUndo &owner, const QList<Edit> &before, const QList<Edit> &after, int burst)
        : m_owner(owner), m_before(before), m_after(after), m_targets(differingTargets(before, after)), m_burst(burst)
    {
        QStringList names;
        for (const Target &target : std::as_const(m_targets))
            names.append(change::isLocalFile(target) ? QFileInfo(target.name).fileName() : target.name);
        names.removeDuplicates();
        setText(plainCaption(listed(names, 2)));
    }

    void undo() override { m_owner.restore(m_before); }
    void redo() override { m_owner.restore(m_after); }
    int id() const override { return m_burst; }

    bool mergeWith(const QUndoCommand *command) override
    {
        const auto *next = static_cast<const Step *>(command);
        if (next->m_targets != m_targets)
            return false;
        m_after = next->m_after;
        setObsolete(m_after == m_before);
        return true;
    }

private:
    DraftUndo &m_owner;
    QList<Edit> m_before;
    QList<Edit> m_after;
    QList<Target> m_targets;
    int m_burst;
};

DraftUndo::DraftUndo(const change::Runner &runner, site::Draft &draft, const Actions &actions)
    : m_runner(runner), m_draft(draft), m_actions(actions)
{
    m_stack.setUndoLimit(mostUndoSteps);
    connect(&draft, &site::Draft::changed, this, &DraftUndo::record);
    connect(&m_stack, &QUndoStack::indexChanged, this, &DraftUndo::updateActions);
    connect(&runner, &change::Runner::started, this, &DraftUndo::updateActions);
    connect(&runner, &change::Runner::finished, this, &DraftUndo::updateActions);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget *, QWidget *now) { follow(now); });
}

DraftUndo::~DraftUndo()
{
    clear();
    m_stack.disconnect(this);
}

void DraftUndo::record()
{
    const QList<Edit> before = std::exchange(m_edits, m_draft.edits());
    if (!m_isRestoring && before != m_edits)
        m_stack.push(new Step(*this, before, m_edits, std::exchange(m_hasTyped, false) ? m_burst : -1));
}

void DraftUndo::restore(const QList<Edit> &edits)
{
    if (edits == m_edits)
        return;
    const QScopedValueRollback restoring(m_isRestoring, true);
    const site::Draft::Batch batch(m_draft);
    ++m_burst;
    m_draft.clear();
    for (const Edit &edit : edits)
        m_draft.insert(edit);
}

void DraftUndo::follow(QWidget *focus)
{
    if (m_field)
        m_field->removeEventFilter(this);
    m_field = focus && focus->testAttribute(Qt::WA_InputMethodEnabled) ? focus : nullptr;
    if (m_field)
        m_field->installEventFilter(this);
}

bool DraftUndo::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::FocusOut) {
        ++m_burst;
        m_hasTyped = false;
    } else if (event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent *>(event)->key();
        m_burst += int(key == Qt::Key_Return || key == Qt::Key_Enter);
        m_hasTyped = true;
    } else if (const auto *line = qobject_cast<QLineEdit *>(watched);
               line && event->type() == QEvent::ShortcutOverride) {
        const auto *keys = static_cast<QKeyEvent *>(event);
        return (keys->matches(QKeySequence::Undo) && (!line->isUndoAvailable() || line->text().isEmpty())) ||
               (keys->matches(QKeySequence::Redo) && !line->isRedoAvailable());
    }
    return false;
}

void DraftUndo::updateActions()
{
    m_actions.undo->setEnabled(m_stack.canUndo() && !m_runner.isBusy());
    m_actions.redo->setEnabled(m_stack.canRedo() && !m_runner.isBusy());
    m_actions.undo->setText(m_stack.canUndo() ? Tr::tr("&Undo Edit of %1").arg(m_stack.undoText()) : Tr::tr("&Undo"));
    m_actions.redo->setText(m_stack.canRedo() ? Tr::tr("&Redo Edit of %1").arg(m_stack.redoText()) : Tr::tr("&Redo"));
}

} // namespace tenure::ui
