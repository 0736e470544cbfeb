#include "BottomPanel.h"

#include "ActivityView.h"
#include "EndNotice.h"
#include "ProblemsView.h"
#include "base/Tr.h"
#include "ui/history/HistoryView.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QToolButton>
#include <QTreeView>

namespace tenure::ui {

BottomPanel::BottomPanel(site::Site &site, site::Draft &draft, const Actions &actions)
    : m_site(site), m_draft(draft), m_actions(actions), m_history(new HistoryView(site, draft, Qt::Horizontal))
{
    auto *problems = new ProblemsView(site, draft);
    auto *activity = new ActivityView(site);
    addWidget(problems);
    addWidget(activity);
    addWidget(m_history);

    connect(problems, &ProblemsView::countChanged, this, [this, problems] { showProblemCount(problems->count()); });
    connect(problems, &ProblemsView::linkActivated, this, &BottomPanel::linkActivated);
    connect(problems, &ProblemsView::failed, this, &BottomPanel::failed);
    connect(activity, &ActivityView::reviewRequested, actions.review, &QAction::trigger);
    connect(m_history, &HistoryView::reviewRequested, actions.review, &QAction::trigger);
    for (const QAction *action : actions.panels()) {
        connect(action, &QAction::toggled, this, &BottomPanel::followActions);
        connect(action, &QAction::triggered, this, [this] {
            if (auto *list = currentWidget()->findChild<QTreeView *>(); list->isVisible()) {
                list->setFocus();
                if (!list->selectionModel()->hasSelection())
                    list->setCurrentIndex(list->currentIndex());
            }
        });
    }
    showProblemCount(problems->count());
}

QWidget *BottomPanel::makeBar()
{
    QHBoxLayout *bar = row({}, 0.25, 0.5);
    for (QAction *action : m_actions.panels()) {
        auto *button = new QToolButton;
        button->setDefaultAction(action);
        button->setAccessibleName(action->text().remove(u'&'));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAutoRaise(true);
        bar->addWidget(button);
    }
    auto *progress = new Label({}, Tone::Neutral);
    progress->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    bar->addWidget(progress, 1);

    const change::Runner &runner = m_site.runner();
    m_actions.activity->setIcon(icon("pending", Tone::Neutral));
    m_actions.history->setIcon(icon("history", Tone::Neutral));
    connect(&runner, &change::Runner::progressed, this, [this, progress, &runner](int index) {
        const QList<change::Progress> &steps = runner.current().steps;
        m_actions.activity->setIcon(toneIcon(Tone::Busy));
        progress->setText(
            Tr::tr("Step %1 of %2: %3")
                .arg(QString::number(index + 1), QString::number(steps.size()), steps[index].step.sentence));
    });
    connect(&runner, &change::Runner::finished, this, [this, progress, &runner] {
        const auto [tone, verdict] = verdictOf(runner.current());
        m_actions.activity->setIcon(toneIcon(tone));
        progress->setText(verdict);
        if (tone == Tone::Bad)
            m_actions.activity->setChecked(true);
    });
    return widgetWith(bar);
}

void BottomPanel::showChange(qint64 id)
{
    m_actions.history->setChecked(true);
    m_history->select(id);
}

void BottomPanel::followActions()
{
    const QList<QAction *> actions = m_actions.panels();
    const auto checked = std::ranges::find_if(actions, &QAction::isChecked);
    if (checked != actions.end())
        setCurrentIndex(int(checked - actions.begin()));
    setVisible(checked != actions.end());
}

void BottomPanel::showProblemCount(std::optional<int> count)
{
    QAction *command = m_actions.problems;
    if (count && *count > 0) {
        const bool anyError = hasErrors(m_draft.problems()) || hasErrors(m_site.problems());
        command->setIconText(Tr::tr("%n Problem(s)", nullptr, *count));
        command->setIcon(toneIcon(anyError ? Tone::Bad : Tone::Warning));
    } else {
        command->setIconText(count ? Tr::tr("No Problems") : Tr::tr("Problems"));
        command->setIcon(icon(count ? "good" : "pending", Tone::Neutral));
    }
}

} // namespace tenure::ui
