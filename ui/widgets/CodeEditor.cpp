#include "CodeEditor.h"

#include "CodeGutter.h"
#include "CodeHighlighter.h"
#include "FindBar.h"
#include "Labels.h"
#include "ProblemBanners.h"
#include "base/Assign.h"
#include "base/Tr.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QMenu>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStringListModel>
#include <QTextBlock>
#include <QToolTip>

namespace tenure::ui {
namespace {

constexpr QChar carriageReturnSymbol(0x240D);
constexpr int longText = 50'000;
constexpr std::chrono::milliseconds typingPause(10);

QString rawTextOf(const QTextDocument &document)
{
    return document.toRawText().replace(QChar::ParagraphSeparator, u'\n');
}

} // namespace

CodeEditor::CodeEditor(const QString &accessibleName, const QString &language)
    : m_gutter(new CodeGutter(this)), m_findBar(new FindBar(this)),
      m_highlighter(std::make_unique<CodeHighlighter>(language)), m_completer(new QCompleter(this)),
      m_marks([this] { return [before = m_baseline, after = text()] { return changeMarks(before, after); }; },
              [this](const QMap<int, QChar> &marks) { m_gutter->setMarks(marks); })
{
    setAccessibleName(accessibleName);
    setFrameShape(QFrame::NoFrame);
    setLineWrapMode(QPlainTextEdit::NoWrap);
    setTabChangesFocus(true);
    setFont(fixedFont());
    open({}, {});

    m_completer->setWidget(this);
    m_completer->setModel(new QStringListModel(m_completer));
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer->popup()->setAccessibleName(Tr::tr("Completions"));
    m_completer->popup()->setFont(fixedFont());
    connect(m_completer, qOverload<const QString &>(&QCompleter::activated), this, [this](const QString &choice) {
        QTextCursor cursor = textCursor();
        cursor.movePosition(QTextCursor::Left, QTextCursor::KeepAnchor, m_typed);
        cursor.insertText(choice);
        if (choice.endsWith(u'='))
            QTimer::singleShot(0, this, [this] { offerCompletions(true); });
    });

    m_pause.setSingleShot(true);
    m_pause.callOnTimeout(this, &CodeEditor::edited);
    connect(this, &CodeEditor::edited, this, [this] { m_marks.request(); });
    connect(this, &QPlainTextEdit::textChanged, this, &CodeEditor::onTextChanged);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEditor::arrange);
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &CodeEditor::decorate);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(m_findBar, &FindBar::resized, this, &CodeEditor::arrange);
    addCommands();
}

CodeEditor::~CodeEditor()
{
    // The base class still emits while it takes its documents down.
    disconnect(this, nullptr, this, nullptr);
}

void CodeEditor::addCommands()
{
    const auto add = [this](const QString &caption, const QKeySequence &keys, const auto &run) {
        addAction(caption, keys, this, run)->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    };
    add(Tr::tr("Replace…"), {Qt::CTRL | Qt::Key_H}, [this] { m_findBar->start(FindBar::Mode::Replace); });
    add(Tr::tr("Find Next"), {Qt::Key_F3}, [this] { m_findBar->findNext(); });
    add(Tr::tr("Find Previous"), {Qt::SHIFT | Qt::Key_F3},
        [this] { m_findBar->findNext(QTextDocument::FindBackward); });
    add(Tr::tr("Go to Line…"), {Qt::CTRL | Qt::Key_G}, [this] { m_findBar->start(FindBar::Mode::Line); });
    add(Tr::tr("Go to Next Problem"), {Qt::Key_F8}, [this] { goToNextProblem(); });
    add(Tr::tr("Toggle Comment"), {Qt::CTRL | Qt::Key_Slash}, [this] { toggleComment(); });
    add(Tr::tr("Complete"), {Qt::CTRL | Qt::Key_Space}, [this] { offerCompletions(true); });
    add(Tr::tr("Fix Problem…"), {Qt::CTRL | Qt::Key_Period}, [this] {
        auto *menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        addFixes(*menu, textCursor().blockNumber() + 1);
        if (menu->isEmpty())
            menu->addAction(Tr::tr("No fix for this line"))->setEnabled(false);
        menu->popup(viewport()->mapToGlobal(cursorRect().bottomLeft()));
        menu->setActiveAction(menu->actions().constFirst());
    });
}

