#include "SettingsForm.h"

#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

namespace tenure::ui {

SettingsForm::SettingsForm()
{
    setHorizontalSpacing(2 * gap());
    setVerticalSpacing(gap());
    setFieldGrowthPolicy(AllNonFixedFieldsGrow);
}

void SettingsForm::addField(const QString &name, QWidget *field, QWidget *beside)
{
    field->setAccessibleName(name);
    auto *label = new Label(name);
    label->setMinimumWidth(18 * gap());
    if (beside)
        addRow(label, row({Grow{field}, beside}));
    else
        addRow(label, field);
}

QLineEdit *SettingsForm::addText(const QString &name, const QString &text, const QString &placeholder, QWidget *beside)
{
    auto *edit = new QLineEdit(text);
    edit->setPlaceholderText(placeholder);
    addField(name, edit, beside);
    return edit;
}

Label *SettingsForm::addNote(const QString &text)
{
    Label *note = noteLabel(text);
    // The form would otherwise leave room for the many lines of a narrow label.
    note->setMinimumWidth(70 * gap());
    addRow(QString(), note);
    return note;
}

} // namespace tenure::ui
