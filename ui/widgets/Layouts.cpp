#include "Layouts.h"

#include "DeferredSettings.h"
#include "Theme.h"

#include <QPainter>
#include <QScrollArea>
#include <QSplitter>

namespace tenure::ui {
namespace {

void fillBox(QBoxLayout *box, std::initializer_list<LayoutItem> items, qreal margin, qreal spacing)
{
    const int edge = qRound(margin * gap());
    box->setContentsMargins(edge, edge, edge, edge);
    box->setSpacing(qRound(spacing * gap()));
    const auto add = [box](const auto &item, int stretch) {
        if (QWidget *const *widget = std::get_if<QWidget *>(&item))
            box->addWidget(*widget, stretch);
        else if (QLayout *const *layout = std::get_if<QLayout *>(&item))
            box->addLayout(*layout, stretch);
        else
            box->addStretch(1);
    };
    for (const LayoutItem &item : items) {
        if (const Grow *grow = std::get_if<Grow>(&item))
            add(grow->item, 1);
        else
            add(item, 0);
    }
}

class HairlineHandle : public QSplitterHandle
{
    Q_OBJECT

public:
    using QSplitterHandle::QSplitterHandle;

protected:
    void paintEvent(QPaintEvent * /*event*/) override { QPainter(this).fillRect(contentsRect(), separatorColor()); }
};

class HairlineSplitter : public QSplitter
{
    Q_OBJECT

public:
    using QSplitter::QSplitter;

protected:
    QSplitterHandle *createHandle() override { return new HairlineHandle(orientation(), this); }
};

} // namespace

QHBoxLayout *row(std::initializer_list<LayoutItem> items, qreal margin, qreal spacing)
{
    auto *box = new QHBoxLayout;
    fillBox(box, items, margin, spacing);
    return box;
}

QVBoxLayout *column(std::initializer_list<LayoutItem> items, qreal margin, qreal spacing)
{
    auto *box = new QVBoxLayout;
    fillBox(box, items, margin, spacing);
    return box;
}

QWidget *widgetWith(QLayout *layout)
{
    auto *widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QWidget *scrolling(QWidget *content)
{
    auto *area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(content);
    content->setBackgroundRole(QPalette::Base);
    return area;
}

QSplitter *splitter(const QString &name, Qt::Orientation orientation, const QList<QWidget *> &widgets,
                    const QList<int> &shares)
{
    auto *split = new HairlineSplitter(orientation);
    split->setHandleWidth(1);
    split->setChildrenCollapsible(false);
    QList<int> sizes;
    for (int i = 0; i < widgets.size(); ++i) {
        split->addWidget(widgets[i]);
        sizes.append(shares[i] * 1000);
    }
    split->setSizes(sizes);
    const QString key = "splitters/" + name;
    split->restoreState(QSettings().value(key).toByteArray());
    QObject::connect(split, &QSplitter::splitterMoved, split, [split, key, settings = new DeferredSettings(split)] {
        settings->setValue(key, split->saveState());
    });
    return split;
}

void clearLayout(QLayout *layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        if (item->layout())
            clearLayout(item->layout());
        if (QWidget *widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        }
    }
}

} // namespace tenure::ui

#include "Layouts.moc"
