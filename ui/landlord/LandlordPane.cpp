#include "LandlordPane.h"

#include "ValuesBar.h"
#include "ValuesEditor.h"
#include "ValuesModel.h"
#include "base/Tr.h"
#include "site/Rights.h"
#include "ui/pane/Commands.h"
#include "ui/pane/Permit.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Columns.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/FilterEdit.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/TableCommands.h"
#include "ui/widgets/Views.h"

#include <QAction>
#include <QFileDialog>
#include <QHeaderView>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSortFilterProxyModel>
#include <QSplitter>
#include <QTreeView>

namespace tenure::ui {

using landlord::tenantPath;
using yamledit::Document;

namespace {

/// A direct change to a tenant makes its namespace, or records itself there.
QString whyNotDirect(site::Site &site)
{
    if (site.connection().isOffline())
        return Tr::tr("This window is not connected to a cluster.");
    const kube::Resource namespaces("v1", "namespaces");
    const QString toCreate = site.rights().whyNot({{"create", namespaces}});
    return site.rights().whyNot({{"patch", namespaces}}).isEmpty() ? QString() : toCreate;
}

} // namespace

QString valuesFileFilter()
{
    return Tr::tr("Helm values (*.yaml *.yml);;All files (*)");
}

LandlordPane::LandlordPane(site::Site &site, site::Draft &draft)
    : FormPane(site, draft), m_file(site, draft), m_model(new ValuesModel(this)),
      m_proxy(new QSortFilterProxyModel(this)), m_list(new QTreeView),
      m_filter(new FilterEdit(Tr::tr("Filter by name, host or group"), m_list)), m_listState(new EmptyState(m_list)),
      m_notice(new Banner), m_delivery(new Banner)
{
    makeCommands();
    m_bar = new ValuesBar({m_open, m_create, m_discard}, {m_apply, m_save});
    QSplitter *split = splitter("landlord", Qt::Horizontal, {makeList(), m_editor}, {1, 2});
    m_state = new EmptyState(widgetWith(column({m_bar, separator(), m_delivery, Grow{split}}, 0, 0)));
    setLayout(column({m_notice, Grow{m_state}}, 0, 0));

    connect(m_bar, &ValuesBar::recentFileChosen, this, &LandlordPane::open);
    connect(m_editor, &ValuesEditor::linkActivated, this, &LandlordPane::reveal);
    connect(&m_file, &ValuesFile::changed, this, &LandlordPane::display);
    connect(&m_file, &ValuesFile::failed, m_notice, &Banner::showError);
    // What a notice says of the draft is over once the draft is saved or discarded.
    connect(m_save, &QAction::enabledChanged, m_notice, &QWidget::hide);
    keepCurrent(site::Part::LocalFiles | site::Part::Landlord, [this] { refresh(); });
}

LandlordPane::~LandlordPane()
{
    // The widgets refer to the file, which would otherwise go first.
    m_file.disconnect(this);
    delete m_state;
}

void LandlordPane::makeCommands()
{
    m_open = addAction(Tr::tr("&Open Values File…"), this, [this] {
        open(QFileDialog::getOpenFileName(this, m_open->iconText(), m_file.target().name, valuesFileFilter()));
    });
    m_create = addAction(Tr::tr("New &Values File…"), this, [this] {
        open(QFileDialog::getSaveFileName(this, m_create->iconText(), "values.yaml", valuesFileFilter(), nullptr,
                                          QFileDialog::DontConfirmOverwrite));
    });
    endCommandGroup(this);
    m_overview = addAction(Tr::tr("Overvie&w"), this, [this] { select({}); });
    m_add = addAction(Tr::tr("&Add Tenant…"), QKeySequence::New, this, &LandlordPane::addTenant);
    m_tenantCommands = {addAction(Tr::tr("D&uplicate Tenant…"), this, &LandlordPane::duplicateTenant),
                        addAction(Tr::tr("&Rename Tenant…"), Qt::Key_F2, this, &LandlordPane::renameTenant),
                        addAction(Tr::tr("Re&move Tenant"), this, &LandlordPane::removeTenant)};
    setViewShortcut(m_tenantCommands.last(), QKeySequence::Delete);
    m_editor = new ValuesEditor(m_file, m_tenantCommands);
    addActions(m_editor->actions());
    endCommandGroup(this);
    m_discard = addAction(Tr::tr("&Discard Edits to This File"), this, [this] {
        m_editor->flush();
        const site::Draft::Batch batch(draft());
        m_file.cancelDirect();
        draft().discard(m_file.target());
    });
    m_save = addAction(Tr::tr("&Save…"), QKeySequence::Save, this, &Pane::reviewRequested);
    m_save->setToolTip(Tr::tr("Review and save the file, for the site's own chart to deploy."));
    m_apply = addAction(Tr::tr("A&pply Directly…"), this, &LandlordPane::applyDirectly);
    m_apply->setToolTip(Tr::tr("On a connected cluster that lacks the chart, create the tenants' objects now."));
}

QWidget *LandlordPane::makeList()
{
    m_proxy->setSourceModel(m_model);
    m_proxy->setFilterRole(ValuesModel::searchRole);
    m_proxy->setFilterCaseSensitivity(Qt::CaseInsensitive);
    styleList(m_list, Tr::tr("Landlord tenants"));
    m_list->setModel(m_proxy);
    m_list->sortByColumn(ValuesModel::Name, Qt::AscendingOrder);
    m_list->setSortingEnabled(true);
    m_list->setColumnHidden(ValuesModel::OnCluster, site().connection().isOffline());
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(ValuesModel::Name, QHeaderView::Stretch);
    const auto fit = [this](int column, const QString &longest) {
        m_list->header()->resizeSection(column,
                                        std::max(12 * gap(), fontMetrics().horizontalAdvance(longest) + 4 * gap()));
    };
    fit(ValuesModel::InFile, Tr::tr("Warnings"));
    fit(ValuesModel::OnCluster, Tr::tr("Matches"));
    addContextCommands(m_list, QList{m_add} + m_tenantCommands + m_editor->actions());
    rememberColumns(m_list, "landlord");
    setFocusProxy(m_list);

    QPushButton *overview = pushButton(m_overview);
    QPushButton *add = pushButton(m_add, Tr::tr("Add"), "add");
    add->setAccessibleName(Tr::tr("Add a tenant"));
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (!m_isDisplaying)
            select(m_list->selectionModel()->selectedRows().value(0).data().toString());
    });
    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString &text) {
        const QScopedValueRollback displaying(m_isDisplaying, true);
        m_proxy->setFilterFixedString(text.trimmed());
        displayList();
    });
    return widgetWith(column({row({Grow{m_filter}, overview, add}, 0.75, 0.5), separator(), Grow{m_listState}}, 0, 0));
}

