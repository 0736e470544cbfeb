#pragma once

#include <QTextDocument>
#include <QWidget>

class QCheckBox;
class QLineEdit;

namespace tenure::ui {

class CodeEditor;
class Label;

/// The strip above a CodeEditor's text for finding, replacing and going to a line.
class FindBar : public QWidget
{
    Q_OBJECT

public:
    enum class Mode { Find, Replace, Line };

    explicit FindBar(CodeEditor *editor);

    void start(Mode mode);
    /// Goes round at the end.
    void findNext(QTextDocument::FindFlags flags = {});

signals:
    /// It appeared, disappeared or changed its height.
    void resized();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QTextDocument::FindFlags caseFlag() const;
    void replace();
    void replaceAll();
    void finish();

    CodeEditor *m_editor;
    QLineEdit *m_find;
    QLineEdit *m_replacement;
    QLineEdit *m_line;
    QCheckBox *m_matchCase;
    Label *m_outcome;
    QWidget *m_findRow;
    QWidget *m_replaceRow;
};

} // namespace tenure::ui