QString CodeEditor::text() const
{
    const Document current = m_documents.value(m_key);
    QString result = rawTextOf(*document());
    if (current.showsCr)
        result.replace(carriageReturnSymbol, u'\r');
    return current.usesCrLf ? result.replace(u'\n', "\r\n") : result;
}

void CodeEditor::setText(const QString &text)
{
    Document &current = m_documents[m_key];
    QString wanted = text;
    current.usesCrLf = text.contains("\r\n") && text.count(u"\r\n") == text.count(u'\n');
    if (current.usesCrLf)
        wanted.replace("\r\n", "\n");
    current.showsCr = wanted.contains(u'\r');
    wanted.replace(u'\r', carriageReturnSymbol);

    const QString shown = rawTextOf(*document());
    if (shown == wanted)
        return;
    m_pause.stop();
    const QScopedValueRollback setting(m_setting, true);
    const auto head = std::ranges::mismatch(shown, std::as_const(wanted)).in1 - shown.begin();
    const auto tail =
        std::mismatch(shown.rbegin(), shown.rend() - head, wanted.crbegin(), wanted.crend() - head).first -
        shown.rbegin();
    const QTextCursor before = textCursor();
    const int line = before.blockNumber();
    const int column = before.positionInBlock();
    const bool isInside = before.position() > head && before.position() < shown.size() - tail;
    const int scroll = verticalScrollBar()->value();

    QTextCursor cursor(document());
    cursor.setPosition(int(head));
    cursor.setPosition(int(shown.size() - tail), QTextCursor::KeepAnchor);
    cursor.insertText(wanted.sliced(head, wanted.size() - head - tail));
    if (isInside || shown.isEmpty())
        goTo(line + 1, column + 1);
    verticalScrollBar()->setValue(scroll);
    m_marks.request();
}

void CodeEditor::open(const QString &key, const QString &text)
{
    if (key == m_key && m_documents.contains(key)) {
        setText(text);
        return;
    }
    flush();
    if (const auto left = m_documents.find(m_key); left != m_documents.end()) {
        left->cursor = textCursor().position();
        left->scroll = verticalScrollBar()->value();
    }
    const QScopedValueRollback setting(m_setting, true);
    m_key = key;
    Document next = m_documents.value(key);
    const bool isNew = !next.content;
    if (isNew) {
        next.content = new QTextDocument(this);
        next.content->setDocumentLayout(new QPlainTextDocumentLayout(next.content));
        next.content->setDefaultFont(font());
        m_documents.insert(key, next);
    }
    m_gutter->setMarks({});
    setProblems({});
    setDocument(next.content);
    QTextCursor cursor(next.content);
    cursor.setPosition(next.cursor);
    setTextCursor(cursor);
    verticalScrollBar()->setValue(next.scroll);
    setText(text);
    if (isNew)
        next.content->clearUndoRedoStacks();
    m_marks.request();
    arrange();
}

void CodeEditor::setBaseline(const std::optional<QString> &text)
{
    if (assignIfDifferent(m_baseline, text))
        m_marks.request();
}

void CodeEditor::setProblems(const Problems &problems)
{
    m_problems = problems;
    m_problems.removeIf([this](const Problem &each) { return each.place.line < 1 || each.place.line > blockCount(); });
    m_underlines.clear();
    for (const Problem &problem : std::as_const(m_problems)) {
        const QTextBlock block = document()->findBlockByNumber(problem.place.line - 1);
        const int size = block.length() - 1;
        const int start = std::clamp(problem.place.column - 1, 0, size);
        QTextEdit::ExtraSelection underline{QTextCursor(block), {}};
        underline.cursor.setPosition(block.position() + start);
        underline.cursor.setPosition(
            block.position() + (problem.place.length > 0 ? std::min(start + problem.place.length, size) : size),
            QTextCursor::KeepAnchor);
        underline.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        underline.format.setUnderlineColor(toneColor(toneOf(problem)));
        m_underlines.append(underline);
    }
    decorate();
    m_gutter->update();
}

