#include "DiagramPage.h"

#include "Diagram.h"
#include "base/Assign.h"
#include "base/Tr.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Layouts.h"

#include <QFileDialog>
#include <QGraphicsView>
#include <QPushButton>
#include <QToolButton>
#include <QWheelEvent>

namespace tenure::ui {

class DiagramView : public QGraphicsView
{
    Q_OBJECT

public:
    static constexpr qreal step = 1.25;

    DiagramView()
    {
        setScene(new QGraphicsScene(this));
        setAccessibleName(Tr::tr("Subtree diagram"));
        setFrameShape(QFrame::NoFrame);
        setAlignment(Qt::AlignLeft | Qt::AlignTop);
        setDragMode(ScrollHandDrag);
        setTransformationAnchor(AnchorUnderMouse);
    }

    const Diagram &diagram() const { return m_diagram; }

    void display(const NamespaceRows &rows, const QString &root)
    {
        m_diagram = Diagram(rows, root);
        setSceneRect(m_diagram.bounds());
        if (assignIfDifferent(m_root, root)) {
            // Smaller than this, the names cannot be read.
            setZoom(std::max(0.7, fittingZoom()));
            centerOn(0, 0);
        }
        viewport()->update();
    }

    qreal zoom() const { return transform().m11(); }
    void setZoom(qreal zoom)
    {
        setTransform(QTransform().scale(std::clamp(zoom, 0.02, 4.0), std::clamp(zoom, 0.02, 4.0)));
    }

    qreal fittingZoom() const
    {
        const QSizeF room = maximumViewportSize() - QSize(2, 2);
        const QRectF bounds = m_diagram.bounds();
        return bounds.isEmpty() ? 1 : std::min({1.0, room.width() / bounds.width(), room.height() / bounds.height()});
    }

signals:
    void activated(const QString &name);

protected:
    void drawBackground(QPainter *painter, const QRectF &exposed) override { m_diagram.paint(*painter, exposed); }

    void wheelEvent(QWheelEvent *event) override
    {
        if (event->modifiers().testFlag(Qt::ControlModifier))
            setZoom(zoom() * std::pow(step, event->angleDelta().y() / 120.0));
        else
            QGraphicsView::wheelEvent(event);
    }

    void mouseDoubleClickEvent(QMouseEvent *event) override
    {
        if (const QString name = m_diagram.nameAt(mapToScene(event->pos())); !name.isEmpty())
            emit activated(name);
    }

private:
    Diagram m_diagram;
    QString m_root;
};

DiagramPage::DiagramPage(site::Site &site, site::Draft &draft, const NamespaceView &view)
    : NamespacePage(site, draft, view), m_canvas(new DiagramView), m_banner(new Banner)
{
    QToolButton *in = iconButton("add", Tr::tr("Zoom In"));
    QToolButton *out = iconButton("minus", Tr::tr("Zoom Out"));
    auto *fit = new QPushButton(Tr::tr("Fit"));
    auto *save = new QPushButton(Tr::tr("Export…"));
    in->setShortcut(QKeySequence::ZoomIn);
    out->setShortcut(QKeySequence::ZoomOut);
    fit->setAccessibleName(Tr::tr("Fit Diagram"));
    save->setAccessibleName(Tr::tr("Export Diagram"));
    setLayout(column({row({out, in, fit, Stretch(), save}, 0.75, 0.5), m_banner, separator(), Grow{m_canvas}}, 0, 0));

    connect(in, &QToolButton::clicked, this, [this] { m_canvas->setZoom(m_canvas->zoom() * DiagramView::step); });
    connect(out, &QToolButton::clicked, this, [this] { m_canvas->setZoom(m_canvas->zoom() / DiagramView::step); });
    connect(fit, &QPushButton::clicked, this, [this] { m_canvas->setZoom(m_canvas->fittingZoom()); });
    connect(save, &QPushButton::clicked, this, &DiagramPage::exportPicture);
    connect(m_canvas, &DiagramView::activated, this,
            [this](const QString &name) { emit linkActivated({hnc::namespaceTarget(name)}); });
}

void DiagramPage::refresh()
{
    m_canvas->display(view().shown, selected().name);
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
        if (const Status saved = m_canvas->diagram().save(path); !saved) {
            m_banner->showMessage(Tone::Bad, saved.error().text());
            m_banner->addCloseButton();
        }
    });
    dialog->open();
}

} // namespace tenure::ui

#include "DiagramPage.moc"
