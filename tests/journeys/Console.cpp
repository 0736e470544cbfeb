#include "Console.h"

#include "ui/widgets/Banner.h"

#include <QAbstractButton>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTextEdit>

namespace tenure::test {
namespace {

QString bareCaption(QString caption)
{
    return caption.remove(u'&').remove(u'…');
}

} // namespace

bool eventually(const std::function<bool()> &condition, int timeout)
{
    return QTest::qWaitFor(condition, timeout);
}

site::ConnectOptions Console::optionsFor(const Sandbox &sandbox)
{
    const QProcessEnvironment variables = sandbox.environment();
    return {.kubeconfig = sandbox.kubeconfig(),
            .gateway = {variables.value("TENURE_GATEWAY"), variables.value("TENURE_GATEWAY_CA"),
                        variables.value("CRAY_CREDENTIALS")}};
}

Console::Console(const site::ConnectOptions &options, const QString &pane) : m_window(options, pane)
{
    if (qEnvironmentVariableIsSet("TENURE_TEST_DARK"))
        ui::applyTheme(ui::Theme::Dark);
    m_window.show();
    m_window.activateWindow();
    static_cast<void>(QTest::qWaitForWindowExposed(&m_window));
}

Console::Console(Sandbox &sandbox, const QString &pane) : Console(optionsFor(sandbox), pane)
{
    m_window.connectToSite();
    eventually([this] { return !site().snapshot().isLoading(site::allParts); });
}

Console::~Console()
{
    if (m_window.siteView() && !m_keepsDraft)
        draft().clear();
}

QWidget *Console::front()
{
    QWidget *modal = QApplication::activeModalWidget();
    return modal ? modal : &m_window;
}

QWidget *Console::findWidget(const QString &name, const QMetaObject &type)
{
    QWidget *found = nullptr;
    const auto isIt = [&](QWidget *widget) {
        const auto *button = qobject_cast<QAbstractButton *>(widget);
        return widget->isVisible() && type.cast(widget) &&
               (widget->accessibleName() == name || (button && bareCaption(button->text()) == bareCaption(name)));
    };
    const bool came = eventually([&] {
        const QList<QWidget *> widgets = front()->findChildren<QWidget *>();
        const auto match = std::ranges::find_if(widgets, isIt);
        found = match == widgets.end() ? nullptr : *match;
        return found != nullptr;
    });
    if (!came)
        qWarning("No %s named “%s” appeared among:\n%s", type.className(), qUtf8Printable(name),
                 qUtf8Printable(text()));
    return found;
}

bool Console::click(const QString &name)
{
    QPointer<QAbstractButton> button;
    // The window may rebuild the button while this waits, and a new one has no size yet.
    const bool isReady = eventually([&] {
        button = find<QAbstractButton>(name);
        return !button || (button->isEnabled() && button->width() > 8 && button->height() > 8);
    });
    if (!isReady || !button) {
        qWarning("“%s” cannot be clicked:\n%s", qUtf8Printable(name), qUtf8Printable(text()));
        return false;
    }
    QTest::mouseClick(button, Qt::LeftButton, {}, QPoint(8, button->height() / 2));
    return true;
}

bool Console::type(const QString &name, const QString &text)
{
    auto *field = find<QLineEdit>(name);
    if (!field)
        return false;
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(field, Qt::Key_Backspace);
    QTest::keyClicks(field, text);
    return field->text() == text;
}

bool Console::command(const QString &caption)
{
    return eventually([&] {
        for (QMenu *menu : m_window.findChildren<QMenu *>()) {
            // The menus of the menu bar bring their entries up to date then.
            if (menu->parent() == m_window.menuBar())
                QMetaObject::invokeMethod(menu, "aboutToShow");
            for (QAction *action : menu->actions()) {
                if (bareCaption(action->text()) == caption && action->isEnabled()) {
                    action->trigger();
                    return true;
                }
            }
        }
        return false;
    });
}

bool Console::showTab(const QString &caption)
{
    return eventually([&] {
        for (QTabBar *tabs : front()->findChildren<QTabBar *>()) {
            for (int index = 0; tabs->isVisible() && index < tabs->count(); ++index) {
                if (bareCaption(tabs->tabText(index)) == caption && tabs->isTabVisible(index)) {
                    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
                    return tabs->currentIndex() == index;
                }
            }
        }
        return false;
    });
}

void Console::press(const QKeySequence &keys)
{
    QWidget *popup = QApplication::activePopupWidget();
    if (!popup) {
        front()->activateWindow();
        eventually([this] { return QApplication::activeWindow() == front(); });
    }
    QWidget *focus = QApplication::focusWidget() ? QApplication::focusWidget() : front();
    QTest::keySequence(popup ? popup : focus, keys);
    QCoreApplication::processEvents();
}

QString Console::answer(const QString &button, const std::function<void()> &act)
{
    QString question;
    QTimer watch;
    watch.callOnTimeout(&watch, [&] {
        if (const auto *box = qobject_cast<QMessageBox *>(front())) {
            watch.stop();
            question = box->text();
            click(button);
        }
    });
    watch.start(std::chrono::milliseconds(10));
    act();
    return question;
}

QModelIndex Console::row(const QString &view, const QString &text)
{
    const auto *widget = find<QAbstractItemView>(view);
    QModelIndex found;
    const bool came =
        widget && eventually([&] {
            const QAbstractItemModel *model = widget->model();
            found = model->match(model->index(0, 0), Qt::DisplayRole, text, 1, Qt::MatchExactly | Qt::MatchRecursive)
                        .value(0);
            return found.isValid();
        });
    if (!came)
        qWarning("“%s” has no row “%s”", qUtf8Printable(view), qUtf8Printable(text));
    return found;
}

bool Console::clickRow(const QString &view, const QString &text, Qt::KeyboardModifiers modifiers)
{
    const QModelIndex index = row(view, text);
    if (!index.isValid())
        return false;
    auto *widget = find<QAbstractItemView>(view);
    widget->scrollTo(index);
    QTest::mouseClick(widget->viewport(), Qt::LeftButton, modifiers, widget->visualRect(index).center());
    QCoreApplication::processEvents();
    return true;
}

QString Console::text()
{
    QStringList texts;
    for (const QWidget *widget : front()->findChildren<QWidget *>()) {
        if (!widget->isVisible())
            continue;
        if (const auto *label = qobject_cast<const QLabel *>(widget)) {
            QTextDocument rich;
            rich.setHtml(label->text());
            texts.append(label->textFormat() == Qt::RichText ? rich.toPlainText() : label->text());
        } else if (const auto *button = qobject_cast<const QAbstractButton *>(widget)) {
            texts.append(button->text());
        } else if (const auto *document = qobject_cast<const QTextEdit *>(widget)) {
            texts.append(document->toPlainText());
        } else if (const auto *plain = qobject_cast<const QPlainTextEdit *>(widget)) {
            texts.append(plain->toPlainText());
        }
    }
    texts.removeAll(QString());
    return texts.join(u'\n');
}

bool Console::shows(const QString &part)
{
    const bool came = eventually([&] { return text().contains(part); });
    if (!came)
        qWarning("“%s” did not appear in:\n%s", qUtf8Printable(part), qUtf8Printable(text()));
    return came;
}

QString Console::review()
{
    const bool came =
        click("Review") && eventually([this] { return front() != &m_window && !text().contains("Planning…"); });
    return came ? text() : QString();
}

QString Console::apply()
{
    // Waits for the plan of the moment, which says what to type.
    const bool isReady = eventually([this] {
        static const QRegularExpression asking("^Type (.+) to confirm$");
        for (const QLineEdit *field : front()->findChildren<QLineEdit *>()) {
            if (const auto asked = asking.match(field->accessibleName()); asked.hasMatch() && field->text().isEmpty())
                type(asked.captured(), asked.captured(1));
        }
        const auto *button = find<QAbstractButton>("Apply");
        return button && button->isEnabled();
    });
    if (!isReady || !click("Apply"))
        return "Not applied:\n" + text();
    eventually([this] { return !site().runner().isBusy(); }, 3 * patience);
    const auto *activity = find("Activity");
    for (const QWidget *panel = activity; panel; panel = panel->parentWidget()) {
        if (const auto *verdict = panel->findChild<ui::Banner *>())
            return verdict->text();
    }
    return {};
}

bool Console::reviewAndApply()
{
    review();
    const QString verdict = apply();
    if (!verdict.startsWith("Done and verified"))
        qWarning("%s", qUtf8Printable(verdict));
    return verdict.startsWith("Done and verified");
}

void Console::screenshot(const QString &name, QWidget *widget)
{
    const QString folder = qEnvironmentVariable("TENURE_SCREENSHOTS");
    if (folder.isEmpty())
        return;
    QTest::qWait(300);
    (widget ? widget : front())->grab().save(folder + u'/' + name + ".png");
}

} // namespace tenure::test