void CodeEditor::flush()
{
    if (!m_pause.isActive())
        return;
    m_pause.stop();
    emit edited();
}

void CodeEditor::goTo(int line, int column)
{
    const QTextBlock block = document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1);
    QTextCursor cursor(block);
    cursor.setPosition(block.position() + std::clamp(column, 1, block.length()) - 1);
    const bool isInView = viewport()->rect().contains(cursorRect(cursor));
    setTextCursor(cursor);
    if (!isInView)
        centerCursor();
}

void CodeEditor::goToNextProblem()
{
    const int here = textCursor().blockNumber() + 1;
    const auto distance = [&](const Problem &each) {
        return (each.place.line - here - 1 + blockCount()) % blockCount();
    };
    if (const auto next = std::ranges::min_element(std::as_const(m_problems), {}, distance);
        next != m_problems.cend()) {
        goTo(next->place.line, next->place.column);
        setFocus();
        QToolTip::showText(viewport()->mapToGlobal(cursorRect().bottomLeft()), plainTip(next->message), this);
    }
}

void CodeEditor::startFind()
{
    m_findBar->start(FindBar::Mode::Find);
}

void CodeEditor::onTextChanged()
{
    if (m_setting)
        return;
    if (document()->characterCount() > longText)
        m_pause.start(typingPause);
    else
        emit edited();
}

void CodeEditor::arrange()
{
    const int barHeight = m_findBar->isHidden() ? 0 : m_findBar->sizeHint().height();
    const int gutterWidth = m_gutter->sizeHint().width();
    setViewportMargins(gutterWidth, barHeight, 0, 0);
    const QRect view = viewport()->geometry();
    m_gutter->setGeometry(view.left() - gutterWidth, view.top(), gutterWidth, view.height());
    m_findBar->setGeometry(0, 0, view.right() + 1, barHeight);
}

void CodeEditor::decorate()
{
    QTextEdit::ExtraSelection currentLine{textCursor(), {}};
    currentLine.cursor.clearSelection();
    currentLine.format.setBackground(
        blend(palette().base().color(), palette().text().color(), isReadOnly() ? 0 : 0.05));
    currentLine.format.setProperty(QTextFormat::FullWidthSelection, true);
    setExtraSelections(QList{currentLine} + m_underlines);
}

void CodeEditor::toggleComment()
{
    static const QRegularExpression comment(R"(^(\s*)(# ?)?)");
    QTextCursor cursor = textCursor();
    QList<QTextBlock> blocks;
    const int end = std::max(cursor.selectionStart(), cursor.selectionEnd() - 1);
    for (QTextBlock block = document()->findBlock(cursor.selectionStart()); block.isValid() && block.position() <= end;
         block = block.next()) {
        if (!block.text().trimmed().isEmpty() && !isReadOnly())
            blocks.append(block);
    }
    const auto isComment = [](const QTextBlock &block) { return block.text().trimmed().startsWith(u'#'); };
    const bool removes = std::ranges::all_of(blocks, isComment);
    cursor.beginEditBlock();
    for (const QTextBlock &block : std::as_const(blocks)) {
        const auto match = comment.match(block.text());
        cursor.setPosition(block.position() + int(match.capturedEnd(1)));
        if (removes)
            cursor.setPosition(block.position() + int(match.capturedEnd()), QTextCursor::KeepAnchor);
        cursor.insertText(removes ? QString() : "# ");
    }
    cursor.endEditBlock();
}

std::pair<QString, int> CodeEditor::statementAt(const QTextCursor &cursor) const
{
    QString statement = cursor.block().text();
    const int fromEnd = int(statement.size()) - cursor.positionInBlock();
    for (QTextBlock block = cursor.block().previous(); block.text().trimmed().endsWith(u'\\'); block = block.previous())
        statement.prepend(block.text() + u'\n');
    return {statement, int(statement.size()) - fromEnd};
}

