#include "Views.h"

#include "Theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTabBar>
#include <QTreeView>

namespace tenure::ui {
namespace {

class RoomyDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return {QStyledItemDelegate::sizeHint(option, index).width() + gap(), 3 * gap()};
    }
};

class FlatTabs : public QTabBar
{
    Q_OBJECT

protected:
    QSize tabSizeHint(int index) const override
    {
        const int iconWidth = tabIcon(index).isNull() ? 0 : 5 * gap() / 2;
        return {fontMetrics().size(Qt::TextShowMnemonic, tabText(index)).width() + iconWidth + 3 * gap(), 4 * gap()};
    }

    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        for (int index = 0; index < count(); ++index) {
            QRect rect = tabRect(index);
            const bool isCurrent = index == currentIndex();
            if (isCurrent && hasFocus())
                painter.fillRect(rect, toneBackground(Tone::Busy));
            if (isCurrent)
                painter.fillRect(rect.adjusted(0, rect.height() - 2, 0, 0), palette().color(QPalette::Highlight));
            if (!tabIcon(index).isNull()) {
                tabIcon(index).paint(&painter, QRect(rect.left() + gap(), gap(), 2 * gap(), 2 * gap()));
                rect.adjust(2 * gap(), 0, 0, 0);
            }
            painter.setPen(isCurrent ? palette().color(QPalette::Text) : mutedTextColor());
            painter.drawText(rect, Qt::AlignCenter | Qt::TextShowMnemonic, tabText(index));
        }
    }
};

} // namespace

QTabBar *tabBar(const QString &accessibleName, const QStringList &captions)
{
    auto *tabs = new FlatTabs;
    tabs->setAccessibleName(accessibleName);
    tabs->setExpanding(false);
    for (const QString &caption : captions)
        tabs->addTab(caption);
    return tabs;
}

void styleView(QTreeView *view, const QString &accessibleName)
{
    view->setAccessibleName(accessibleName);
    view->setFrameShape(QFrame::NoFrame);
    view->setUniformRowHeights(true);
    view->setAllColumnsShowFocus(true);
    view->setItemDelegate(new RoomyDelegate(view));
    view->setIconSize({2 * gap(), 2 * gap()});
    view->setEditTriggers(QAbstractItemView::NoEditTriggers);
    view->header()->setHighlightSections(false);
    view->header()->setResizeContentsPrecision(100);
}

void styleList(QTreeView *view, const QString &accessibleName)
{
    styleView(view, accessibleName);
    view->setRootIsDecorated(false);
    view->setItemsExpandable(false);
}

} // namespace tenure::ui

#include "Views.moc"
