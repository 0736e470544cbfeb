#include "ReviewDialog.h"

#include "base/Tr.h"
#include "site/Recovery.h"
#include "site/Rights.h"
#include "ui/connect/SiteTag.h"
#include "ui/history/ChangeExport.h"
#include "ui/history/ClashDialog.h"
#include "ui/pane/Permit.h"
#include "ui/widgets/DiffView.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/ProblemBanners.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace tenure::ui {

ReviewDialog::ReviewDialog(site::Site &site, site::Draft &draft, QWidget *parent)
    : QDialog(parent), m_site(site), m_draft(draft), m_summary(titleLabel(Tr::tr("Review"))), m_notice(new Banner),
      m_losses(new Banner), m_problems(new ProblemBanners), m_steps(new DiffView(Tr::tr("Plan"))),
      m_state(new EmptyState(m_steps)),
      m_endJobs(new QCheckBox(Tr::tr("&End running jobs instead of waiting for them"))),
      m_confirmations(new QFormLayout), m_obstacle(noteLabel())
{
    const site::Connection &connection = site.connection();
    setWindowTitle(Tr::tr("Review Changes to %1").arg(siteTitle(connection)));
    m_summary->setWordWrap(true);
    m_endJobs->hide();

    auto *buttons = new QDialogButtonBox;
    m_apply = buttons->addButton(Tr::tr("&Apply"), QDialogButtonBox::AcceptRole);
    m_apply->setAutoDefault(false);
    buttons->addButton(Tr::tr("Keep Editing"), QDialogButtonBox::RejectRole)->setAutoDefault(false);
    buttons->addButton(exportButton(site, [this] { return site::asRecord(m_plan, m_site.connection()); }),
                       QDialogButtonBox::ActionRole);
    const QString server = connection.kubernetes.base.authority().section(u'@', -1);
    Label *where = noteLabel(connection.isOffline()
                                 ? QString()
                                 : Tr::tr("On %1 (%2), as %3").arg(connection.context, server, connection.user));
    setLayout(column({column({column({m_summary, row({new SiteTag(connection), Grow{where}})}, 0, 0.6), m_notice,
                              m_problems, m_losses},
                             2),
                      separator(), Grow{m_state}, separator(),
                      column({m_endJobs, m_confirmations, row({Grow{m_obstacle}, buttons})}, 1.5)},
                     0, 0));
    resize(QSize(112 * gap(), 90 * gap()).boundedTo(parent->window()->size() - QSize(40, 40)));

    m_siteChanged.setSingleShot(true);
    m_siteChanged.setInterval(std::chrono::milliseconds(500));
    m_siteChanged.callOnTimeout(this, [this] { m_isPlanning ? m_siteChanged.start() : replan(false); });
    m_justChanged.setSingleShot(true);
    m_justChanged.callOnTimeout(this, &ReviewDialog::updateApply);
    connect(&site, &site::Site::changed, this, [this] {
        if (!m_siteChanged.isActive())
            m_siteChanged.start();
    });
    connect(&site.rights(), &site::Rights::changed, this,
            [this] { m_problems->setProblems(m_plan.problems, fixGuard(m_site)); });
    connect(&draft, &site::Draft::changed, this, [this] { replan(true); });
    connect(m_endJobs, &QCheckBox::toggled, this, [this] { replan(true); });
    connect(m_problems, &ProblemBanners::fixChosen, this, [this](const Fix &fix) {
        if (const Status applied = m_draft.apply(fix); !applied)
            m_notice->showMessage(Tone::Bad, applied.error().text());
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    m_state->showMessage(Tr::tr("Planning…"), Tr::tr("Asking the site what this change would affect."));
    replan(true);
}

void ReviewDialog::replan(bool byUser)
{
    m_isPlanning = true;
    m_hasPlan = m_hasPlan && !byUser;
    updateApply();
    const QList<Edit> edits = m_draft.edits();
    QCoro::connect(m_site.plan(edits, {m_endJobs->isChecked()}), this,
                   [this, edits, byUser, request = ++m_request](const change::Plan &plan) {
                       if (request != m_request || m_site.scope().isClosed())
                           return;
                       m_isPlanning = false;
                       m_hasPlan = true;
                       m_edits = edits;
                       if (byUser || plan != m_plan)
                           showPlan(plan, byUser);
                       updateApply();
                   });
}

void ReviewDialog::showPlan(const change::Plan &plan, bool byUser)
{
    const change::Plan before = std::exchange(m_plan, plan);
    if (!byUser && before.steps != plan.steps) {
        m_notice->showMessage(Tone::Warning, Tr::tr("The site has changed, and this plan with it. Read it again."));
        m_justChanged.start(std::chrono::seconds(1));
    }
    if (const auto clash = firstClash(plan.problems)) {
        m_notice->showMessage(Tone::Warning, Tr::tr("Settle the clash in %1 first.").arg(clash->name));
        m_notice->addButton(Tr::tr("Compare…"), [this, clash] { (new ClashDialog(m_draft, *clash, this))->open(); });
    } else if (byUser) {
        m_notice->hide();
    }
    m_summary->setText(plan.summary.isEmpty() ? Tr::tr("Review") : plan.summary);
    m_problems->setProblems(plan.problems, fixGuard(m_site));
    if (const int losses = int(plan.losses().size()); losses > 0)
        m_losses->showMessage(
            Tone::Warning,
            Tr::tr("This plan destroys data, ends jobs or powers nodes off: see the %n line(s) marked “Loss”.", nullptr,
                   losses));
    else
        m_losses->hide();

    m_steps->showSteps(plan.steps, plan.followUps);
    if (!plan.steps.isEmpty())
        m_state->showContent();
    else if (hasErrors(plan.problems))
        m_state->showMessage(Tr::tr("No plan yet"), Tr::tr("Correct the errors above."));
    else
        m_state->showMessage(Tr::tr("Nothing to do"), Tr::tr("The site is already as the draft wants it."));

    const auto drains = [](const change::Step &step) { return step.kind.contains("drain"); };
    m_endJobs->setVisible(m_endJobs->isChecked() || std::ranges::any_of(plan.steps, drains));
    if (before.confirmations != plan.confirmations || before.losses() != plan.losses())
        askConfirmations();
}

void ReviewDialog::askConfirmations()
{
    while (m_confirmations->rowCount() > 0)
        m_confirmations->removeRow(0);
    m_typedNames.clear();
    for (const QString &name : std::as_const(m_plan.confirmations)) {
        auto *typed = new QLineEdit;
        typed->setAccessibleName(Tr::tr("Type %1 to confirm").arg(name));
        connect(typed, &QLineEdit::textChanged, this, &ReviewDialog::updateApply);
        m_confirmations->addRow(new Label(typed->accessibleName()), typed);
        m_typedNames.insert(name, typed);
    }
}

QString ReviewDialog::whyNotApplicable() const
{
    if (!m_hasPlan)
        return Tr::tr("Planning…");
    if (m_site.runner().isReadOnly())
        return Tr::tr("Read-only mode is on.");
    if (const Status admitted = m_site.runner().admit(m_plan); !admitted)
        return admitted.error().text();
    if (m_justChanged.isActive())
        return Tr::tr("The plan has just changed.");
    for (auto it = m_typedNames.begin(); it != m_typedNames.end(); ++it) {
        if (it.value()->text().trimmed() != it.key())
            return Tr::tr("What is deleted cannot come back. Type its name to go on.");
    }
    return {};
}

void ReviewDialog::updateApply()
{
    const QString obstacle = whyNotApplicable();
    const bool isReady = obstacle.isEmpty() && !m_plan.steps.isEmpty();
    m_obstacle->setText(isReady ? Tr::tr("%n step(s). Nothing has been changed yet.", nullptr, int(m_plan.steps.size()))
                                : obstacle);
    m_apply->setEnabled(isReady);
    // A stray Enter must not apply a plan.
    m_apply->setDefault(false);
}

} // namespace tenure::ui
