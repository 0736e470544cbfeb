#pragma once

#include <QLineEdit>

namespace tenure::ui {

/// The field that filters a view. Escape clears it, and Down moves on to the view.
class FilterEdit : public QLineEdit
{
    Q_OBJECT

public:
    /// `name` is also the placeholder.
    FilterEdit(const QString &name, QWidget *view);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QWidget *m_view;
};

} // namespace tenure::ui
