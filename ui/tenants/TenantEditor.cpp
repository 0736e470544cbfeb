#include "TenantEditor.h"

#include "AccessSection.h"
#include "Diagnosis.h"
#include "HealthLook.h"
#include "HooksSection.h"
#include "KmsSection.h"
#include "NamespacesSection.h"
#include "ResourceSection.h"
#include "SlurmSection.h"
#include "TenantYaml.h"
#include "base/Assign.h"
#include "base/Tr.h"
#include "site/Access.h"
#include "ui/history/HistoryView.h"
#include "ui/pane/Commands.h"
#include "ui/pane/InputLock.h"
#include "ui/pane/Permit.h"
#include "ui/widgets/Badge.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/CodeEditor.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/ProblemBanners.h"
#include "ui/widgets/Views.h"

#include <QPushButton>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace tenure::ui {
namespace {

Problems problemsAbout(Problems problems, const QString &tenant)
{
    problems.removeIf(
        [&tenant](const Problem &problem) { return problem.place.target != tapms::tenantTarget(tenant); });
    return problems;
}

} // namespace

TenantEditor::TenantEditor(site::Site &site, site::Draft &draft, const QList<QAction *> &commands)
    : m_site(site), m_draft(draft), m_swatch(new QLabel), m_title(titleLabel()), m_health(new Badge),
      m_state(new Label({}, Tone::Neutral)), m_discard(new QPushButton(Tr::tr("Discard Edits"))), m_notice(new Banner),
      m_obstacle(new Banner), m_problems(new ProblemBanners), m_diagnosis(new Diagnosis(site)),
      m_tabs(tabBar(Tr::tr("Tenant views"), {Tr::tr("Form"), Tr::tr("YAML"), Tr::tr("History")})), m_form(makeForm()),
      m_yaml(new TenantYaml(draft)), m_history(new HistoryView(site, draft, Qt::Vertical))
{
    QToolButton *more = menuButton("more", Tr::tr("Tenant commands"), commands);
    m_health->setAccessibleName(Tr::tr("Tenant health"));
    m_state->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto *pages = new QStackedWidget;
    pages->addWidget(scrolling(m_form));
    pages->addWidget(m_yaml);
    pages->addWidget(m_history);
    QLayout *head = column({row({m_swatch, m_title, m_health, Grow{m_state}, m_discard, more}), m_notice, m_obstacle,
                            m_problems, m_diagnosis, m_tabs});
    head->setContentsMargins(2 * gap(), 3 * gap() / 2, 2 * gap(), 0);
    setLayout(column({head, separator(), Grow{pages}}, 0, 0));
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);

    connect(m_tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    connect(m_tabs, &QTabBar::currentChanged, this, [this] { display(m_name); });
    connect(m_history, &HistoryView::reviewRequested, this, &TenantEditor::reviewRequested);
    connect(m_discard, &QPushButton::clicked, this, &TenantEditor::discard);
    connect(m_problems, &ProblemBanners::fixChosen, this, &TenantEditor::applyFix);
}

QWidget *TenantEditor::makeForm()
{
    m_sections = {new NamespacesSection(m_site, m_draft),
                  new ResourceSection(ResourceSection::Kind::compute(), m_site, m_draft),
                  new ResourceSection(ResourceSection::Kind::application(), m_site, m_draft),
                  new SlurmSection(m_site, m_draft),
                  new AccessSection(m_site, m_draft),
                  new KmsSection(m_site, m_draft),
                  new HooksSection(m_site, m_draft)};
    QVBoxLayout *form = column({}, 0, 0);
    form->setContentsMargins(2 * gap(), gap() / 2, 2 * gap(), gap());
    for (TenantSection *section : std::as_const(m_sections)) {
        section->setMaximumWidth(125 * gap());
        form->addWidget(section);
        connect(section, &TenantSection::linkActivated, this, &TenantEditor::linkActivated);
        connect(section, &TenantSection::fixChosen, this, &TenantEditor::applyFix);
        connect(section, &TenantSection::wanted, this, [this, section] { revealSection(section); });
        addActions(section->actions());
    }
    form->addStretch(1);
    // The tabs have a rule of their own.
    m_sections.first()->layout()->itemAt(0)->widget()->hide();
    return widgetWith(form);
}

void TenantEditor::display(const QString &name)
{
    if (assignIfDifferent(m_name, name))
        m_notice->hide();
    const tapms::Tenant *live = m_site.snapshot().tenant(name);
    const tapms::Manifest drafted = m_draft.tenant(name);
    ShownTenant tenant{
        name, live ? std::optional(*live) : std::nullopt, drafted.exists() || !live ? drafted : live->manifest(), {}};
    tenant.spec = tenant.manifest.spec();

    const Problems standing = problemsAbout(m_site.problems(), name);
    const HealthLook health = HealthLook::of(m_draft, name, standing);
    m_swatch->setPixmap(tenantIcon(name).pixmap(5 * gap() / 2));
    m_title->setText(name);
    m_health->setStatus(health.tone, health.word, health.explanation);
    m_state->setText(live ? Tr::tr("TAPMS says %1").arg(live->meta.deleting ? "Deleting" : live->state) : QString());
    m_discard->setVisible(health.tone == Tone::Edited);
    m_diagnosis->follow(tenant.live);
    const QString forbidden = live ? whyForbidden(m_site, Write::Change, tapms::tenantTarget(name)) : QString();
    QString obstacle;
    if (!forbidden.isEmpty())
        obstacle = Tr::tr("You can read this tenant, but not edit it. %1").arg(forbidden);
    else if (!drafted.exists())
        obstacle = Tr::tr("This tenant is to be deleted. Review lists all that goes with it.");
    if (obstacle.isEmpty())
        m_obstacle->hide();
    else
        m_obstacle->showMessage(forbidden.isEmpty() ? Tone::Bad : Tone::Neutral, obstacle);
    const InputLock inputs({m_form, m_yaml->findChild<CodeEditor *>()}, obstacle);
    const InputLock fixes({m_problems}, forbidden);

    Problems problems =
        m_draft.contains(tapms::tenantTarget(name)) ? problemsAbout(m_draft.problems(), name) : standing;
    const Problems all = problems;
    for (TenantSection *section : std::as_const(m_sections)) {
        section->display(tenant, problems);
        section->permitCommands(obstacle);
    }
    m_problems->setProblems(m_tabs->currentIndex() == 0 ? problems : all, fixGuard(m_site));
    m_yaml->display(tenant);

    QStringList objects{name};
    for (const slurm::Cluster &cluster : m_site.snapshot().slurm.value) {
        if (cluster.tenant == name)
            objects.append(cluster.name);
    }
    m_history->setObjects(objects);
}

void TenantEditor::revealField(const QString &field)
{
    const auto section =
        std::ranges::find_if(m_sections, [&field](TenantSection *each) { return each->hasField(field); });
    if (section != m_sections.end())
        revealSection(*section);
}

void TenantEditor::revealSection(TenantSection *section)
{
    m_tabs->setCurrentIndex(0);
    findChild<QScrollArea *>()->ensureWidgetVisible(section);
}

void TenantEditor::discard()
{
    m_yaml->revert();
    const site::Draft::Batch batch(m_draft);
    m_draft.discard(tapms::tenantTarget(m_name));
    m_draft.discard(site::accessTarget(m_name));
}

QStringList TenantEditor::unfinishedTexts()
{
    return m_yaml->flush();
}

void TenantEditor::applyFix(const Fix &fix)
{
    if (const Status applied = m_draft.apply(fix); !applied)
        m_notice->showError(applied.error());
}

} // namespace tenure::ui
