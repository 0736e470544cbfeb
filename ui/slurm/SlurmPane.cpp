#include "SlurmPane.h"

#include "ClusterPage.h"
#include "FolderPage.h"
#include "NewClusterDialog.h"
#include "base/Tr.h"
#include "slurm/LocalTarget.h"
#include "slurm/StepRights.h"
#include "ui/pane/Commands.h"
#include "ui/pane/Permit.h"
#include "ui/widgets/CodeEditor.h"
#include "ui/widgets/Columns.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/FilterEdit.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/ListModel.h"
#include "ui/widgets/TableCommands.h"
#include "ui/widgets/Views.h"

#include <QHeaderView>
#include <QPushButton>
#include <QSortFilterProxyModel>
#include <QSplitter>
#include <QStackedWidget>
#include <QTreeView>

namespace tenure::ui {
namespace {

struct ClusterRow {
    std::pair<bool, QString> key; ///< The primary comes last.
    QString tenant;
    int nodes = 0;
    std::pair<Tone, QString> health;
    bool edited = false;

    bool operator==(const ClusterRow &) const = default;
};

} // namespace

class SlurmPane::Model : public ListModel<ClusterRow> // clazy:exclude=missing-qobject-macro
{
public:
    enum Column { Name, Nodes, Pods };

    explicit Model(QObject *parent) : ListModel({Tr::tr("Cluster"), Tr::tr("Nodes"), Tr::tr("Pods")}, parent) {}

    void refresh(const site::Draft &draft)
    {
        QMap<QString, ClusterRow> byName;
        for (const slurm::Cluster &cluster : draft.snapshot().slurm.value)
            byName[cluster.name] = {
                {cluster.primary, cluster.name}, cluster.tenant, int(cluster.nodes.size()), podHealth(cluster)};
        for (const Edit &edit : draft.edits()) {
            const QString &name = edit.target.name;
            if (edit.target == slurm::clusterTarget(name) && edit.after.isObject() && !byName.contains(name))
                byName[name] = {{false, name}, {}, 0, {Tone::Edited, Tr::tr("New")}};
            if (slurm::isSlurmTarget(edit.target) && byName.contains(name))
                byName[name].edited = true;
        }
        setRows(byName.values());
    }

private:
    QVariant cell(const ClusterRow &row, int column, int role) const override
    {
        if (role == Qt::DisplayRole)
            return QVariantList{row.key.second, row.nodes, row.health.second}.at(column);
        if (role == Qt::DecorationRole && column == Name)
            return row.edited ? toneIcon(Tone::Edited) : row.tenant.isEmpty() ? icon("slurm") : tenantIcon(row.tenant);
        if (role == Qt::DecorationRole && column == Pods)
            return toneIcon(row.health.first);
        return {};
    }
};

SlurmPane::SlurmPane(site::Site &site, site::Draft &draft)
    : FormPane(site, draft), m_model(new Model(this)), m_proxy(new QSortFilterProxyModel(this)), m_list(new QTreeView),
      m_filter(new FilterEdit(Tr::tr("Filter clusters"), m_list)),
      m_new(addAction(Tr::tr("&New Slurm Cluster…"), QKeySequence::New, this, [this] { create({}); })),
      m_regenerate(addAction(Tr::tr("&Regenerate"), this,
                             [this] { this->draft().set(slurm::rolloutTarget(current()), QJsonObject()); })),
      m_delete(addAction(Tr::tr("&Delete Slurm Cluster"), this, &SlurmPane::deleteCurrent)),
      m_page(new ClusterPage(site, draft, {m_regenerate, m_delete})), m_pageState(new EmptyState(m_page))
{
    m_regenerate->setToolTip(Tr::tr("Give the cluster the nodes of its tenant's HSM group, and have Slurm load them"));
    m_proxy->setSourceModel(m_model);
    m_proxy->setFilterCaseSensitivity(Qt::CaseInsensitive);
    styleList(m_list, Tr::tr("Slurm clusters"));
    m_list->setModel(m_proxy);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(Model::Name, QHeaderView::Stretch);
    m_list->header()->resizeSection(Model::Nodes, 7 * gap());
    m_list->header()->resizeSection(Model::Pods, 13 * gap());

    QPushButton *createButton = pushButton(m_new, Tr::tr("New"), "add");
    QWidget *side =
        widgetWith(column({row({Grow{m_filter}, createButton}, 0.75, 0.5), separator(), Grow{m_list}}, 0, 0));
    m_state = new EmptyState(splitter("slurm", Qt::Horizontal, {side, m_pageState}, {1, 3}));
    m_sources = new QStackedWidget;
    m_sources->addWidget(m_state);
    setLayout(column({m_sources}));
    setFocusProxy(m_list);
    addContextCommands(m_list, actions());
    rememberColumns(m_list, "clusters");
    setViewShortcut(m_delete, QKeySequence::Delete);
    endCommandGroup(this);
    m_showLocal =
        addAction(Tr::tr("Show the &Local Files"), this, [this](bool on) { m_sources->setCurrentIndex(int(on)); });
    m_showLocal->setCheckable(true);
    m_showLocal->setEnabled(false);
    endCommandGroup(this);

    m_new->setEnabled(false);
    connect(m_page, &ClusterPage::linkActivated, this, &Pane::linkActivated);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &SlurmPane::showCurrent,
            Qt::QueuedConnection);
    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_proxy->setFilterFixedString(text.trimmed());
        showCurrent();
    });
    connect(m_sources, &QStackedWidget::currentChanged, this, [this] {
        m_showLocal->setChecked(showsFolder());
        setFocusProxy(showsFolder() ? static_cast<QWidget *>(m_folder->files().editor()) : m_list);
    });
    connect(&site, &site::Site::changed, this, [this](site::Parts parts) {
        if (parts.testFlag(site::Part::Slurm) && isVisible())
            askSchema();
    });
    connect(&draft, &site::Draft::checked, this, [this] {
        if (isVisible())
            refresh();
    });
    keepCurrent(site::Part::Slurm | site::Part::LocalFiles, [this] { refresh(); });
}

