#include "TableCommands.h"

#include "TableText.h"
#include "TextDialog.h"
#include "base/TextFile.h"
#include "base/Tr.h"

#include <QAbstractItemView>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>

namespace tenure::ui {
namespace {

void copyCells(const TableCells &cells)
{
    if (!cells.isEmpty())
        QGuiApplication::clipboard()->setText(toTabbed(cells));
}

void saveCsv(QAbstractItemView *view, const QString &path)
{
    QString text = toCsv(allCells(view));
    // Without the mark, Excel reads anything beyond ASCII in the system's old code page.
    if (std::ranges::any_of(std::as_const(text), [](QChar c) { return c.unicode() > 0x7f; }))
        text.prepend(QChar::ByteOrderMark);
    if (const Status written = writeTextFile(path, text); !written)
        showFailure(view, Tr::tr("Export Table"), written.error().text());
}

void askToExport(QAbstractItemView *view)
{
    auto *dialog = new QFileDialog(view->window(), Tr::tr("Export Table"), {}, Tr::tr("CSV (*.csv);;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("csv");
    dialog->selectFile(view->accessibleName().toLower().replace(u' ', u'-') + ".csv");
    QObject::connect(dialog, &QFileDialog::fileSelected, view, [view](const QString &path) { saveCsv(view, path); });
    dialog->open();
}

} // namespace

void addTableCommands(QAbstractItemView *view)
{
    const auto command = [view](const QString &caption, const QKeySequence &keys, const std::function<void()> &run) {
        auto *action = new QAction(caption, view);
        action->setShortcut(keys);
        action->setShortcutContext(Qt::WidgetShortcut);
        QObject::connect(action, &QAction::triggered, view, run);
        return action;
    };
    addContextCommands(view,
                       {command(Tr::tr("Copy Row"), QKeySequence::Copy, [view] { copyCells(selectedCells(view)); }),
                        command(Tr::tr("Copy Table"), {}, [view] { copyCells(allCells(view)); }),
                        command(Tr::tr("Export as CSV…"), exportTableKeys, [view] { askToExport(view); })});
}

void addContextCommands(QAbstractScrollArea *view, const QList<QAction *> &commands)
{
    auto *line = new QAction(view);
    line->setSeparator(true);
    view->insertActions(view->actions().value(0), commands + QList{line});
    if (view->contextMenuPolicy() == Qt::CustomContextMenu)
        return;
    view->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(view, &QWidget::customContextMenuRequested, view, [view](const QPoint &point) {
        auto *menu = new QMenu(view);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        // They say why a command is not allowed.
        menu->setToolTipsVisible(true);
        menu->addActions(view->actions());
        menu->popup(view->viewport()->mapToGlobal(point));
    });
}

} // namespace tenure::ui
