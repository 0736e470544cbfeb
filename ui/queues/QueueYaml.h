#pragma once

#include "QueueDocument.h"
#include "ui/widgets/CodeEditor.h"

#include <QJsonValue>

namespace tenure::ui {

/// The draft as text. What is typed goes into the draft at once, even while it does not parse.
class QueueYaml : public CodeEditor
{
    Q_OBJECT

public:
    explicit QueueYaml(QueueDocument &document);

    void refresh();

private:
    QueueDocument &m_source;
    QJsonValue m_shown; ///< The draft's value as the editor last had it.
};

} // namespace tenure::ui
