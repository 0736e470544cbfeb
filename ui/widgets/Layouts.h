#pragma once

#include <QBoxLayout>

#include <variant>

class QSplitter;

namespace tenure::ui {

/// In a row() or column(), takes the spare room.
struct Stretch {
};

/// A widget or layout that takes the spare room.
struct Grow {
    std::variant<QWidget *, QLayout *> item;
};

using LayoutItem = std::variant<QWidget *, QLayout *, Stretch, Grow>;

/// Margins and spacing are in units of gap().
QHBoxLayout *row(std::initializer_list<LayoutItem> items, qreal margin = 0, qreal spacing = 1);
QVBoxLayout *column(std::initializer_list<LayoutItem> items, qreal margin = 0, qreal spacing = 1);

QWidget *widgetWith(QLayout *layout);
/// Scrolls `content` vertically, on the background of a view.
QWidget *scrolling(QWidget *content);

/// A splitter with a hairline for a handle, which remembers its position under `name`. `shares` are the
/// widgets' sizes at first, relative to each other.
QSplitter *splitter(const QString &name, Qt::Orientation orientation, const QList<QWidget *> &widgets,
                    const QList<int> &shares);

/// Deletes all that a layout holds, once the event in hand has been dealt with.
void clearLayout(QLayout *layout);

} // namespace tenure::ui
