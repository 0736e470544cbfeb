#include "FilterEdit.h"

#include "Icons.h"

#include <QKeyEvent>

namespace tenure::ui {

FilterEdit::FilterEdit(const QString &name, QWidget *view) : m_view(view)
{
    setAccessibleName(name);
    setPlaceholderText(name);
    setClearButtonEnabled(true);
    setMaxLength(1 << 22); // Room for a pasted list of every node.
    addAction(icon("search", Tone::Neutral), LeadingPosition);
}

void FilterEdit::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape && !text().isEmpty())
        clear();
    else if (event->key() == Qt::Key_Down)
        m_view->setFocus(Qt::TabFocusReason);
    else
        QLineEdit::keyPressEvent(event);
}

} // namespace tenure::ui
