#include "ClusterPage.h"

#include "ClusterForm.h"
#include "ClusterYaml.h"
#include "FilesView.h"
#include "PartitionList.h"
#include "PodsView.h"
#include "base/Tr.h"
#include "site/Rights.h"
#include "slurm/DirectEdits.h"
#include "slurm/Manifest.h"
#include "slurm/StepRights.h"
#include "ui/pane/Commands.h"
#include "ui/pane/InputLock.h"
#include "ui/pane/Typing.h"
#include "ui/widgets/Badge.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/CodeEditor.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/ProblemBanners.h"
#include "ui/widgets/Views.h"

#include <QAction>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace tenure::ui {
namespace {

constexpr std::chrono::seconds surveyInterval(15);

Problems problemsAbout(Problems problems, const QString &cluster)
{
    problems.removeIf([&cluster](const Problem &problem) {
        return !slurm::isSlurmTarget(problem.place.target) || problem.place.target.name != cluster;
    });
    return problems;
}

} // namespace

std::pair<Tone, QString> podHealth(const slurm::Cluster &cluster)
{
    slurm::Readiness all;
    for (const slurm::Readiness &each : cluster.deployments)
        all = {all.ready + each.ready, all.wanted + each.wanted};
    if (all.wanted == 0)
        return {Tone::Neutral, Tr::tr("No pods")};
    const bool controllerRuns =
        cluster.deployments.value(cluster.location().deployments("slurmctld").constFirst()).ready > 0;
    const Tone tone = all.ready >= all.wanted ? Tone::Good : controllerRuns ? Tone::Warning : Tone::Bad;
    return {tone, Tr::tr("%1/%2 ready").arg(all.ready).arg(all.wanted)};
}

kube::Right rightOnCluster(const QString &verb, const slurm::Location &location)
{
    return {verb, kube::Resource("wlm.hpe.com/", "slurmclusters").in(location.ns), location.name};
}

ClusterPage::ClusterPage(site::Site &site, site::Draft &draft, const QList<QAction *> &commands)
    : m_site(site), m_draft(draft), m_title(titleLabel()), m_badge(new Badge), m_facts(new LinkLabel),
      m_forbidden(new Banner), m_notice(new Banner), m_problems(new ProblemBanners),
      m_tabs(tabBar(Tr::tr("Slurm cluster pages"),
                    {Tr::tr("Files"), Tr::tr("Partitions"), Tr::tr("Settings"), Tr::tr("YAML"), Tr::tr("Pods")})),
      m_pages(new QStackedWidget), m_files(new FilesView(Tr::tr("Slurm editor"))), m_partitions(new PartitionList),
      m_partitionState(new EmptyState(m_partitions)), m_form(new ClusterForm), m_yaml(new ClusterYaml(draft)),
      m_pods(new PodsView(site)),
      m_findDirectEdits(
          [this] {
              return [surveyed = m_surveyed, survey = m_survey, edits = m_draft.edits()] {
                  const bool isSettled = !survey || slurm::overwritesDirectEdits(surveyed, edits);
                  return isSettled ? QStringList()
                                   : slurm::directlyEditedFiles(surveyed, *survey, slurm::editedFiles(surveyed, edits));
              };
          },
          [this](const QStringList &files) {
              m_directEdits = files;
              showNotice();
          })
{
    for (QWidget *page : std::array<QWidget *, 5>{m_files, m_partitionState, m_form, m_yaml, m_pods})
        m_pages->addWidget(page);
    auto *first = new QToolButton;
    first->setDefaultAction(commands.first());
    QToolButton *more = menuButton("more", Tr::tr("Cluster commands"), commands);
    QLayout *head =
        column({row({m_title, m_badge, Stretch(), first, more}), m_facts, m_notice, m_problems, m_tabs}, 0, 0.5);
    head->setContentsMargins(2 * gap(), 3 * gap() / 2, 2 * gap(), 0);
    // What is forbidden differs from tab to tab, so above them it would move them under the pointer.
    setLayout(column({head, separator(), m_forbidden, Grow{m_pages}}, 0, 0));
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);

    m_files->setOwners([this](const QString &name) {
        const hsm::Node *node = m_draft.snapshot().hsm->nodes.findByNidName(name);
        return node ? m_draft.snapshot().owners.value(node->xname) : QString();
    });
    connect(m_tabs, &QTabBar::currentChanged, this, &ClusterPage::showTab);
    for (const QAction *command : m_files->actions())
        connect(command, &QAction::triggered, this, [this] { m_tabs->setCurrentIndex(Files); });
    connect(m_facts, &LinkLabel::activated, this, &ClusterPage::linkActivated);
    connect(m_files, &FilesView::changed, this, &ClusterPage::takeFiles);
    connect(m_files, &FilesView::checked, this, &ClusterPage::showTab);
    connect(m_files, &FilesView::fixChosen, this, &ClusterPage::applyFix);
    connect(m_problems, &ProblemBanners::fixChosen, this, &ClusterPage::applyFix);
    connect(m_partitions, &PartitionList::chosen, this, &ClusterPage::reveal);
    connect(m_form, &ClusterForm::fieldChanged, this, [this](const QString &path, const QJsonValue &value) {
        const Target target = slurm::clusterTarget(m_name);
        m_draft.set(target, slurm::withField(m_draft.value(target).toObject(), path, value));
    });
    connect(&site.runner(), &change::Runner::finished, this, [this] { m_poll.start(0); });
    m_poll.setSingleShot(true);
    m_poll.callOnTimeout(this, &ClusterPage::askController);
}

