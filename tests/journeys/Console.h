#pragma once

#include "support/Registry.h"
#include "support/Sandbox.h"
#include "ui/shell/MainWindow.h"
#include "ui/shell/SiteView.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDialog>

namespace tenure::test {

/// How long a journey waits for a condition, in milliseconds. Only a failure takes that long.
constexpr int patience = 60'000;

/// Waits for a condition, with the event loop running.
bool eventually(const std::function<bool()> &condition, int timeout = patience);

/// The real window, driven as a person would: by names, clicks and keys. Calls wait for what they need,
/// and give false or null, with a warning, if it does not come.
class Console
{
public:
    /// Connects to the sandbox, and shows the pane.
    explicit Console(Sandbox &sandbox, const QString &pane = {});
    /// Shows the start page.
    explicit Console(const site::ConnectOptions &options, const QString &pane = {});

    /// Discards the draft, which the next window would otherwise take up, unless keepDraft() was called.
    ~Console();
    Q_DISABLE_COPY_MOVE(Console)
    void keepDraft() { m_keepsDraft = true; }

    static site::ConnectOptions optionsFor(const Sandbox &sandbox);

    ui::MainWindow &window() { return m_window; }
    site::Site &site() { return m_window.siteView()->site(); }
    site::Draft &draft() { return m_window.siteView()->draft(); }

    /// A visible widget, of the open dialog if there is one, by its accessible name or caption.
    template <typename T = QWidget>
    T *find(const QString &name)
    {
        return qobject_cast<T *>(findWidget(name, T::staticMetaObject));
    }

    /// Clicks a button or check box once it is enabled.
    bool click(const QString &name);
    /// Replaces the text of a line edit, key by key.
    bool type(const QString &name, const QString &text);
    /// Triggers a menu command by its caption, without "&" and "…".
    bool command(const QString &caption);
    /// The row, at any depth, whose first cell is `text`.
    QModelIndex row(const QString &view, const QString &text);
    bool clickRow(const QString &view, const QString &text, Qt::KeyboardModifiers modifiers = {});
    /// Clicks the tab of this caption, in whichever visible tab bar has it.
    bool showTab(const QString &caption);
    /// Presses keys wherever the focus is, shortcuts included.
    void press(const QKeySequence &keys);
    /// Runs `act`, which opens a message box and waits for it, and clicks a button there. Gives the box's text.
    QString answer(const QString &button, const std::function<void()> &act);
    bool showPane(const QString &title) { return click(title); }

    /// All visible text of labels, buttons and text views, in the open dialog or else the window.
    QString text();
    bool shows(const QString &part);

    /// Opens Review and gives the plan's text once it is there.
    QString review();
    /// Types any names that Review asks for, applies, and waits for the end. Gives Activity's verdict.
    QString apply();
    /// Both, expecting success.
    bool reviewAndApply();

    /// Saves a picture if TENURE_SCREENSHOTS names a folder. With TENURE_TEST_DARK set, the window is dark.
    void screenshot(const QString &name, QWidget *widget = nullptr);
    /// The open dialog, or else the window.
    QWidget *front();

private:
    QWidget *findWidget(const QString &name, const QMetaObject &type);

    ui::MainWindow m_window;
    bool m_keepsDraft = false;
};

} // namespace tenure::test

/// QTRY_VERIFY and QTRY_COMPARE with a journey's patience.
#define EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, tenure::test::patience)
#define EVENTUALLY_EQUAL(actual, expected) QTRY_COMPARE_WITH_TIMEOUT(actual, expected, tenure::test::patience)
