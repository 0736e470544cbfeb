#include "VerdictView.h"

#include "base/Tr.h"
#include "ui/widgets/Forms.h"
#include "ui/widgets/Layouts.h"

namespace tenure::ui {

Tone toneOfOutcome(yunikorn::Verdict::Outcome outcome)
{
    return std::array{Tone::Good, Tone::Warning, Tone::Bad, Tone::Neutral}.at(size_t(outcome));
}

VerdictView::VerdictView()
    : m_title(titleLabel()), m_outcome(new Badge), m_facts(noteLabel()), m_steps(column({}, 0, 0.75))
{
    m_outcome->setAccessibleName(Tr::tr("Outcome"));
    setLayout(column({column({row({m_title, m_outcome, Stretch()}), m_facts}, 0, 0.25), separator(), m_steps}));
}

void VerdictView::display(const QString &title, const yunikorn::Verdict &verdict)
{
    m_title->setText(title);
    m_outcome->setStatus(toneOfOutcome(verdict.outcome), verdict.headline());
    m_facts->setText(
        verdict.application.isEmpty()
            ? Tr::tr("Namespace %1").arg(verdict.ns)
            : Tr::tr("Namespace %1 · user %2 · application %3").arg(verdict.ns, verdict.user, verdict.application));
    keepCount(m_steps, verdict.why.size(), [](int index) {
        auto *number = new Label(QString::number(index + 1), Tone::Neutral);
        number->setAlignment(Qt::AlignTop);
        number->setMinimumWidth(3 * gap() / 2);
        Label *sentence = noteLabel();
        sentence->setObjectName("sentence");
        sentence->setTone({});
        return widgetWith(row({number, Grow{sentence}}));
    });
    for (int i = 0; i < verdict.why.size(); ++i)
        m_steps->itemAt(i)->widget()->findChild<Label *>("sentence")->setText(verdict.why[i]);
}

} // namespace tenure::ui