void LandlordPane::refresh()
{
    // A draft that has come back from last time says which file was being edited.
    const QString drafted = draft().editedNames(landlord::fileTarget({}).kind).value(0);
    if (m_file.target().name.isEmpty() && !drafted.isEmpty())
        open(drafted);
    m_file.refresh();
}

void LandlordPane::display()
{
    const QScopedValueRollback displaying(m_isDisplaying, true);
    const auto &values = m_file.values();
    if (values && !values->has(m_current))
        m_current.clear();
    m_add->setEnabled(bool(values));
    m_overview->setEnabled(!m_current.isEmpty());
    for (QAction *command : std::as_const(m_tenantCommands))
        command->setEnabled(values && !m_current.isEmpty());
    m_save->setEnabled(draft().contains(m_file.target()));
    m_discard->setEnabled(m_save->isEnabled());
    permit(m_apply, whyNotDirect(site()), bool(values));

    if (!m_file.isOpen()) {
        m_editor->display({});
        m_state->showMessage(Tr::tr("No values file is open"),
                             Tr::tr("Landlord defines the tenants of a Kubernetes cluster in a Helm values file."));
        for (QAction *command : {m_open, m_create})
            m_state->offer(command->iconText(), [command] { command->trigger(); });
        for (const QString &path : recentValuesFiles().mid(0, 2))
            m_state->offer(path.section(u'/', -2), [this, path] { open(path); });
        return;
    }
    m_state->showContent();
    m_bar->display(m_file.target().name, m_save->isEnabled());
    m_model->setRows(m_file.analysis().rows);
    displayList();
    displayDelivery();
    const QModelIndex index = m_model->indexOf(m_current);
    m_editor->display(index.isValid() && !m_current.isEmpty() ? m_model->rows()[index.row()] : ValuesRow{m_current});
}

void LandlordPane::displayList()
{
    const QModelIndex index = m_proxy->mapFromSource(m_model->indexOf(m_current));
    if (!index.isValid())
        m_list->clearSelection();
    else if (!m_list->selectionModel()->isSelected(index))
        m_list->setCurrentIndex(index);

    if (m_proxy->rowCount() > 0 || !m_file.analysis().values) {
        m_listState->showContent();
    } else if (m_model->rowCount() > 0) {
        m_listState->showMessage(Tr::tr("No tenant matches"));
        m_listState->offer(Tr::tr("Clear Filter"), [this] { m_filter->clear(); });
    } else {
        m_listState->showMessage(Tr::tr("No tenants yet"),
                                 Tr::tr("Each gets a namespace, with its own access and hosts."));
        m_listState->offer(Tr::tr("Add the First…"), [this] { m_add->trigger(); });
    }
}

