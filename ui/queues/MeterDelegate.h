#pragma once

#include <QStyledItemDelegate>

namespace tenure::ui {

/// What a queue has of one resource. Amounts that are not set are -1.
struct Meter {
    bool operator==(const Meter &) const = default;

    qint64 used = 0;
    qint64 guaranteed = -1;
    qint64 max = -1;
};

/// Draws a cell's text above a bar: the track is the maximum, the fill the use, and a mark the guarantee.
class MeterDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    static constexpr int meterRole = Qt::UserRole + 1;

    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
};

} // namespace tenure::ui
