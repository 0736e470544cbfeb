#include "DiagramPage.h"

#include "DiagramView.h"
#include "base/Tr.h"
#include "ui/pane/Commands.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/TableCommands.h"

#include <QAction>
#include <QFileDialog>
#include <QPushButton>
#include <QToolButton>

namespace tenure::ui {

DiagramPage::DiagramPage(site::Site &site, site::Draft &draft, const NamespaceView &view)
    : NamespacePage(site, draft, view), m_canvas(new DiagramView), m_banner(new Banner)
{
    QAction *in = addCommand(Tr::tr("Zoom In"), [this] { m_canvas->zoomBy(1); });
    QAction *out = addCommand(Tr::tr("Zoom Out"), [this] { m_canvas->zoomBy(-1); });
    QAction *fit = addCommand(Tr::tr("Fit Diagram"), [this] { m_canvas->fit(); });
    QAction *save = addCommand(Tr::tr("Export Diagram…"), [this] { exportPicture(); });
    // The plus sign needs Shift on many keyboards.
    in->setShortcuts({QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal});
    out->setShortcut(QKeySequence::ZoomOut);
    fit->setShortcut(Qt::CTRL | Qt::Key_0);
    addContextCommands(m_canvas, actions());
    endCommandGroup(this);
    QLayout *bar = row({commandButton("minus", out), commandButton("add", in), pushButton(fit, Tr::tr("Fit")),
                        Stretch(), pushButton(save, Tr::tr("Export…"))},
                       0, 0.5);
    bar->setContentsMargins(2 * gap(), 3 * gap() / 4, 2 * gap(), 3 * gap() / 4);
    setLayout(column({bar, m_banner, separator(), Grow{m_canvas}}, 0, 0));

    connect(m_canvas, &DiagramView::activated, this,
            [this](const QString &name) { emit linkActivated({hnc::namespaceTarget(name)}); });
}

void DiagramPage::refresh()
{
    m_canvas->display(view().all, view().shown, selected().name);
}

void DiagramPage::exportPicture()
{
    const QStringList filters{Tr::tr("SVG picture (*.svg)"), Tr::tr("PNG picture (*.png)")};
    auto *dialog = new QFileDialog(this, Tr::tr("Export Diagram"), selected().title() + ".svg", filters.join(";;"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("svg");
    connect(dialog, &QFileDialog::filterSelected, dialog, [dialog, filters](const QString &filter) {
        dialog->setDefaultSuffix(filter == filters[0] ? "svg" : "png");
    });
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString &path) {
        m_banner->hide();
        if (const Status saved = m_canvas->diagram().save(path); !saved)
            m_banner->showError(saved.error());
    });
    dialog->open();
}

} // namespace tenure::ui
