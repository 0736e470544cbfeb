#include "FocusCommands.h"

#include "base/Tr.h"
#include "ui/widgets/CodeEditor.h"
#include "ui/widgets/TableCommands.h"

#include <QApplication>
#include <QMenuBar>

namespace tenure::ui {

FocusCommands::FocusCommands(QWidget *window) : QObject(window), m_window(window)
{
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget *, QWidget *now) {
        if (now && now->window() == m_window && !qobject_cast<QMenuBar *>(now))
            m_focus = now;
    });
}

void FocusCommands::addClipboard(QMenu *menu)
{
    add(menu, Tr::tr("Cu&t"), QKeySequence::Cut, "cut");
    add(menu, Tr::tr("&Copy"), QKeySequence::Copy, "copy");
    add(menu, Tr::tr("&Paste"), QKeySequence::Paste, "paste");
    add(menu, Tr::tr("Select &All"), QKeySequence::SelectAll, "selectAll");
}

void FocusCommands::addExport(QMenu *menu)
{
    add(menu, Tr::tr("&Export Table as CSV…"), exportTableKeys, "");
}

void FocusCommands::addEditor(QMenu *menu)
{
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        for (const QPointer<QAction> &command : std::exchange(m_editorCommands, {})) {
            if (command)
                menu->removeAction(command);
        }
        QList<CodeEditor *> editors = m_window->findChildren<CodeEditor *>();
        editors.removeIf([](const CodeEditor *editor) { return !editor->isVisible() || !editor->isEnabled(); });
        const CodeEditor *editor = editors.value(std::max<qsizetype>(0, editors.indexOf(m_focus.data())));
        for (QAction *command : editor ? editor->actions() : QList<QAction *>()) {
            menu->addAction(command);
            m_editorCommands.append(command);
        }
    });
}

void FocusCommands::add(QMenu *menu, const QString &caption, const QKeySequence &keys, const char *slot)
{
    QAction *entry = menu->addAction(caption, keys, this, [this, keys, slot] {
        if (const std::function<void()> effect = effectOf(keys, slot))
            effect();
    });
    entry->setShortcutContext(Qt::WidgetShortcut);
    connect(menu, &QMenu::aboutToShow, this,
            [this, entry, keys, slot] { entry->setEnabled(bool(effectOf(keys, slot))); });
}

std::function<void()> FocusCommands::effectOf(const QKeySequence &keys, const QByteArray &slot) const
{
    if (!m_focus || !m_focus->isVisible())
        return {};
    for (QAction *command : m_focus->actions()) {
        if (command->shortcut() == keys && command->isEnabled())
            return [command] { command->trigger(); };
    }
    // QLineEdit and QPlainTextEdit cut and paste through these slots even when read-only.
    const bool isLocked = m_focus->property("readOnly").toBool() && (slot == "cut" || slot == "paste");
    if (isLocked || m_focus->metaObject()->indexOfSlot(slot + "()") < 0)
        return {};
    return [this, slot] { QMetaObject::invokeMethod(m_focus, slot.constData()); };
}

} // namespace tenure::ui
