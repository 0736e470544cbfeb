#include "FindBar.h"

#include "CodeEditor.h"
#include "Labels.h"
#include "Layouts.h"
#include "base/Tr.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QToolButton>

namespace tenure::ui {
namespace {

QLineEdit *searchField(const QString &name)
{
    auto *field = new QLineEdit;
    field->setAccessibleName(name);
    field->setPlaceholderText(name);
    field->setFixedWidth(gap() * 28);
    return field;
}

} // namespace

FindBar::FindBar(CodeEditor *editor)
    : QWidget(editor), m_editor(editor), m_find(searchField(Tr::tr("Find"))),
      m_replacement(searchField(Tr::tr("Replace with"))), m_line(searchField(Tr::tr("Line number"))),
      m_matchCase(new QCheckBox(Tr::tr("Match case"))), m_outcome(new Label({}, Tone::Neutral))
{
    const auto button = [this](const QString &caption, const auto &run) {
        auto *made = new QToolButton;
        made->setText(caption);
        made->setAutoRaise(true);
        connect(made, &QToolButton::clicked, this, run);
        return made;
    };
    m_findRow = widgetWith(row({m_find, button(Tr::tr("Previous"), [this] { findNext(QTextDocument::FindBackward); }),
                                button(Tr::tr("Next"), [this] { findNext(); }), m_matchCase, Grow{m_outcome}},
                               0, 0.5));
    m_replaceRow = widgetWith(row({m_replacement, button(Tr::tr("Replace"), [this] { replace(); }),
                                   button(Tr::tr("Replace All"), [this] { replaceAll(); }), Stretch()},
                                  0, 0.5));
    QToolButton *closeButton = iconButton("remove", Tr::tr("Close"));
    connect(closeButton, &QToolButton::clicked, this, &FindBar::finish);
    QBoxLayout *content = row({column({m_findRow, m_replaceRow, m_line}, 0, 0.5), Stretch(), closeButton}, 0.5);
    content->setAlignment(closeButton, Qt::AlignTop);
    setLayout(column({content, separator()}, 0, 0));
    setFont(scaledFont(1));
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Window);
    setCursor(Qt::ArrowCursor);
    hide();

    connect(m_find, &QLineEdit::textEdited, this, [this] {
        QTextCursor cursor = m_editor->textCursor();
        cursor.setPosition(cursor.selectionStart());
        m_editor->setTextCursor(cursor);
        findNext();
    });
}

void FindBar::start(Mode mode)
{
    const QString selected = m_editor->textCursor().selectedText();
    if (!selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator))
        m_find->setText(selected);
    m_findRow->setVisible(mode != Mode::Line);
    m_replaceRow->setVisible(mode == Mode::Replace && !m_editor->isReadOnly());
    m_line->setVisible(mode == Mode::Line);
    m_outcome->clear();
    show();
    layout()->activate();
    emit resized();
    QLineEdit *field = mode == Mode::Line ? m_line : m_find;
    field->selectAll();
    field->setFocus();
}

QTextDocument::FindFlags FindBar::caseFlag() const
{
    return m_matchCase->isChecked() ? QTextDocument::FindCaseSensitively : QTextDocument::FindFlags();
}

void FindBar::findNext(QTextDocument::FindFlags flags)
{
    QTextDocument *document = m_editor->document();
    flags |= caseFlag();
    QTextCursor found = document->find(m_find->text(), m_editor->textCursor(), flags);
    if (found.isNull())
        found = document->find(m_find->text(), flags & QTextDocument::FindBackward ? document->characterCount() - 1 : 0,
                               flags);
    if (!found.isNull())
        m_editor->setTextCursor(found);
    m_outcome->setText(found.isNull() && !m_find->text().isEmpty() ? Tr::tr("No matches") : QString());
}

void FindBar::replace()
{
    const Qt::CaseSensitivity sensitivity = m_matchCase->isChecked() ? Qt::CaseSensitive : Qt::CaseInsensitive;
    if (!m_find->text().isEmpty() && m_editor->textCursor().selectedText().compare(m_find->text(), sensitivity) == 0)
        m_editor->insertPlainText(m_replacement->text());
    findNext();
}

void FindBar::replaceAll()
{
    QTextDocument *document = m_editor->document();
    QTextCursor batch(document);
    batch.beginEditBlock();
    int count = 0;
    for (QTextCursor found(document); !(found = document->find(m_find->text(), found, caseFlag())).isNull(); ++count)
        found.insertText(m_replacement->text());
    batch.endEditBlock();
    m_editor->flush();
    m_outcome->setText(Tr::tr("Replaced %n time(s)", nullptr, count));
}

void FindBar::finish()
{
    m_editor->setFocus();
    hide();
    emit resized();
}

// No key goes on to the editor, which would type it.
void FindBar::keyPressEvent(QKeyEvent *event)
{
    const bool isReturn = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isReturn && m_line->isVisible() && m_line->text().toInt() > 0)
        m_editor->goTo(m_line->text().toInt());
    if (event->key() == Qt::Key_Escape || (isReturn && m_line->isVisible()))
        finish();
    else if (isReturn && m_replacement->hasFocus())
        replace();
    else if (isReturn)
        findNext(event->modifiers() & Qt::ShiftModifier ? QTextDocument::FindBackward : QTextDocument::FindFlags());
}

} // namespace tenure::ui
