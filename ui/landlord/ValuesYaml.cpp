#include "ValuesYaml.h"

#include "base/Tr.h"
#include "ui/widgets/CodeEditor.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/ProblemBanners.h"

namespace tenure::ui {

ValuesYaml::ValuesYaml(ValuesFile &file)
    : m_file(file), m_editor(new CodeEditor(Tr::tr("Values YAML"), "YAML")), m_nearest(new ProblemBanners)
{
    setLayout(column({Grow{m_editor}, m_nearest}, 0, 0));
    connect(m_editor, &CodeEditor::edited, this, [this] {
        const QString before = std::exchange(m_shown, m_editor->text());
        m_file.replaceText(before, m_editor->text());
    });
    connect(m_editor, &QPlainTextEdit::cursorPositionChanged, this, &ValuesYaml::showNearestProblem);
    const auto repair = [this](const Problem &problem) {
        flush();
        m_file.repair(problem);
    };
    connect(m_nearest, &ProblemBanners::fixRequested, this, repair);
    connect(m_editor, &CodeEditor::fixRequested, this, repair);
}

void ValuesYaml::refresh()
{
    if (m_editor->isTyping())
        return;
    m_shown = m_file.text();
    m_editor->open(m_file.target().name, m_shown);
    m_editor->setBaseline(m_file.savedText());
    m_problems = m_file.values() ? m_file.analysis().problems
                                 : Problems{landlord::unreadable(m_file.values().error(), m_file.target())};
    m_problems.removeIf([](const Problem &problem) { return problem.place.line == 0; });
    m_editor->setProblems(m_problems);
    showNearestProblem();
}

void ValuesYaml::showNearestProblem()
{
    const int line = m_editor->textCursor().blockNumber() + 1;
    const auto nearest = std::ranges::min_element(
        m_problems, {}, [line](const Problem &each) { return std::abs(each.place.line - line); });
    m_nearest->setProblems(nearest == m_problems.end() ? Problems() : Problems{*nearest});
}

void ValuesYaml::showTenant(const QString &name)
{
    if (!m_file.values() || !m_file.values()->has(name) || m_editor->hasFocus())
        return;
    const yamledit::Document &document = m_file.values()->document();
    // Going through the list with the keyboard must not end in the editor.
    QWidget *focused = window()->focusWidget();
    showLine(document.tree().nearest(*document.root(), landlord::tenantPath(name)).key->line);
    if (focused)
        focused->setFocus();
}

void ValuesYaml::showLine(int line)
{
    m_editor->goTo(line);
}

void ValuesYaml::startFind()
{
    m_editor->startFind();
}

void ValuesYaml::flush()
{
    m_editor->flush();
}

} // namespace tenure::ui
