#pragma once

#include "LimitProbe.h"
#include "LimitsSection.h"
#include "YamlForm.h"
#include "ui/widgets/Labels.h"

namespace tenure::ui {

/// All that one queue sets.
class QueueForm : public QWidget
{
    Q_OBJECT

public:
    explicit QueueForm(QueueDocument &document);

    /// `along` leads from root to the queue, in the document's partition.
    void display(const QList<const yunikorn::Queue *> &along);
    void editName();
    QAction *addLimitCommand() const;

private:
    QueueDocument &m_document;
    Label *m_title;
    Label *m_summary;
    YamlForm *m_identity;
    LiveField *m_name = nullptr;
    YamlForm *m_resources;
    YamlForm *m_access;
    Label *m_submitters;
    Label *m_administrators;
    YamlForm *m_properties;
    YamlForm *m_template;
    LimitsSection *m_limits;
    LimitProbe *m_probe;
    QHash<YamlForm *, QWidget *> m_sections;
};

} // namespace tenure::ui
