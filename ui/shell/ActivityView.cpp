#include "ActivityView.h"

#include "base/Tr.h"
#include "change/Restoring.h"
#include "change/Script.h"
#include "tapms/Steps.h"
#include "ui/tenants/TenantFiles.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/TextDialog.h"
#include "ui/widgets/Views.h"

#include <QHeaderView>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QSplitter>
#include <QTreeWidget>

namespace tenure::ui {
namespace {

enum StepColumn { SentenceColumn, StateColumn, TimeColumn, NoteColumn };

QIcon stepIcon(change::Progress::State state)
{
    return QList{icon("pending", Tone::Neutral), toneIcon(Tone::Busy), toneIcon(Tone::Good), toneIcon(Tone::Bad),
                 icon("minus", Tone::Neutral)}[int(state)];
}

} // namespace

ActivityView::ActivityView(site::Site &site)
    : m_site(site), m_banner(new Banner), m_steps(new QTreeWidget), m_details(new QPlainTextEdit)
{
    styleList(m_steps, Tr::tr("Activity"));
    m_steps->setHeaderLabels({Tr::tr("Step"), Tr::tr("State"), Tr::tr("Time"), Tr::tr("Seen")});
    m_steps->setHeaderHidden(true);
    m_steps->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_steps->header()->setSectionResizeMode(NoteColumn, QHeaderView::Stretch);
    m_details->setAccessibleName(Tr::tr("Step log"));
    m_details->setFont(fixedFont());
    m_details->setFrameShape(QFrame::NoFrame);
    m_details->setReadOnly(true);

    QSplitter *split = splitter("activity", Qt::Horizontal, {m_steps, m_details}, {3, 2});
    m_state = new EmptyState(widgetWith(column({row({m_banner}, 0.5), separator(), Grow{split}}, 0, 0)));
    m_state->showMessage(Tr::tr("Nothing applied yet"),
                         Tr::tr("Make an edit and press Review. Its steps appear here."));
    setLayout(column({m_state}));

    connect(m_steps, &QTreeWidget::currentItemChanged, this, &ActivityView::showDetails);
    connect(&site.runner(), &change::Runner::started, this, &ActivityView::begin);
    connect(&site.runner(), &change::Runner::progressed, this, &ActivityView::showStep);
    connect(&site.runner(), &change::Runner::finished, this, &ActivityView::showEnding);
}

void ActivityView::begin()
{
    const change::Run &run = m_site.runner().current();
    m_steps->clear();
    for (int index = 0; index < run.steps.size(); ++index)
        showStep(index);
    m_banner->showMessage(Tone::Busy, Tr::tr("Applying: %1").arg(run.plan.summary));
    m_banner->addButton(Tr::tr("Stop"), [this] { m_site.runner().cancel(); });
    m_state->showContent();
}

void ActivityView::showStep(int index)
{
    using enum change::Progress::State;
    const change::Progress &progress = m_site.runner().current().steps[index];
    QTreeWidgetItem *item =
        index < m_steps->topLevelItemCount() ? m_steps->topLevelItem(index) : new QTreeWidgetItem(m_steps);
    const QString state = change::stateText(progress.state);
    const bool begins = progress.state == Running && item->text(StateColumn) != state;
    const bool hasEnded = progress.state == Done || progress.state == Failed;
    item->setIcon(SentenceColumn, stepIcon(progress.state));
    item->setText(SentenceColumn,
                  progress.isRecovery ? Tr::tr("Recovery: %1").arg(progress.step.sentence) : progress.step.sentence);
    item->setText(StateColumn, state);
    item->setText(TimeColumn,
                  hasEnded ? Tr::tr("%L1 s").arg(double(progress.took.count()) / 1000, 0, 'f', 1) : QString());
    item->setTextAlignment(TimeColumn, Qt::Alignment(Qt::AlignRight | Qt::AlignVCenter));
    item->setText(NoteColumn, progress.note.simplified());
    item->setToolTip(NoteColumn, plainTip(progress.note));
    for (const int quiet : {StateColumn, TimeColumn, NoteColumn})
        item->setForeground(quiet, toneColor(progress.state == Failed ? Tone::Bad : Tone::Neutral));
    if (begins)
        m_steps->scrollToItem(item);
    showDetails();
}

void ActivityView::showEnding()
{
    using enum change::Run::State;
    const change::Run &run = m_site.runner().current();
    if (run.state != Verified) {
        QString outcome = Tr::tr("The change is unfinished, and your draft is kept.");
        if (run.state == Refused)
            outcome = Tr::tr("Nothing was changed, and your draft is kept.");
        else if (change::isRestored(run))
            outcome = Tr::tr("Everything was put back, and your draft is kept.");
        m_banner->showMessage(Tone::Bad, run.error.text() + u' ' + outcome);
        m_banner->addButton(Tr::tr("Review Again…"), [this] { emit reviewRequested(); });
        const auto failed = std::ranges::find(run.steps, change::Progress::State::Failed, &change::Progress::state);
        m_steps->setCurrentItem(m_steps->topLevelItem(int(failed - run.steps.begin())));
        return;
    }
    if (run.isConfirmed)
        m_banner->showMessage(Tone::Good, Tr::tr("Done and verified: %1").arg(run.plan.summary));
    else
        m_banner->showMessage(Tone::Warning, Tr::tr("Written, not confirmed: %1").arg(run.plan.summary));
    if (const QStringList followUps = run.plan.followUps; !followUps.isEmpty())
        m_banner->addButton(Tr::tr("Next Steps…"),
                            [this, followUps] { showText(this, Tr::tr("Next Steps"), followUps.join("\n\n")); });
    if (const QStringList tenants = tapms::tenantsWrittenBy(run.plan); !tenants.isEmpty()) {
        m_banner
            ->addButton(Tr::tr("Export Manifest…"),
                        [this, tenants] { exportLiveTenants(this, m_site.snapshot(), tenants); })
            ->setToolTip(Tr::tr("Your own copy of the manifest is now stale, and applying it would undo this change."));
    }
}

/// The log of the selected step, or else of the one that runs.
void ActivityView::showDetails()
{
    const QList<change::Progress> &steps = m_site.runner().current().steps;
    qsizetype index = m_steps->indexOfTopLevelItem(m_steps->currentItem());
    if (index < 0)
        index = std::ranges::find(steps, change::Progress::State::Running, &change::Progress::state) - steps.begin();
    const QString log = steps.value(index).log;
    m_details->setVisible(!log.isEmpty());
    if (log != m_details->toPlainText()) {
        m_details->setPlainText(log);
        m_details->verticalScrollBar()->setValue(m_details->verticalScrollBar()->maximum());
    }
}

void ActivityView::changeEvent(QEvent *event)
{
    for (int index = 0; event->type() == QEvent::PaletteChange && index < m_steps->topLevelItemCount(); ++index)
        showStep(index);
    QWidget::changeEvent(event);
}

} // namespace tenure::ui
