#include "QueuesPane.h"

#include "AdmissionPage.h"
#include "ExplainPage.h"
#include "LiveField.h"
#include "QueueYaml.h"
#include "QueuesPage.h"
#include "RulesPage.h"
#include "base/Tr.h"
#include "change/LocalFile.h"
#include "ui/pane/Commands.h"
#include "ui/pane/InputLock.h"
#include "ui/pane/Permit.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/NameDialog.h"
#include "ui/widgets/ProblemBanners.h"
#include "ui/widgets/Views.h"
#include "yunikorn/TenantQueue.h"

#include <QAction>
#include <QComboBox>
#include <QFileDialog>
#include <QPushButton>
#include <QSettings>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace tenure::ui {

QString queuesFileFilter()
{
    return Tr::tr("Queues or their ConfigMap (*.yaml *.yml *.json);;All files (*)");
}

QueuesPane::QueuesPane(site::Site &site, site::Draft &draft)
    : FormPane(site, draft), m_document(site, draft), m_title(titleLabel()), m_where(new Label({}, Tone::Neutral)),
      m_edited(new Badge), m_partition(new QComboBox), m_release(new QComboBox), m_notice(new Banner),
      m_forbidden(new Banner), m_problems(new ProblemBanners),
      m_tabs(tabBar(Tr::tr("Queue views"), {Tr::tr("Queues"), Tr::tr("Placement Rules"), Tr::tr("Admission"),
                                            Tr::tr("Explain"), Tr::tr("YAML")})),
      m_queues(new QueuesPage(m_document)), m_rules(new RulesPage(m_document)),
      m_admission(new AdmissionPage(m_document)), m_explain(new ExplainPage(site, m_document)),
      m_yaml(new QueueYaml(m_document)), m_pages(new QStackedWidget), m_pageState(new EmptyState(m_pages)),
      m_forTenant(addAction(Tr::tr("Create a Queue for a &Tenant…"), this, &QueuesPane::askForTenant)),
      m_openFile(addAction(Tr::tr("&Open Queues File…"), this, &QueuesPane::openFile)),
      m_showCluster(addAction(Tr::tr("Show the &Cluster's Queues"), this, [this] { m_document.open({}); })),
      m_discardCommand(addAction(Tr::tr("Discard Edits"), &m_document, &QueueDocument::discard)),
      m_discard(pushButton(m_discardCommand))
{
    for (QWidget *page : QList<QWidget *>{m_queues, m_rules, m_admission, m_explain, m_yaml})
        m_pages->addWidget(page);
    m_state = new EmptyState(widgetWith(column({makeHead(), separator(), Grow{m_pageState}}, 0, 0)));
    setLayout(column({m_notice, Grow{m_state}}, 0, 0));

    connect(m_tabs, &QTabBar::currentChanged, m_yaml, &CodeEditor::flush);
    connect(m_tabs, &QTabBar::currentChanged, this, &QueuesPane::showPage);

    connect(m_problems, &ProblemBanners::fixChosen, &m_document, &QueueDocument::apply);
    connect(m_partition, &QComboBox::activated, &m_document, &QueueDocument::choosePartition);
    connect(m_release, &QComboBox::activated, this, [this] { chooseRelease(m_release->currentData().toString()); });
    connect(&m_document, &QueueDocument::changed, this, &QueuesPane::showPage);
    connect(&m_document, &QueueDocument::liveChanged, this, &QueuesPane::showPage);
    connect(&m_document, &QueueDocument::problemsChanged, this, &QueuesPane::showProblems);
    connect(&m_document, &QueueDocument::failed, m_notice, &Banner::showError);

    chooseRelease(QSettings().value(releaseSetting()).toString());
    site.startQueues();
    keepCurrent(site::Part::Queues | site::Part::LocalFiles | site::Part::Tenants, [this] { refresh(); });
}

QueuesPane::~QueuesPane()
{
    // The pages refer to the document, and a field commits when it loses the focus.
    m_document.disconnect(this);
    delete m_state;
}

QWidget *QueuesPane::makeHead()
{
    m_where->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_edited->setAccessibleName(Tr::tr("State of the queues"));
    m_edited->setStatus(Tone::Edited, Tr::tr("Edited"));

    m_partition->setAccessibleName(Tr::tr("Partition"));
    m_release->setAccessibleName(Tr::tr("YuniKorn release"));
    m_release->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_release->addItem({}, QString());
    for (const QString &release : yunikorn::Release::known())
        m_release->addItem(Tr::tr("YuniKorn %1").arg(release), release);
    QToolButton *more = menuButton("more", Tr::tr("Queue commands"), actions());
    QLayout *layout = column({row({m_title, m_edited, Grow{m_where}, m_discard, m_partition, m_release, more}),
                              m_forbidden, m_problems, m_tabs});
    layout->setContentsMargins(2 * gap(), 3 * gap() / 2, 2 * gap(), 0);
    QWidget *head = widgetWith(layout);
    head->setBackgroundRole(QPalette::Base);
    head->setAutoFillBackground(true);
    return head;
}