void SlurmPane::showEvent(QShowEvent *event)
{
    FormPane::showEvent(event);
    askSchema();
    showCurrent();
}

void SlurmPane::askSchema()
{
    if (!m_apiVersion.isEmpty() || snapshot().slurm.isAbsent() || std::exchange(m_isAsking, true))
        return;
    QCoro::connect(slurm::Schema::fetch(site().kube()), this, [this](const Result<slurm::Schema> &schema) {
        m_isAsking = false;
        m_page->setSchema(schema);
        m_apiVersion = schema ? schema->apiVersion : QString();
        showCurrent();
        if (m_wanted && schema)
            reveal(*std::exchange(m_wanted, {}));
    });
}

FolderPage &SlurmPane::showFolder()
{
    if (!m_folder) {
        m_folder = new FolderPage(site(), draft());
        m_sources->addWidget(m_folder);
        m_showLocal->setEnabled(true);
        connect(m_folder, &FolderPage::saveRequested, this, &Pane::reviewRequested);
        connect(m_folder, &FolderPage::closeRequested, this, [this] { m_sources->setCurrentWidget(m_state); });
    }
    m_sources->setCurrentWidget(m_folder);
    return *m_folder;
}

bool SlurmPane::showsFolder() const
{
    return m_sources->currentWidget() == m_folder;
}

QString SlurmPane::current() const
{
    return m_list->currentIndex().siblingAtColumn(Model::Name).data().toString();
}

void SlurmPane::refresh()
{
    m_state->follow(snapshot().slurm, Listing::SlurmClusters);
    m_model->refresh(draft());
    // A draft that has come back from last time says which files were being edited.
    if (m_folder)
        m_folder->refresh();
    else if (const QStringList paths = draft().editedNames(slurm::localTarget({}).kind); !paths.isEmpty())
        showFolder().reveal({.target = slurm::localTarget(paths.first())});
    if (m_wanted)
        reveal(*std::exchange(m_wanted, {}));
    showCurrent();
}