void ClusterPage::display(const QString &name)
{
    if (name != m_name) {
        flush();
        m_name = name;
        m_survey.reset();
        m_surveyed = {};
        m_directEdits.clear();
    }
    const slurm::Cluster live = cluster();
    const bool isDue = live.name != m_surveyed.name || live.generatedRevision != m_surveyed.generatedRevision ||
                       live.filesRevision != m_surveyed.filesRevision || live.deployments != m_surveyed.deployments;
    if (isDue || !m_poll.isActive())
        askController();
    m_findDirectEdits.request();

    const bool exists = !live.name.isEmpty();
    const bool hasManifest = m_draft.value(slurm::clusterTarget(name)).isObject();
    for (const Tab tab : {Files, Partitions, Settings, Yaml, Pods}) {
        // A call that changes nothing makes Qt forget to lay out after one that did.
        if (const bool applies = tab == Settings || tab == Yaml ? hasManifest : exists;
            applies != m_tabs->isTabVisible(tab))
            m_tabs->setTabVisible(tab, applies);
    }
    if (!m_tabs->isTabVisible(m_tabs->currentIndex()))
        m_tabs->setCurrentIndex(exists ? Files : Settings);

    QList<Edit> edits = m_draft.edits();
    for (Edit &edit : edits) {
        if (edit.target.name == name)
            edit.after = m_draft.value(edit.target);
    }
    const Problems drafted = problemsAbout(m_draft.problems(), name);
    FilesView::Subject subject{
        name, slurm::editedFiles(live, edits), live.files, live.environment(), {}, whyForbidden(Files)};
    // The editor's own check is quicker, but the draft's also knows which nodes come and go.
    const bool mayMoveNodes = !m_draft.editedNames(tapms::tenantTarget({}).kind).isEmpty();
    if (subject.files != live.files && (m_draft.isChecked() || mayMoveNodes))
        subject.problems = drafted;
    m_files->display(subject);

    Problems general = drafted + problemsAbout(m_site.problems(), name);
    // Those with a line are underlined; the notice and the window tell of the controller and of changes.
    general.removeIf([](const Problem &problem) {
        return (problem.place.line > 0 && problem.code != "slurm.move-blocked") ||
               problem.code == "slurm.controller-down" || problem.code.startsWith("change.");
    });
    const InputLock fixes({m_problems}, subject.whyLocked);
    m_problems->setProblems(general);
    showHeader();
    showNotice();
    showTab();
}

