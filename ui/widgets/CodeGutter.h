#pragma once

#include <QMap>
#include <QWidget>

#include <optional>

namespace tenure::ui {

class CodeEditor;

/// By line, from 1: '+' for an added line, '~' for a changed one, '-' where lines were removed above.
QMap<int, QChar> changeMarks(const std::optional<QString> &before, const QString &after);

/// The margin of a CodeEditor: problems, line numbers and change marks.
class CodeGutter : public QWidget
{
    Q_OBJECT

public:
    explicit CodeGutter(CodeEditor *editor);

    void setMarks(const QMap<int, QChar> &marks);
    const QMap<int, QChar> &marks() const { return m_marks; }
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    CodeEditor *m_editor;
    QMap<int, QChar> m_marks;
};

} // namespace tenure::ui