void LandlordPane::displayDelivery()
{
    const landlord::Cluster &cluster = m_file.cluster();
    QString message;
    if (m_file.isDirect())
        message = Tr::tr("The draft also applies this file's tenants directly to %1.").arg(site().connection().context);
    else if (!cluster.isLive() && !cluster.isLoading())
        message = Tr::tr("The file cannot be compared with the cluster now. %1").arg(cluster.error.summary);
    if (message.isEmpty()) {
        m_delivery->hide();
    } else if (m_delivery->isHidden() || m_delivery->text() != message) {
        m_delivery->showMessage(m_file.isDirect() ? Tone::Edited : Tone::Warning, message);
        if (m_file.isDirect())
            m_delivery->addButton(Tr::tr("Do Not Apply"), [this] { m_file.cancelDirect(); });
    }
}

void LandlordPane::select(const QString &tenant)
{
    m_current = tenant;
    display();
}

bool LandlordPane::open(const QString &path)
{
    if (path.isEmpty())
        return false;
    if (m_file.isOpen() && landlord::fileTarget(path) == m_file.target())
        return true;
    m_editor->flush();
    m_notice->hide();
    m_current.clear();
    const Status opened = m_file.open(path);
    if (!opened)
        m_notice->showError(opened.error());
    return bool(opened);
}

void LandlordPane::reveal(const Place &place)
{
    if (landlord::isFileTarget(place.target) && !open(place.target.name))
        return;
    if (const QString tenant = place.field.section(u'.', 1, 1); place.field.startsWith(u"tenants.")) {
        m_filter->clear();
        select(tenant);
    }
    m_editor->reveal(place);
}

Place LandlordPane::place() const
{
    return m_file.isOpen() ? Place{.target = m_file.target(), .field = "tenants." + m_current} : Place();
}

void LandlordPane::startFind()
{
    if (m_editor->findInYaml())
        return;
    m_filter->setFocus();
    m_filter->selectAll();
}

QString LandlordPane::unfinishedInput() const
{
    m_editor->flush();
    return m_file.whyDirectLags();
}

void LandlordPane::askName(NameDialog::Question question,
                           const std::function<Status(Document &, const QString &)> &change)
{
    question.caption = Tr::tr("Tenant name");
    question.placeholder = Tr::tr("Department and purpose, as in phys-sim");
    question.check = [values = *m_file.values()](const QString &name) {
        const QString why =
            values.has(name) ? Tr::tr("The file already has a tenant %1.").arg(name) : landlord::whyBadName(name);
        return why.isEmpty() ? Result<QString>(why) : Error(Error::Kind::Invalid, why);
    };
    NameDialog::ask(this, question, [this, change](const QString &name) {
        m_filter->clear();
        if (m_file.edit([&](Document &document) { return change(document, name); }))
            select(name);
    });
}

void LandlordPane::addTenant()
{
    // The file may have gained that tenant on disk while the dialog was open.
    const auto add = [](Document &document, const QString &name) {
        return document.value(tenantPath(name)).isUndefined() ? document.set(tenantPath(name), QJsonObject()) : Ok();
    };
    askName({.title = Tr::tr("Add a Tenant"),
             .note = Tr::tr("Its name is also that of its namespace."),
             .verb = Tr::tr("Add")},
            add);
}

void LandlordPane::duplicateTenant()
{
    askName({.title = Tr::tr("Duplicate %1").arg(m_current),
             .initial = m_current,
             .note = Tr::tr("The copy has the same domains and groups. Change those next."),
             .verb = Tr::tr("Duplicate")},
            [model = tenantPath(m_current)](Document &document, const QString &name) {
                return document.duplicate(model, name);
            });
}

void LandlordPane::renameTenant()
{
    askName(
        {.title = Tr::tr("Rename %1").arg(m_current),
         .initial = m_current,
         .note = Tr::tr(
             "Once this is deployed, the old namespace is deleted with all that is in it, and an empty one is made."),
         .verb = Tr::tr("Rename")},
        [old = tenantPath(m_current)](Document &document, const QString &name) { return document.rename(old, name); });
}

void LandlordPane::removeTenant()
{
    m_editor->flush();
    const QString name = m_current;
    const QString before = m_file.text();
    if (!m_file.edit([&name](Document &document) { return document.remove(tenantPath(name)); }))
        return;
    const Fix undo{{}, {{m_file.target(), m_file.text(), before}}};
    m_notice->showMessage(Tone::Warning,
                          Tr::tr("%1 is removed from the draft. Deploying that deletes its namespace.").arg(name));
    m_notice->addButton(Tr::tr("Put It Back"), [this, undo, name] {
        m_notice->hide();
        if (const Status applied = draft().apply(undo); !applied)
            m_notice->showError(applied.error());
        select(name);
    });
    m_notice->addCloseButton();
}

void LandlordPane::applyDirectly()
{
    m_editor->flush();
    m_notice->hide();
    if (const Status drafted = m_file.applyDirectly(); drafted)
        emit reviewRequested();
    else
        m_notice->showError(drafted.error());
}

} // namespace tenure::ui