QString ClusterPage::whyForbidden(int tab) const
{
    const slurm::Cluster live = cluster();
    if (live.name.isEmpty() || tab == Pods)
        return {};
    const bool isManifest = tab == Settings || tab == Yaml;
    const QString lack = m_site.rights().whyNot(isManifest ? QList{rightOnCluster("patch", live.location())}
                                                           : slurm::rolloutRights(live.location()));
    if (lack.isEmpty())
        return {};
    return (isManifest ? Tr::tr("You can read these settings, but not edit them. %1")
                       : Tr::tr("You can read these files, but not edit them. %1"))
        .arg(lack);
}

void ClusterPage::askController()
{
    const slurm::Cluster asked = cluster();
    if (m_asking || asked.name.isEmpty() || !isVisible() || m_site.runner().isBusy())
        return;
    m_asking = true;
    QCoro::connect(m_site.survey(m_name), this, [this, asked](const slurm::Survey &survey) {
        m_asking = false;
        if (m_site.scope().isClosed())
            return;
        if (asked.name == m_name) {
            m_survey = survey;
            m_surveyed = asked;
            m_poll.start(surveyInterval);
        }
        display(m_name);
    });
}

void ClusterPage::takeFiles(const slurm::Files &before, const slurm::Files &after)
{
    {
        const site::Draft::Batch batch(m_draft);
        for (const Edit &edit : slurm::fileEdits(m_name, before, after))
            takeTyped(m_draft, edit);
    }
    display(m_name);
}

void ClusterPage::applyFix(const Fix &fix)
{
    flush();
    if (const QString reason = whyForbidden(Files); !reason.isEmpty())
        m_notice->showMessage(Tone::Warning, reason);
    else if (const Status applied = m_draft.apply(fix); !applied)
        m_notice->showMessage(Tone::Warning, applied.error().text());
}

void ClusterPage::showHeader()
{
    const slurm::Cluster live = cluster();
    const QJsonValue manifest = live.name.isEmpty() ? m_draft.value(slurm::clusterTarget(m_name)) : live.manifest;
    m_title->setText(m_name);
    const auto [tone, health] = live.name.isEmpty() ? std::pair(Tone::Edited, Tr::tr("New")) : podHealth(live);
    m_badge->setStatus(tone, health);

    QList<LinkLabel::Piece> pieces;
    const auto add = [&pieces](const QString &text, const Target &target = {}) {
        pieces += {{pieces.isEmpty() ? QString() : " · ", {}}, {text, target}};
    };
    const QString tenant = slurm::fieldOf(manifest, "spec.tapmsTenantName").toString();
    if (live.primary)
        add(Tr::tr("The site's own Slurm"));
    else
        add(tenant, tapms::tenantTarget(tenant));
    if (live.release.isKnown())
        add(Tr::tr("Slurm %1").arg(live.release.text()));
    if (!live.name.isEmpty()) {
        add(Tr::tr("%Ln node(s)", nullptr, int(live.nodes.size())));
        add(live.location().edited().key());
    }
    m_facts->setPieces(pieces);
}

