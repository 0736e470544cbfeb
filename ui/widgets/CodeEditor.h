#pragma once

#include "base/LatestWork.h"
#include "base/Problem.h"

#include <QPlainTextEdit>

class QCompleter;

namespace tenure::ui {

class CodeGutter;
class CodeHighlighter;
class FindBar;

/// An editor for configuration, with highlighting, line numbers, change marks, underlined problems,
/// completion, and find and replace. Use text() and setText(), which keep line ends and invisible
/// characters as they are, and not QPlainTextEdit's own.
class CodeEditor : public QPlainTextEdit
{
    Q_OBJECT

public:
    struct Completions {
        int typed = 0; ///< How many characters before the cursor a choice replaces.
        QStringList choices;
    };
    /// Each is given the line, after any lines that a backslash continues, and a position in that text.
    struct Assistant {
        std::function<Completions(const QString &, int)> complete;
        std::function<QString(const QString &, int)> explain; ///< Plain text, for hovering.
    };

    /// `language` is "Slurm", or one of KSyntaxHighlighting's, such as "YAML".
    CodeEditor(const QString &accessibleName, const QString &language);
    ~CodeEditor() override;

    QString text() const;
    /// Changes only what differs, so the cursor, the scroll position and undo stay. Does not emit edited().
    void setText(const QString &text);
    /// The same in the document named `key`. Each document has its own cursor and undo history.
    void open(const QString &key, const QString &text);
    /// What the change marks compare with; nothing for no marks.
    void setBaseline(const std::optional<QString> &text);
    /// Underlines those that have a line, and offers their fixes.
    void setProblems(const Problems &problems);
    void setAssistant(Assistant assistant) { m_assistant = std::move(assistant); }

    /// In a long text, edited() waits for a pause in typing. This emits it now if it is due.
    void flush();
    bool isTyping() const { return m_pause.isActive(); }

    /// Lines and columns count from 1.
    void goTo(int line, int column = 1);
    void goToNextProblem();
    void startFind();

signals:
    /// The user changed the text.
    void edited();
    void fixChosen(const tenure::Fix &fix);
    /// For a fix that has only its label, because its edits are costly to work out.
    void fixRequested(const tenure::Problem &problem);

protected:
    bool event(QEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    friend class CodeGutter;
    struct Document {
        QTextDocument *content = nullptr;
        int cursor = 0;
        int scroll = 0;
        bool usesCrLf = false;
        bool showsCr = false; ///< It has stray carriage returns, which appear as a symbol.
    };

    void addCommands();
    void onTextChanged();
    void arrange();
    void decorate();
    void toggleComment();
    void offerCompletions(bool asked);
    void addFixes(QMenu &menu, int line);
    std::pair<QString, int> statementAt(const QTextCursor &cursor) const;

    CodeGutter *m_gutter;
    FindBar *m_findBar;
    std::unique_ptr<CodeHighlighter> m_highlighter;
    QCompleter *m_completer;
    Assistant m_assistant;
    QHash<QString, Document> m_documents;
    QString m_key;
    std::optional<QString> m_baseline;
    Problems m_problems;
    QList<QTextEdit::ExtraSelection> m_underlines;
    int m_typed = 0;
    bool m_setting = false;
    QTimer m_pause;
    LatestWork<QMap<int, QChar>> m_marks;
};

} // namespace tenure::ui
