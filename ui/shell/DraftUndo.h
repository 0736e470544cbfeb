#pragma once

#include "site/Draft.h"

#include <QPointer>
#include <QUndoStack>

namespace tenure::ui {

struct Actions;

/// Undo and redo for the draft, whichever pane edited it. Typing in one field is one step.
///
/// A step puts edits back with their own beginnings, so what others have changed meanwhile is merged as ever.
/// A text field keeps the keys for its own text, unless it is a single line that is empty or has nothing to undo.
class DraftUndo : public QObject
{
    Q_OBJECT

public:
    /// Keeps the captions of the window's Undo and Redo current, and disables both while a plan runs.
    DraftUndo(const change::Runner &runner, site::Draft &draft, const Actions &actions);
    ~DraftUndo() override;

    void undo() { m_stack.undo(); }
    void redo() { m_stack.redo(); }
    /// For when earlier drafts no longer make sense, as after applying one.
    void clear() { m_stack.clear(); }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    class Step;

    void record();
    void restore(const QList<Edit> &edits);
    void follow(QWidget *focus);
    void updateActions();

    const change::Runner &m_runner;
    site::Draft &m_draft;
    const Actions &m_actions;
    QUndoStack m_stack;
    QList<Edit> m_edits; ///< As last seen.
    bool m_isRestoring = false;
    QPointer<QWidget> m_field;
    int m_burst = 0; ///< Numbers the stretches of typing.
    bool m_hasTyped = false;
};

} // namespace tenure::ui
