#include "FilterEdit.h"

#include "Icons.h"
#include "base/Tr.h"

#include <QKeyEvent>
#include <QToolButton>

namespace tenure::ui {

FilterEdit::FilterEdit(const QString &name, QWidget *view) : m_view(view)
{
    setAccessibleName(name);
    setPlaceholderText(name);
    setClearButtonEnabled(true);
    findChild<QToolButton *>()->setAccessibleName(Tr::tr("Clear Text"));
    setMaxLength(1 << 22); // Room for a pasted list of every node.
    addAction(icon("search", Tone::Neutral), LeadingPosition)->setText(Tr::tr("Search"));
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