QString QueuesPane::releaseSetting() const
{
    return "queues/release/" + site().connection().context;
}

void QueuesPane::chooseRelease(const QString &text)
{
    const auto release = yunikorn::Release::parse(text);
    QSettings().setValue(releaseSetting(), text);
    m_release->setCurrentIndex(std::max(0, m_release->findData(text)));
    site().queues().chooseRelease(release ? std::optional(*release) : std::nullopt);
}

void QueuesPane::refresh()
{
    m_document.refresh();
    showPage();
    if (m_awaited && !m_document.availability().isLoading())
        reveal(*std::exchange(m_awaited, {}));
}

void QueuesPane::showHead()
{
    const QString &path = m_document.path();
    const Loaded<yunikorn::Installation> &installation = snapshot().queues.installation;
    const bool isAvailable = m_state->follow(m_document.availability(), Listing::Queues);
    if (!isAvailable && !m_document.availability().isLoading())
        m_state->offer(m_openFile->iconText(), [this] { openFile(); });
    permit(m_forTenant, m_document.whyLocked(), isAvailable && !snapshot().tenants->isEmpty());
    m_showCluster->setEnabled(!path.isEmpty() && installation.hasValue());

    m_title->setText(path.isEmpty() ? yunikorn::configsName : QFileInfo(path).fileName());
    m_where->setText(path.isEmpty() ? Tr::tr("Namespace %1").arg(installation->ns) : QFileInfo(path).path());
    if (const QString reason = m_document.whyLocked(); reason.isEmpty())
        m_forbidden->hide();
    else
        m_forbidden->showMessage(Tone::Neutral, reason);
    m_edited->setVisible(m_document.isEdited());
    m_discard->setVisible(m_document.isEdited());
    m_discardCommand->setEnabled(m_document.isEdited());
    m_release->setItemText(0, installation->imageRelease
                                  ? Tr::tr("YuniKorn %1, from its image").arg(installation->imageRelease->text())
                                  : Tr::tr("YuniKorn %1, assumed").arg(yunikorn::Release().text()));
    const QList<yunikorn::Partition> &partitions = m_document.config().partitions;
    QStringList names;
    for (const yunikorn::Partition &partition : partitions)
        names.append(Tr::tr("Partition %1").arg(partition.name.value));
    setChoices(m_partition, names);
    if (const yunikorn::Partition *shown = m_document.partition())
        m_partition->setCurrentIndex(int(shown - partitions.constData()));
    m_partition->setVisible(m_partition->count() > 1);
}

void QueuesPane::showPage()
{
    showHead();
    const InputLock lock({m_problems, m_admission, m_yaml}, m_document.whyLocked());
    const int tab = m_tabs->currentIndex();
    const bool isUsable = m_document.availability().hasValue() && m_document.partition();
    // The page that is shown enables its own.
    for (QAction *command : m_queues->actions())
        command->setEnabled(command->isEnabled() && isUsable && tab == Queues);
    for (QAction *command : m_rules->actions())
        command->setEnabled(command->isEnabled() && isUsable && tab == Rules);
    m_pages->setCurrentIndex(tab);
    setFocusProxy(tab == Queues ? static_cast<QWidget *>(m_queues) : m_tabs);
    if (!isUsable && (tab == Queues || tab == Rules)) {
        m_pageState->showMessage(m_document.config().isYaml ? Tr::tr("No partitions")
                                                            : Tr::tr("The YAML cannot be read"),
                                 Tr::tr("The forms need a partition with queues."));
        m_pageState->offer(Tr::tr("Edit the YAML"), [this] { m_tabs->setCurrentIndex(Yaml); });
        return;
    }
    m_pageState->showContent();
    if (tab == Queues)
        m_queues->refresh();
    else if (tab == Rules)
        m_rules->refresh();
    else if (tab == Admission)
        m_admission->refresh();
    else if (tab == Explain)
        m_explain->refresh();
    else
        m_yaml->refresh();
}

