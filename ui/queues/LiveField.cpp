#include "LiveField.h"

namespace tenure::ui {

LiveField::LiveField(const QString &name, const QString &placeholder, Commit commit)
{
    setAccessibleName(name);
    setPlaceholderText(placeholder);
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(350));
    m_pause.callOnTimeout(this, &LiveField::commit);
    connect(this, &QLineEdit::textEdited, this, [this, commit] {
        m_isTyping = true;
        if (commit == Commit::AfterPause)
            m_pause.start();
    });
    connect(this, &QLineEdit::editingFinished, this, &LiveField::finish);
}

void LiveField::showValue(const QString &value)
{
    m_value = value;
    if (!m_isTyping && text() != value) {
        setText(value);
        setCursorPosition(hasFocus() ? int(value.size()) : 0);
    }
}

void LiveField::commit()
{
    m_pause.stop();
    if (!isModified())
        return;
    setModified(false);
    if (text() != m_value)
        emit committed(text());
}

void LiveField::finish()
{
    commit();
    m_isTyping = false;
    showValue(m_value);
}

void finishTyping(QWidget *page)
{
    for (LiveField *field : page->findChildren<LiveField *>())
        field->finish();
}

QStringList splitNames(const QString &text)
{
    QStringList names{QString()};
    int depth = 0; // A comma inside an expression's brackets, as in a{1,3}, separates nothing.
    for (const QChar c : text) {
        depth += int(QStringView(u"([{").contains(c)) - int(QStringView(u")]}").contains(c));
        if (c == u',' && depth <= 0)
            names.append(QString());
        else
            names.last() += c;
    }
    for (QString &name : names)
        name = name.trimmed();
    names.removeAll(QString());
    return names;
}

} // namespace tenure::ui
