#pragma once

#include "ValuesFile.h"

#include <QWidget>

namespace tenure::ui {

class CodeEditor;
class ProblemBanners;

/// The whole values file as text. What is typed goes into the draft, whether or not it parses.
class ValuesYaml : public QWidget
{
    Q_OBJECT

public:
    explicit ValuesYaml(ValuesFile &file);

    void refresh();
    void showTenant(const QString &name);
    void showLine(int line);
    void startFind();
    /// Puts typed text into the draft now.
    void flush();

private:
    void showNearestProblem();

    ValuesFile &m_file;
    CodeEditor *m_editor;
    ProblemBanners *m_nearest;
    QString m_shown; ///< The draft's text as the editor last had it.
    Problems m_problems;
};

} // namespace tenure::ui
