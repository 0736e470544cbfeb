#include "Inspection.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QComboBox>
#include <QFileDialog>
#include <QGraphicsView>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>

namespace tenure::test {
namespace {

template <typename... Types>
bool isOneOf(const QObject *object)
{
    return (... || qobject_cast<const Types *>(object));
}

/// Such as the field inside a spin box, which Qt presents as one with the whole.
bool isPartOfAControl(const QWidget *widget)
{
    for (const QWidget *whole = widget->parentWidget(); whole; whole = whole->parentWidget()) {
        if (isOneOf<QComboBox, QAbstractSpinBox, QTabBar, QAbstractItemView, QGraphicsView, QFileDialog>(whole))
            return true;
    }
    return widget->objectName().startsWith("qt_");
}

QList<QWidget *> controlsIn(const QWidget *root)
{
    QList<QWidget *> controls = root->findChildren<QWidget *>();
    controls.removeIf([](const QWidget *widget) {
        const bool takesInput =
            isOneOf<QAbstractButton, QLineEdit, QComboBox, QAbstractSpinBox, QTabBar, QAbstractScrollArea>(widget) ||
            (widget->focusPolicy() & Qt::TabFocus);
        return !takesInput || isOneOf<QScrollArea>(widget) || isPartOfAControl(widget);
    });
    return controls;
}

QString whereIs(const QWidget *widget)
{
    QStringList path;
    for (const QWidget *each = widget; each && path.size() < 3; each = each->parentWidget()) {
        if (const QString name = each->metaObject()->className(); each == widget || name.contains("tenure"))
            path.append(name.section(u':', -1));
    }
    return QString("%1 “%2”").arg(path.join(" in "), widget->property("text").toString() + widget->accessibleName());
}

void collectBearers(QAccessibleInterface *node, const QString &name, QStringList &found)
{
    if (node->text(QAccessible::Name) == name)
        found.append(node->object() ? node->object()->metaObject()->className() : "a part of a widget");
    const auto *view = qobject_cast<QAbstractItemView *>(node->object());
    // A view's first children are its headings.
    const int count = view ? std::min(node->childCount(), view->model()->columnCount() + 1) : node->childCount();
    for (int index = 0; index < count; ++index) {
        if (QAccessibleInterface *child = node->child(index))
            collectBearers(child, name, found);
    }
}

} // namespace

QStringList unnamedControls(QWidget *root)
{
    QStringList faults;
    for (QWidget *control : controlsIn(root)) {
        // On Linux, Qt gives a combo box's value for its name.
        const QString name = isOneOf<QComboBox>(control)
                                 ? control->accessibleName()
                                 : QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name);
        // A link or a message has no text until it has something to say.
        if (name.trimmed().isEmpty() && !isOneOf<QLabel>(control))
            faults.append("No name: " + whereIs(control));
    }
    return faults;
}

QStringList controlsWithoutKeyboard(QWidget *root)
{
    QStringList faults;
    for (const QWidget *control : controlsIn(root)) {
        const auto *button = qobject_cast<const QAbstractButton *>(control);
        // The arrow keys move among radio buttons, and the icons in a field only repeat its keys.
        const bool hasOtherWay = (button && button->autoExclusive()) || isOneOf<QLineEdit>(control->parent());
        if (control->isVisible() && control->isEnabled() && !(control->focusPolicy() & Qt::TabFocus) && !hasOtherWay)
            faults.append("Not reached by Tab: " + whereIs(control));
    }
    return faults;
}

QStringList clippedTexts(QWidget *root)
{
    QStringList faults;
    for (const QWidget *widget : root->findChildren<QWidget *>()) {
        if (!widget->isVisible() || widget->window() != root->window() || isOneOf<QLineEdit>(widget->parent()))
            continue;
        const auto *label = qobject_cast<const QLabel *>(widget);
        const auto *area = qobject_cast<const QScrollArea *>(widget);
        const bool isOneLine = isOneOf<QAbstractButton, QTabBar>(widget) || (label && !label->wordWrap());
        const bool mayShrink = widget->sizePolicy().horizontalPolicy() == QSizePolicy::Ignored;
        if ((isOneLine && !mayShrink && widget->width() < widget->sizeHint().width()) ||
            (area && area->horizontalScrollBar()->isVisible()))
            faults.append("Clipped: " + whereIs(widget));
        const auto *header = qobject_cast<const QHeaderView *>(widget);
        for (int column = 0; header && column < header->count(); ++column) {
            const QString heading = header->model()->headerData(column, Qt::Horizontal).toString();
            if (!header->isSectionHidden(column) &&
                header->sectionSize(column) < header->fontMetrics().horizontalAdvance(heading + u' '))
                faults.append(QString("Clipped: heading “%1” of %2").arg(heading, whereIs(header->parentWidget())));
        }
    }
    return faults;
}

QStringList bearersOf(QWidget *root, const QString &name)
{
    QStringList found;
    collectBearers(QAccessible::queryAccessibleInterface(root), name, found);
    return found;
}

} // namespace tenure::test
