#pragma once

#include <QComboBox>

class QFormLayout;

namespace tenure::ui {

/// Leaves the wheel to the form around it, so that scrolling edits nothing.
class SteadyComboBox : public QComboBox
{
    Q_OBJECT

public:
    SteadyComboBox() { setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent *event) override;
};

/// Replaces a box's items only if they differ, so that its open list is left alone.
void setChoices(QComboBox *box, const QStringList &choices);

/// Lays out rows with their labels in a column of one width, so that the forms of a page line up.
QFormLayout *alignedForm();
void addFormRow(QFormLayout *form, const QString &label, QWidget *field);
/// Adds or deletes widgets at the end of a layout until it has `count`.
void keepCount(QLayout *layout, qsizetype count, const std::function<QWidget *(int index)> &make);

/// Focuses a control, and scrolls to it once it has been laid out.
void focusAndScrollTo(QWidget *control);
/// Makes Tab go through the visible controls of `area` as they are laid out. Qt puts a control that is made later
/// last in the window, wherever it is.
void orderTabsByLayout(QWidget *area);

} // namespace tenure::ui
