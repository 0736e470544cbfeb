#include "SiteView.h"

#include "ActivityView.h"
#include "HeaderBar.h"
#include "ModeButton.h"
#include "ProblemsView.h"
#include "ReviewDialog.h"
#include "base/Tr.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Layouts.h"

#include <QMessageBox>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>

namespace tenure::ui {

SiteView::SiteView(const site::Connection &connection, const Actions &actions, const QString &firstPane)
    : m_site(connection), m_draft(m_site), m_actions(actions), m_panes(m_paneInfos.size()),
      m_paneStack(new QStackedWidget), m_panel(new QStackedWidget), m_banner(new Banner)
{
    m_site.start();
    for (QAction *action : actions.modes + QList{actions.find, actions.locate, actions.problems, actions.activity})
        action->setEnabled(true);
    actions.readOnly->setChecked(connection.readOnly);
    // What the command line forbids is not to be undone by one click.
    actions.readOnly->setEnabled(!connection.readOnly);

    auto *header = new HeaderBar(m_site, m_draft, actions);
    QSplitter *split = splitter("panel", Qt::Vertical, {m_paneStack, makePanel()}, {5, 3});
    QLayout *content = column({m_banner, Grow{split}, separator(), makePanelBar()}, 0, 0);
    setLayout(
        column({header, separator(), Grow{row({makeModeBar(), separator(Qt::Vertical), Grow{content}}, 0, 0)}}, 0, 0));

    connect(header, &HeaderBar::linkActivated, this, &SiteView::reveal);
    connect(actions.review, &QAction::triggered, this, &SiteView::review);
    connect(actions.discard, &QAction::triggered, this, &SiteView::askToDiscard);
    connect(actions.find, &QAction::triggered, this, [this] { currentPane()->startFind(); });
    connect(actions.readOnly, &QAction::toggled, this, [this](bool on) { m_site.runner().setReadOnly(on); });
    connect(&m_draft, &site::Draft::changed, this, &SiteView::updateActions);
    connect(&m_site.runner(), &change::Runner::started, this, &SiteView::updateActions);
    connect(&m_site.runner(), &change::Runner::finished, this, &SiteView::updateActions);

    const auto first = std::ranges::find(m_paneInfos, firstPane, &PaneInfo::name);
    showPane(first == m_paneInfos.end() ? 0 : first - m_paneInfos.begin());
    showPanel();
    updateActions();
}

SiteView::~SiteView()
{
    // The children refer to the site and the draft, which would otherwise go first.
    m_site.scope().close();
    while (auto *child = findChild<QWidget *>(QString(), Qt::FindDirectChildrenOnly))
        delete child;
    m_actions.disable();
}

QWidget *SiteView::makeModeBar()
{
    QVBoxLayout *bar = column({}, 0, 0);
    for (qsizetype i = 0; i < m_paneInfos.size(); ++i) {
        m_modeButtons.append(new ModeButton(m_actions.modes[i]));
        bar->addWidget(m_modeButtons.last());
        connect(m_actions.modes[i], &QAction::triggered, this, [this, i] { showPane(i); });
    }
    bar->addStretch();
    return widgetWith(bar);
}

QWidget *SiteView::makePanel()
{
    auto *problems = new ProblemsView(m_site, m_draft);
    auto *activity = new ActivityView(m_site);
    m_panel->addWidget(problems);
    m_panel->addWidget(activity);

    const auto showCount = [this, problems] {
        const int count = problems->count();
        const bool anyError = hasErrors(m_draft.problems()) || hasErrors(m_site.problems());
        m_actions.problems->setIconText(count == 0 ? Tr::tr("No Problems") : Tr::tr("%n Problem(s)", nullptr, count));
        m_actions.problems->setIcon(count == 0 ? icon("good", Tone::Neutral)
                                               : toneIcon(anyError ? Tone::Bad : Tone::Warning));
    };
    showCount();
    connect(problems, &ProblemsView::countChanged, this, showCount);
    connect(problems, &ProblemsView::linkActivated, this, &SiteView::reveal);
    connect(problems, &ProblemsView::failed, this, &SiteView::showError);
    connect(activity, &ActivityView::reviewRequested, m_actions.review, &QAction::trigger);
    return m_panel;
}

QWidget *SiteView::makePanelBar()
{
    QHBoxLayout *bar = row({}, 0.25, 0.5);
    for (QAction *action : {m_actions.problems, m_actions.activity}) {
        auto *button = new QToolButton;
        button->setDefaultAction(action);
        button->setAccessibleName(action == m_actions.problems ? Tr::tr("Show Problems") : Tr::tr("Show Activity"));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setAutoRaise(true);
        bar->addWidget(button);
        connect(action, &QAction::toggled, this, &SiteView::showPanel);
    }
    auto *progress = new Label({}, Tone::Neutral);
    progress->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    bar->addWidget(progress, 1);

    const change::Runner &runner = m_site.runner();
    m_actions.activity->setIcon(icon("pending", Tone::Neutral));
    connect(&runner, &change::Runner::progressed, this, [this, progress, &runner](int index) {
        const QList<change::Progress> &steps = runner.current().steps;
        m_actions.activity->setIcon(toneIcon(Tone::Busy));
        progress->setText(
            Tr::tr("Step %1 of %2: %3")
                .arg(QString::number(index + 1), QString::number(steps.size()), steps[index].step.sentence));
    });
    connect(&runner, &change::Runner::finished, this, [this, progress, &runner] {
        const bool verified = runner.current().state == change::Run::State::Verified;
        m_actions.activity->setIcon(toneIcon(verified ? Tone::Good : Tone::Bad));
        progress->clear();
        if (!verified)
            m_actions.activity->setChecked(true);
    });
    return widgetWith(bar);
}

Pane *SiteView::currentPane() const
{
    return qobject_cast<Pane *>(m_paneStack->currentWidget());
}

void SiteView::showPane(qsizetype index)
{
    Pane *&pane = m_panes[index];
    if (!pane) {
        pane = m_paneInfos[index].make(m_site, m_draft);
        m_paneStack->addWidget(pane);
        connect(pane, &Pane::linkActivated, this, &SiteView::reveal);
        connect(pane, &Pane::reviewRequested, m_actions.review, &QAction::trigger);
    }
    m_paneStack->setCurrentWidget(pane);
    m_actions.modes[index]->setChecked(true);
    emit paneChanged();
}

qsizetype SiteView::paneFor(const Target &target) const
{
    const auto handles = [&target](const PaneInfo &info) {
        return std::ranges::any_of(info.kindPrefixes,
                                   [&target](const QString &prefix) { return target.kind.startsWith(prefix); });
    };
    const auto found = std::ranges::find_if(m_paneInfos, handles);
    return found == m_paneInfos.end() ? -1 : found - m_paneInfos.begin();
}

void SiteView::reveal(const Place &place)
{
    if (const qsizetype index = paneFor(place.target); index >= 0) {
        showPane(index);
        currentPane()->reveal(place);
    }
}

void SiteView::showError(const Error &error)
{
    m_banner->showMessage(Tone::Bad, error.text());
    m_banner->addCloseButton();
}

void SiteView::showPanel()
{
    m_panel->setCurrentIndex(m_actions.activity->isChecked() ? 1 : 0);
    m_panel->setVisible(m_actions.activity->isChecked() || m_actions.problems->isChecked());
}

void SiteView::updateActions()
{
    const bool hasWork = !m_draft.isEmpty() && !m_site.runner().isBusy();
    m_actions.review->setEnabled(hasWork);
    m_actions.discard->setEnabled(hasWork);
    QSet<qsizetype> edited;
    for (const Edit &edit : m_draft.edits())
        edited.insert(paneFor(edit.target));
    for (qsizetype i = 0; i < m_modeButtons.size(); ++i)
        m_modeButtons[i]->setEdited(edited.contains(i));
}

void SiteView::review()
{
    m_banner->hide();
    for (qsizetype i = 0; i < m_panes.size(); ++i) {
        if (const QString why = m_panes[i] ? m_panes[i]->unfinishedInput() : QString(); !why.isEmpty()) {
            showPane(i);
            showError({Error::Kind::Invalid, why});
            return;
        }
    }
    auto *dialog = new ReviewDialog(m_site, m_draft, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { apply(dialog->plan(), dialog->edits()); });
    dialog->open();
}

void SiteView::apply(const change::Plan &plan, const QList<Edit> &edits)
{
    m_actions.activity->setChecked(true);
    QCoro::connect(m_site.runner().run(plan), this, [this, edits](const change::Run &run) {
        if (run.state == change::Run::State::Verified)
            m_draft.forget(edits);
    });
}

void SiteView::askToDiscard()
{
    auto *box =
        new QMessageBox(QMessageBox::Question, Tr::tr("Discard All Changes"),
                        Tr::tr("Discard %n change(s) that you have not applied?", nullptr, int(m_draft.edits().size())),
                        QMessageBox::Discard | QMessageBox::Cancel, this);
    box->setAttribute(Qt::WA_DeleteOnClose);
    connect(box->button(QMessageBox::Discard), &QAbstractButton::clicked, this, [this] { m_draft.clear(); });
    box->open();
}

} // namespace tenure::ui
