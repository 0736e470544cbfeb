#include "QueueYaml.h"

#include "base/Tr.h"

namespace tenure::ui {

QueueYaml::QueueYaml(QueueDocument &document) : CodeEditor(Tr::tr("Queues YAML"), "YAML"), m_source(document)
{
    connect(this, &CodeEditor::edited, this, [this] { m_source.setText(std::exchange(m_shown, text()), text()); });
    connect(this, &CodeEditor::fixChosen, &document, &QueueDocument::apply);
    connect(&document, &QueueDocument::problemsChanged, this, [this] { setProblems(m_source.problems()); });
}

void QueueYaml::refresh()
{
    if (isTyping())
        return;
    m_shown = m_source.textValue();
    open(m_source.path(), m_source.text());
    setBaseline(m_source.writtenText());
    setProblems(m_source.problems());
}

} // namespace tenure::ui