void CodeEditor::offerCompletions(bool asked)
{
    QAbstractItemView *popup = m_completer->popup();
    const auto [statement, position] = statementAt(textCursor());
    const Completions found =
        m_assistant.complete && !isReadOnly() ? m_assistant.complete(statement, position) : Completions();
    const bool isTyped =
        found.choices.contains(statement.sliced(position - found.typed, found.typed), Qt::CaseInsensitive);
    if (found.choices.isEmpty() || (!asked && (isTyped || found.typed < (popup->isVisible() ? 1 : 3)))) {
        popup->hide();
        return;
    }
    m_typed = found.typed;
    static_cast<QStringListModel *>(m_completer->model())->setStringList(found.choices);
    QRect place = cursorRect().translated(viewport()->pos());
    place.moveLeft(place.left() - fontMetrics().horizontalAdvance(u'm') * found.typed - gap() / 2);
    place.setWidth(popup->sizeHintForColumn(0) + 4 * gap());
    m_completer->complete(place);
    popup->setCurrentIndex(popup->model()->index(0, 0));
}

void CodeEditor::addFixes(QMenu &menu, int line)
{
    for (const Problem &problem : std::as_const(m_problems)) {
        if (problem.place.line == line && !problem.fix.edits.isEmpty())
            menu.addAction(plainCaption(problem.fix.label), this, [this, fix = problem.fix] { emit fixChosen(fix); });
        else if (problem.place.line == line && !problem.fix.label.isEmpty())
            menu.addAction(plainCaption(problem.fix.label), this, [this, problem] { emit fixRequested(problem); });
    }
}

bool CodeEditor::event(QEvent *event)
{
    const bool handled = QPlainTextEdit::event(event);
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::Hide)
        flush();
    else if (event->type() == QEvent::PaletteChange)
        setProblems(Problems(m_problems));
    return handled;
}

bool CodeEditor::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip) {
        const bool handled = QPlainTextEdit::viewportEvent(event);
        if (event->type() == QEvent::Resize)
            arrange();
        return handled;
    }
    const auto *help = static_cast<QHelpEvent *>(event);
    const QTextCursor cursor = cursorForPosition(help->pos());
    QStringList paragraphs;
    for (const Problem &problem : std::as_const(m_problems)) {
        if (problem.place.line == cursor.blockNumber() + 1)
            paragraphs.append(problem.message);
    }
    if (m_assistant.explain && help->pos().x() < cursorRect(cursor).right() + gap())
        paragraphs.append(std::apply(m_assistant.explain, statementAt(cursor)));
    paragraphs.removeAll(QString());
    QToolTip::showText(help->globalPos(), paragraphs.isEmpty() ? QString() : plainTip(paragraphs.join("\n\n")), this);
    return true;
}

void CodeEditor::keyPressEvent(QKeyEvent *event)
{
    const bool isReturn = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (m_completer->popup()->isVisible() &&
        (isReturn || event->key() == Qt::Key_Tab || event->key() == Qt::Key_Escape)) {
        event->ignore(); // The completer acts on these.
    } else if (isReturn && !isReadOnly()) {
        // Also with Shift, which would insert a line separator that no parser takes for one.
        static const QRegularExpression indent("^[ \t]*");
        insertPlainText(u'\n' +
                        indent.match(textCursor().block().text().first(textCursor().positionInBlock())).captured());
        ensureCursorVisible();
    } else {
        const int revision = document()->revision();
        QPlainTextEdit::keyPressEvent(event);
        const bool typed = document()->revision() != revision && !event->modifiers().testFlag(Qt::ControlModifier);
        if (typed && (m_completer->popup()->isVisible() || event->text().left(1) > " "))
            offerCompletions(false);
        else if (event->key() != Qt::Key_Shift)
            m_completer->popup()->hide();
    }
}

void CodeEditor::paintEvent(QPaintEvent *event)
{
    m_highlighter->highlight(firstVisibleBlock(), viewport()->height() / fontMetrics().height() + 2);
    QPlainTextEdit::paintEvent(event);
}

void CodeEditor::contextMenuEvent(QContextMenuEvent *event)
{
    QMenu *menu = createStandardContextMenu();
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addSeparator();
    addFixes(*menu, cursorForPosition(event->pos()).blockNumber() + 1);
    menu->addActions(actions());
    menu->popup(event->globalPos());
}

} // namespace tenure::ui
