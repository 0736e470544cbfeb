#pragma once

#include "ui/widgets/Badge.h"
#include "ui/widgets/Labels.h"
#include "yunikorn/Simulation.h"

class QVBoxLayout;

namespace tenure::ui {

Tone toneOfOutcome(yunikorn::Verdict::Outcome outcome);

/// One pod's outcome, and the steps that lead to it.
class VerdictView : public QWidget
{
    Q_OBJECT

public:
    VerdictView();

    void display(const QString &title, const yunikorn::Verdict &verdict);

private:
    Label *m_title;
    Badge *m_outcome;
    Label *m_facts;
    QVBoxLayout *m_steps;
};

} // namespace tenure::ui
