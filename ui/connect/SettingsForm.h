#pragma once

#include <QFormLayout>
#include <QLineEdit>

namespace tenure::ui {

class Label;

/// A form whose labels are its fields' accessible names.
class SettingsForm : public QFormLayout
{
    Q_OBJECT

public:
    SettingsForm();

    /// `beside` is a button at the field's side, if any.
    void addField(const QString &name, QWidget *field, QWidget *beside = nullptr);
    QLineEdit *addText(const QString &name, const QString &text, const QString &placeholder, QWidget *beside = nullptr);
    Label *addNote(const QString &text = {});
};

} // namespace tenure::ui
