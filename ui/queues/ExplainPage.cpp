#include "ExplainPage.h"

#include "base/Tr.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/Forms.h"
#include "ui/widgets/Layouts.h"
#include "yunikorn/Checks.h"
#include "yunikorn/Impact.h"

#include <QSplitter>

namespace tenure::ui {

ExplainPage::ExplainPage(const site::Site &site, const QueueDocument &document)
    : m_site(site), m_document(document), m_question(new PodQuestion(site, document)), m_choice(new QComboBox),
      m_verdict(new VerdictView), m_drafted(new VerdictView),
      m_work([this] { return question(); },
             [this](const Answer &answer) {
                 m_answer = answer;
                 QStringList names;
                 for (const yunikorn::Verdict &verdict : answer ? *answer : QList<yunikorn::Verdict>())
                     names.append(verdict.name + ": " + verdict.headline());
                 const int chosen = std::clamp(m_choice->currentIndex(), 0, std::max(0, int(names.size()) - 1));
                 setChoices(m_choice, names);
                 m_choice->setCurrentIndex(chosen);
                 showAnswer();
             })
{
    m_choice->setAccessibleName(Tr::tr("Pod of the manifests"));
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_state = new EmptyState(scrolling(widgetWith(
        column({m_choice, m_verdict, m_drafted, noteLabel(yunikorn::simulationCaveat()), Stretch()}, 2, 2))));
    setLayout(column({splitter("queue-explain", Qt::Horizontal, {m_question, m_state}, {2, 3})}));
    connect(m_choice, &QComboBox::activated, this, &ExplainPage::showAnswer);
    connect(m_question, &PodQuestion::changed, this, [this] { m_work.request(); });
    showAnswer();
}

void ExplainPage::refresh()
{
    m_question->refresh();
    m_work.request();
}

void ExplainPage::startFind()
{
    m_question->startFind();
}

std::function<ExplainPage::Answer()> ExplainPage::question() const
{
    using namespace yunikorn;
    const Settings written = m_site.snapshot().queues.installation->settings;
    return [written, config = m_document.config(), drafted = m_document.settings(), today = m_document.workload(),
            live = m_document.live().verdicts, isLive = m_question->source() == PodQuestion::Source::Live,
            key = m_question->livePod(), newPods = m_question->newPods()]() -> Answer {
        const bool isFaulty = hasErrors(check(config, drafted));
        if (isLive) {
            const auto isAsked = [&key](const Verdict &verdict) { return verdict.key() == key; };
            QList<Verdict> verdicts;
            std::ranges::copy_if(live, std::back_inserter(verdicts), isAsked);
            if (!verdicts.isEmpty() && drafted != written && !isFaulty)
                std::ranges::copy_if(resubmit(today, written, drafted), std::back_inserter(verdicts), isAsked);
            return verdicts;
        }
        if (isFaulty) {
            return Error(Error::Kind::Invalid, Tr::tr("YuniKorn would not load this configuration."),
                         Tr::tr("Correct its errors first."));
        }
        const auto added = newPods();
        if (!added)
            return added.error();
        Workload all = today;
        QHash<QString, QString> queues;
        for (const Verdict &verdict : drafted == written ? QList<Verdict>() : live)
            queues.insert(verdict.key(), verdict.queue);
        for (Pod &pod : all.pods)
            pod.placedIn = queues.value(pod.key());
        all.pods += added->pods;
        all.namespaces.insert(added->namespaces);
        return simulate(config, drafted, all).verdicts.mid(today.pods.size());
    };
}

void ExplainPage::showAnswer()
{
    if (!m_answer) {
        m_state->showMessage(Tr::tr("No answer yet"), m_answer.error().text(), Tone::Warning);
        return;
    }
    if (m_answer->isEmpty()) {
        m_state->showMessage(Tr::tr("Where will a pod go, and why is it pending?"),
                             Tr::tr("Choose a live pod, paste manifests, or describe a pod."));
        return;
    }
    const bool isLive = m_question->source() == PodQuestion::Source::Live;
    const yunikorn::Verdict &verdict = m_answer->at(isLive ? 0 : m_choice->currentIndex());
    m_state->showContent();
    m_choice->setVisible(!isLive && m_answer->size() > 1);
    m_verdict->display(verdict.name, verdict);
    m_drafted->setVisible(isLive && m_answer->size() > 1);
    m_drafted->display(Tr::tr("If submitted under your draft"), m_answer->constLast());
}

} // namespace tenure::ui
