#include "Views.h"

#include "TableCommands.h"
#include "Theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTabBar>
#include <QTableView>
#include <QTreeView>

namespace tenure::ui {
namespace {

class RoomyDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        // Keeps numbers clear of the next column.
        if (option->displayAlignment.testFlag(Qt::AlignRight))
            option->text += QChar(0x2003);
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return {QStyledItemDelegate::sizeHint(option, index).width() + gap(), 3 * gap()};
    }
};

class QuietHeader : public QHeaderView
{
    Q_OBJECT

public:
    explicit QuietHeader(QWidget *parent) : QHeaderView(Qt::Horizontal, parent)
    {
        setStretchLastSection(true);
        setResizeContentsPrecision(100);
        viewport()->setBackgroundRole(QPalette::Base);
    }

    QSize sizeHint() const override { return {QHeaderView::sizeHint().width(), 3 * gap()}; }

protected:
    void paintSection(QPainter *painter, const QRect &rect, int section) const override
    {
        painter->fillRect(rect, palette().color(QPalette::Base));
        painter->fillRect(rect.adjusted(0, rect.height() - 1, 0, 0), separatorColor());
        if (section + 1 < count())
            painter->fillRect(rect.right(), rect.top() + 3 * gap() / 4, 1, rect.height() - 3 * gap() / 2,
                              separatorColor());
        QString text = model()->headerData(section, Qt::Horizontal).toString();
        if (isSortIndicatorShown() && sortIndicatorSection() == section)
            text += sortIndicatorOrder() == Qt::AscendingOrder ? " ▴" : " ▾";
        painter->setPen(mutedTextColor());
        painter->drawText(rect.adjusted(gap() / 2, 0, 0, 0), Qt::AlignVCenter,
                          fontMetrics().elidedText(text, Qt::ElideRight, rect.width() - gap() / 2));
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

void styleItems(QAbstractItemView *view, const QString &accessibleName)
{
    view->setAccessibleName(accessibleName);
    view->setFrameShape(QFrame::NoFrame);
    view->setItemDelegate(new RoomyDelegate(view));
    view->setIconSize({2 * gap(), 2 * gap()});
    view->setEditTriggers(QAbstractItemView::NoEditTriggers);
    addTableCommands(view);
}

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
    styleItems(view, accessibleName);
    view->setUniformRowHeights(true);
    view->setAllColumnsShowFocus(true);
    view->setHeader(new QuietHeader(view));
}

void styleTable(QTableView *view, const QString &accessibleName)
{
    styleItems(view, accessibleName);
    view->setHorizontalHeader(new QuietHeader(view));
    view->horizontalHeader()->setSectionsClickable(true);
    view->setShowGrid(false);
    view->setWordWrap(false);
    view->setTabKeyNavigation(false);
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->verticalHeader()->hide();
    view->verticalHeader()->setMinimumSectionSize(1);
    view->verticalHeader()->setDefaultSectionSize(3 * gap());
}

void styleList(QTreeView *view, const QString &accessibleName)
{
    styleView(view, accessibleName);
    view->setRootIsDecorated(false);
    view->setItemsExpandable(false);
}

} // namespace tenure::ui

#include "Views.moc"
