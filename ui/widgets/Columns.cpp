#include "Columns.h"

#include "DeferredSettings.h"
#include "Labels.h"
#include "TableText.h"
#include "base/Tr.h"

#include <QEvent>
#include <QHeaderView>
#include <QMenu>

namespace tenure::ui {
namespace {

/// Stores only the user's choices, unlike QHeaderView::saveState(), so the rest follows the font and the content.
class ColumnKeeper : public QObject
{
    Q_OBJECT

public:
    ColumnKeeper(QAbstractItemView *view, const QString &name)
        : QObject(view), m_header(headerOf(view)), m_group("columns/" + name + u'/')
    {
        restore();
        QMenu *columns = addMenu(view, Tr::tr("Columns"), &ColumnKeeper::offerColumn);
        if (m_header->isSortIndicatorShown())
            addMenu(view, Tr::tr("Sort By"), &ColumnKeeper::offerOrder);
        m_header->setContextMenuPolicy(Qt::CustomContextMenu);
        m_header->viewport()->installEventFilter(this);
        connect(m_header, &QWidget::customContextMenuRequested, this,
                [this, columns](const QPoint &point) { columns->popup(m_header->mapToGlobal(point)); });
        connect(m_header, &QHeaderView::sortIndicatorChanged, this, [this](int column, Qt::SortOrder order) {
            m_settings.setValue(m_group + "sort", column);
            m_settings.setValue(m_group + "descending", order == Qt::DescendingOrder);
        });
        connect(m_header, &QHeaderView::sectionResized, this, [this](int column, int /*old*/, int width) {
            if (m_isHeld && m_header->sectionResizeMode(column) == QHeaderView::Interactive)
                m_settings.setValue(key("width", column), width);
        });
    }

protected:
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick)
            m_isHeld = true;
        else if (event->type() == QEvent::MouseButtonRelease || event->type() == QEvent::ContextMenu)
            m_isHeld = false;
        return false;
    }

private:
    QString key(const char *what, int column) const { return m_group + what + QString::number(column); }

    void restore()
    {
        for (int column = 0; column < m_header->count(); ++column) {
            if (const int width = m_settings.value(key("width", column)).toInt(); width > 0)
                m_header->resizeSection(column, width);
            if (column > 0 && m_settings.value(key("hidden", column)).toBool())
                m_header->hideSection(column);
        }
        const int sorted = m_settings.value(m_group + "sort", -1).toInt();
        if (m_header->isSortIndicatorShown() && sorted >= 0 && sorted < m_header->count())
            m_header->setSortIndicator(sorted, Qt::SortOrder(m_settings.value(m_group + "descending").toBool()));
    }

    /// With an entry for each column, which `offer` makes work.
    QMenu *addMenu(QWidget *view, const QString &title, void (ColumnKeeper::*offer)(QAction *, int))
    {
        auto *menu = new QMenu(title, view);
        view->addAction(menu->menuAction());
        connect(menu, &QMenu::aboutToShow, this, [this, menu, offer] {
            menu->clear();
            for (int column = 0; column < m_header->count(); ++column) {
                QAction *entry =
                    menu->addAction(plainCaption(m_header->model()->headerData(column, Qt::Horizontal).toString()));
                entry->setCheckable(true);
                (this->*offer)(entry, column);
            }
        });
        return menu;
    }

    void offerColumn(QAction *entry, int column)
    {
        entry->setChecked(!m_header->isSectionHidden(column));
        entry->setEnabled(column > 0);
        connect(entry, &QAction::triggered, this, [this, column](bool shown) {
            m_header->setSectionHidden(column, !shown);
            m_settings.setValue(key("hidden", column), !shown);
        });
    }

    void offerOrder(QAction *entry, int column)
    {
        entry->setChecked(m_header->sortIndicatorSection() == column);
        const bool reverses = entry->isChecked() && m_header->sortIndicatorOrder() == Qt::AscendingOrder;
        connect(entry, &QAction::triggered, this, [this, column, reverses] {
            m_header->setSortIndicator(column, reverses ? Qt::DescendingOrder : Qt::AscendingOrder);
        });
    }

    QHeaderView *m_header;
    QString m_group;
    DeferredSettings m_settings;
    bool m_isHeld = false; ///< The mouse is down on the header, so a new width is the user's.
};

} // namespace

void rememberColumns(QAbstractItemView *view, const QString &name)
{
    new ColumnKeeper(view, name);
}

} // namespace tenure::ui

#include "Columns.moc"