void ClusterPage::showNotice()
{
    const slurm::Cluster live = cluster();
    const Target resource = slurm::clusterTarget(m_name);
    const Target rollout = slurm::rolloutTarget(m_name);
    const auto tell = [this](Tone tone, const QString &text,
                             const QList<std::pair<QString, std::function<void()>>> &buttons) {
        if (m_notice->isVisible() && m_notice->text() == text)
            return;
        m_notice->showMessage(tone, text);
        for (const auto &[caption, action] : buttons)
            m_notice->addButton(caption, action);
    };
    const auto discarding = [this](auto target) { return [this, target] { m_draft.discard(target(m_name)); }; };
    const auto fixing = [this](auto fix) { return [this, fix] { applyFix(fix(cluster())); }; };

    if (m_draft.contains(resource) && !m_draft.value(resource).isObject()) {
        tell(Tone::Bad, Tr::tr("The draft deletes this cluster, with its queue and accounting data."),
             {{Tr::tr("Keep It"), discarding(slurm::clusterTarget)}});
    } else if (!m_directEdits.isEmpty() && !m_site.runner().isBusy()) {
        tell(Tone::Warning,
             Tr::tr("Someone has edited %n generated file(s) directly: %1. The next rollout would overwrite that.",
                    nullptr, int(m_directEdits.size()))
                 .arg(listed(m_directEdits)),
             {{slurm::carryFix({}).label, fixing(slurm::carryFix)},
              {slurm::overwriteFix({}).label, fixing(slurm::overwriteFix)}});
    } else if (m_draft.contains(rollout)) {
        tell(Tone::Edited, Tr::tr("The draft regenerates this cluster's files and has Slurm load them."),
             {{Tr::tr("Leave It"), discarding(slurm::rolloutTarget)}});
    } else if (m_survey && m_survey->error && !m_site.runner().isBusy()) {
        tell(Tone::Bad, m_survey->error->text(), {{Tr::tr("Show Pods"), [this] { m_tabs->setCurrentIndex(Pods); }}});
    } else {
        m_notice->hide();
    }
}

void ClusterPage::showTab()
{
    m_pages->setCurrentIndex(m_tabs->currentIndex());
    const slurm::Cluster live = cluster();
    if (const QString reason = whyForbidden(m_tabs->currentIndex()); reason.isEmpty())
        m_forbidden->hide();
    else
        m_forbidden->showMessage(Tone::Neutral, reason);
    const InputLock manifest({m_form, m_yaml->editor()}, whyForbidden(Settings));
    switch (m_tabs->currentIndex()) {
    case Partitions:
        showPartitions();
        break;
    case Settings:
        m_form->display(m_draft.value(slurm::clusterTarget(m_name)).toObject(), live.manifest);
        break;
    case Yaml:
        m_yaml->display(m_name);
        break;
    case Pods:
        m_pods->display(live.location());
        break;
    default:
        break;
    }
}

void ClusterPage::showPartitions()
{
    m_partitions->display(m_files->config(), m_survey);
    if (!m_files->config().partitions.isEmpty()) {
        m_partitionState->showContent();
        return;
    }
    m_partitionState->showMessage(Tr::tr("No partitions"), Tr::tr("Jobs need one. A PartitionName line defines it."));
    m_partitionState->offer(Tr::tr("Edit the Files"), [this] { m_tabs->setCurrentIndex(Files); });
}

void ClusterPage::setSchema(const Result<slurm::Schema> &schema)
{
    m_form->setSchema(schema);
}

void ClusterPage::reveal(const Place &place)
{
    if (!place.field.isEmpty() && m_tabs->isTabVisible(Settings)) {
        m_tabs->setCurrentIndex(Settings);
        m_form->focusField(place.field);
    } else if (m_tabs->isTabVisible(Files) && !(place.file.isEmpty() && place.target.part.isEmpty())) {
        m_tabs->setCurrentIndex(Files);
        m_files->reveal(place);
    }
}

void ClusterPage::startFind()
{
    if (m_tabs->currentIndex() != Yaml && m_tabs->isTabVisible(Files))
        m_tabs->setCurrentIndex(Files);
    (m_tabs->currentIndex() == Yaml ? m_yaml->editor() : m_files->editor())->startFind();
}

QList<QAction *> ClusterPage::fileCommands() const
{
    return m_tabs->isTabVisible(Files) ? m_files->actions() : QList<QAction *>();
}

QStringList ClusterPage::flush()
{
    m_files->editor()->flush();
    m_yaml->editor()->flush();
    return m_yaml->unfinished();
}

} // namespace tenure::ui