void QueuesPane::showProblems()
{
    // The Problems list has them all. Here is room for the one that matters most.
    const Problems &all = m_document.problems();
    const auto weightiest = std::ranges::max_element(
        all, {}, [](const Problem &problem) { return std::pair(problem.isError(), !problem.fix.edits.isEmpty()); });
    Problems shown;
    if (weightiest != all.end()) {
        shown.append(*weightiest);
        shown.first().place = {};
        if (const int line = weightiest->place.line; line > 0)
            shown.first().message = Tr::tr("Line %1: %2").arg(QString::number(line), weightiest->message);
        if (all.size() > 1)
            shown.first().message += u' ' + Tr::tr("There is more: %n problem(s) in all.", nullptr, int(all.size()));
    }
    const InputLock fixes({m_problems}, m_document.whyLocked());
    m_problems->setProblems(shown);
}

void QueuesPane::reveal(const Place &place)
{
    const Target &target = place.target;
    if (target != yunikorn::tenantQueueTarget(target.name))
        m_document.open(change::isLocalFile(target) ? target.name : QString());
    if (m_document.availability().isLoading()) {
        m_awaited = place;
    } else if (target == yunikorn::tenantQueueTarget(target.name)) {
        m_document.open({});
        addTenantQueue(target.name);
    } else if (place.line > 0) {
        m_tabs->setCurrentIndex(Yaml);
        m_yaml->goTo(place.line);
    } else {
        m_tabs->setCurrentIndex(target.part.startsWith("admissionController.") ? Admission : Queues);
        showQueue(place.field);
    }
}

void QueuesPane::showQueue(const QString &field)
{
    const QList<yunikorn::Partition> &partitions = m_document.config().partitions;
    const auto named = std::ranges::find_if(partitions, [&field](const yunikorn::Partition &partition) {
        return partition.name.value == field.section(u'/', 0, 0);
    });
    if (named == partitions.end())
        return;
    m_document.choosePartition(int(named - partitions.begin()));
    m_queues->select(field.section(u'/', 1));
    m_queues->setFocus();
}

Place QueuesPane::place() const
{
    const yunikorn::Partition *partition = m_document.partition();
    if (m_awaited || !partition || m_tabs->currentIndex() != Queues)
        return m_awaited.value_or(Place());
    return {.target = m_document.path().isEmpty() ? yunikorn::settingTarget(m_document.settings().queuesKey())
                                                  : yunikorn::fileTarget(m_document.path()),
            .field = partition->name.value + u'/' + m_queues->shownPath()};
}

void QueuesPane::startFind()
{
    if (m_tabs->currentIndex() == Yaml) {
        m_yaml->startFind();
    } else if (m_tabs->currentIndex() == Explain) {
        m_explain->startFind();
    } else {
        m_tabs->setCurrentIndex(Queues);
        m_queues->startFind();
    }
}

QString QueuesPane::unfinishedInput() const
{
    finishTyping(m_pages);
    m_yaml->flush();
    return {};
}

QList<QAction *> QueuesPane::commands() const
{
    return m_queues->actions() + m_rules->actions() + actions();
}

void QueuesPane::openFile()
{
    const QString path = QFileDialog::getOpenFileName(this, Tr::tr("Open Queues"), {}, queuesFileFilter());
    if (!path.isEmpty())
        m_document.open(path);
}

void QueuesPane::askForTenant()
{
    const auto check = [this](const QString &name) -> Result<QString> {
        if (!draft().tenantSpec(name))
            return Error(Error::Kind::Invalid, Tr::tr("There is no tenant %1.").arg(name));
        return QString();
    };
    NameDialog::ask(this,
                    {.title = Tr::tr("Create a Queue for a Tenant"),
                     .caption = Tr::tr("Tenant"),
                     .note = Tr::tr("Each of its namespaces gets a queue, and a rule sends their pods there."),
                     .choices = draft().tenantNames(),
                     .check = check},
                    [this](const QString &name) { addTenantQueue(name); });
}

void QueuesPane::addTenantQueue(const QString &tenant)
{
    const std::optional<tapms::Spec> spec = draft().tenantSpec(tenant);
    if (!spec || !m_document.availability().hasValue() || !m_document.whyLocked().isEmpty())
        return;
    QStringList namespaces = spec->childNamespaces() + QStringList{spec->tenantName};
    if (snapshot().namespaces->find(spec->tenantName))
        namespaces += snapshot().namespaces->subtree(spec->tenantName);
    namespaces.sort();
    namespaces.removeDuplicates();
    const auto add = [&](yamledit::Document &yaml) {
        return yunikorn::addTenantQueue(yaml, m_document.settings().release, spec->tenantName, namespaces);
    };
    if (m_document.edit(add)) {
        m_tabs->setCurrentIndex(Queues);
        m_queues->select("root." + spec->tenantName);
    }
}

} // namespace tenure::ui
