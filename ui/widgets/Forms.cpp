#include "Forms.h"

#include "Labels.h"

#include <QFormLayout>
#include <QScrollArea>
#include <QSplitter>
#include <QTimer>
#include <QWheelEvent>

namespace tenure::ui {
namespace {

QList<QWidget *> widgetsIn(const QLayout *layout)
{
    QList<QWidget *> widgets;
    for (int index = 0; index < layout->count(); ++index) {
        QLayoutItem *item = layout->itemAt(index);
        if (item->widget())
            widgets.append(item->widget());
        else if (item->layout())
            widgets += widgetsIn(item->layout());
    }
    return widgets;
}

QList<QWidget *> partsOf(const QWidget *whole)
{
    if (whole->layout())
        return widgetsIn(whole->layout());
    const auto *split = qobject_cast<const QSplitter *>(whole);
    if (!split)
        return whole->findChildren<QWidget *>(Qt::FindDirectChildrenOnly);
    QList<QWidget *> parts;
    for (int index = 0; index < split->count(); ++index)
        parts.append(split->widget(index));
    return parts;
}

QList<QWidget *> tabStopsIn(const QWidget *area)
{
    QList<QWidget *> stops;
    for (QWidget *part : partsOf(area)) {
        if (!part->isVisible() || part->isWindow())
            continue;
        if ((part->focusPolicy() & Qt::TabFocus) && !part->focusProxy())
            stops.append(part);
        stops += tabStopsIn(part);
    }
    return stops;
}

} // namespace

void SteadyComboBox::wheelEvent(QWheelEvent *event)
{
    event->ignore();
}

void setChoices(QComboBox *box, const QStringList &choices)
{
    QStringList shown;
    for (int index = 0; index < box->count(); ++index)
        shown.append(box->itemText(index));
    if (shown == choices)
        return;
    box->clear();
    box->addItems(choices);
}

QFormLayout *alignedForm()
{
    auto *form = new QFormLayout;
    form->setContentsMargins({});
    form->setSpacing(3 * gap() / 4);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return form;
}

void addFormRow(QFormLayout *form, const QString &label, QWidget *field)
{
    auto *caption = new Label(label);
    caption->setMinimumWidth(12 * gap());
    form->addRow(caption, field);
}

void keepCount(QLayout *layout, qsizetype count, const std::function<QWidget *(int)> &make)
{
    while (layout->count() < count) {
        QWidget *made = make(layout->count());
        layout->addWidget(made);
        // A layout shows it only later, and until then it cannot take the focus.
        if (made->parentWidget())
            made->show();
    }
    while (layout->count() > count) {
        const std::unique_ptr<QLayoutItem> item(layout->takeAt(layout->count() - 1));
        item->widget()->hide();
        item->widget()->deleteLater();
    }
}

void focusAndScrollTo(QWidget *control)
{
    control->setFocus();
    QTimer::singleShot(std::chrono::milliseconds(50), control, [control] {
        for (QWidget *around = control; around; around = around->parentWidget()) {
            if (auto *area = qobject_cast<QScrollArea *>(around))
                area->ensureWidgetVisible(control);
        }
    });
}

void orderTabsByLayout(QWidget *area)
{
    const QList<QWidget *> stops = tabStopsIn(area);
    for (qsizetype next = 1; next < stops.size(); ++next)
        QWidget::setTabOrder(stops[next - 1], stops[next]);
}

} // namespace tenure::ui