void SlurmPane::showCurrent()
{
    if (!m_list->currentIndex().isValid())
        m_list->setCurrentIndex(m_proxy->index(0, 0));
    const QString name = current();
    const bool willExist = draft().value(slurm::clusterTarget(name)).isObject();
    const slurm::Location location = snapshot().slurm->value(name).location();
    // A new cluster's starter files go beside the operator.
    const kube::Resource templates = kube::Resource("v1", "configmaps").in(slurm::operatorNamespace);
    permit(m_new, site(), {{"patch", templates}}, !m_apiVersion.isEmpty());
    permit(m_delete, site(), {rightOnCluster("delete", location)}, willExist);
    permit(m_regenerate, site(), slurm::rolloutRights(location), willExist && snapshot().slurm->contains(name));
    if (!name.isEmpty()) {
        m_pageState->showContent();
        m_page->display(name);
    } else if (m_model->rowCount() > 0) {
        m_pageState->showMessage(Tr::tr("No matches"), Tr::tr("No Slurm cluster has that in its name."));
        m_pageState->offer(Tr::tr("Clear Filter"), [this] { m_filter->clear(); });
    } else {
        m_pageState->showMessage(Tr::tr("No Slurm clusters"),
                                 Tr::tr("A tenant with compute nodes can have one of its own."));
        m_pageState->offer(m_new->iconText(), [this] { m_new->trigger(); });
    }
}

void SlurmPane::reveal(const Place &place)
{
    if (slurm::isLocalTarget(place.target)) {
        showFolder().reveal(place);
        return;
    }
    m_sources->setCurrentWidget(m_state);
    if (place.target == slurm::newClusterTarget(place.target.name)) {
        m_wanted = m_apiVersion.isEmpty() ? std::optional(place) : std::nullopt;
        if (m_new->isEnabled())
            create(place.target.name);
        return;
    }
    const QModelIndex index = m_model->indexOf({place.target.name == slurm::primaryName, place.target.name});
    if (!index.isValid()) {
        m_wanted = snapshot().slurm.isLoading() ? std::optional(place) : std::nullopt;
        return;
    }
    m_filter->clear();
    m_list->setCurrentIndex(m_proxy->mapFromSource(index));
    showCurrent();
    m_page->reveal(place);
}

Place SlurmPane::place() const
{
    if (showsFolder())
        return m_folder->place();
    return current().isEmpty() ? Place() : Place{.target = slurm::clusterTarget(current())};
}

void SlurmPane::startFind()
{
    if (showsFolder())
        m_folder->files().editor()->startFind();
    else if (current().isEmpty() || m_list->hasFocus())
        m_filter->setFocus();
    else
        m_page->startFind();
}

QList<QAction *> SlurmPane::commands() const
{
    if (showsFolder())
        return QList{m_new, m_showLocal} + m_folder->actions() + m_folder->files().actions();
    return actions() + (current().isEmpty() ? QList<QAction *>() : m_page->fileCommands());
}

QString SlurmPane::unfinishedInput() const
{
    if (m_folder)
        m_folder->files().editor()->flush();
    const QStringList clusters = m_page->flush();
    return clusters.isEmpty()
               ? QString()
               : Tr::tr("The YAML of Slurm cluster %1 does not parse. Correct or revert it.").arg(clusters.first());
}

void SlurmPane::create(const QString &tenant)
{
    auto *dialog = new NewClusterDialog(draft(), m_apiVersion, this);
    dialog->chooseTenant(tenant);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        refresh();
        reveal({.target = slurm::clusterTarget(dialog->name())});
    });
    dialog->open();
}

void SlurmPane::deleteCurrent()
{
    const QString name = current();
    const site::Draft::Batch batch(draft());
    for (const Edit &edit : draft().edits()) {
        if (slurm::isSlurmTarget(edit.target) && edit.target.name == name)
            draft().discard(edit.target);
    }
    draft().set(slurm::clusterTarget(name), {});
}

} // namespace tenure::ui
