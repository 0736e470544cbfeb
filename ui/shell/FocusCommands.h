#pragma once

#include <QAction>
#include <QPointer>

class QMenu;

namespace tenure::ui {

/// The menu entries that act on whichever field, editor or table has the focus. Those widgets take the keys
/// themselves; the entries only name them.
class FocusCommands : public QObject
{
    Q_OBJECT

public:
    explicit FocusCommands(QWidget *window);

    /// Cut, Copy, Paste and Select All.
    void addClipboard(QMenu *menu);
    void addExport(QMenu *menu);
    /// Ends the menu with the commands of the code editor that is in use, while there is one.
    void addEditor(QMenu *menu);

private:
    void add(QMenu *menu, const QString &caption, const QKeySequence &keys, const char *slot);
    /// What the keys would do: a command of the widget, or else its slot. Null if nothing.
    std::function<void()> effectOf(const QKeySequence &keys, const QByteArray &slot) const;

    QWidget *m_window;
    QPointer<QWidget> m_focus; ///< The last outside the menu bar.
    QList<QPointer<QAction>> m_editorCommands;
};

} // namespace tenure::ui
