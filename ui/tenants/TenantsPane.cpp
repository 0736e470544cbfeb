#include "TenantsPane.h"

#include "NewTenantDialog.h"
#include "Overview.h"
#include "TenantEditor.h"
#include "TenantFiles.h"
#include "TenantModel.h"
#include "base/Tr.h"
#include "site/Access.h"
#include "ui/pane/Commands.h"
#include "ui/pane/Permit.h"
#include "ui/widgets/Columns.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/FilterEdit.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/TableCommands.h"
#include "ui/widgets/Views.h"
#include "yunikorn/Edits.h"
#include "yunikorn/Settings.h"

#include <QAction>
#include <QFileDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPushButton>
#include <QSortFilterProxyModel>
#include <QSplitter>
#include <QStackedWidget>
#include <QTreeView>

namespace tenure::ui {

TenantsPane::TenantsPane(site::Site &site, site::Draft &draft)
    : Pane(site, draft), m_model(new TenantModel(this)), m_proxy(new QSortFilterProxyModel(this)),
      m_list(new QTreeView), m_filter(new FilterEdit(Tr::tr("Filter tenants"), m_list)), m_banner(new Banner),
      m_listState(new EmptyState(m_list))
{
    makeCommands();
    m_proxy->setSourceModel(m_model);
    m_proxy->setFilterKeyColumn(-1);
    m_proxy->setFilterCaseSensitivity(Qt::CaseInsensitive);
    styleList(m_list, Tr::tr("Tenant list"));
    m_list->setModel(m_proxy);
    m_list->sortByColumn(TenantModel::Name, Qt::AscendingOrder);
    m_list->setSortingEnabled(true);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(TenantModel::Name, QHeaderView::Stretch);
    m_list->header()->resizeSection(TenantModel::Nodes, 7 * gap());
    m_list->header()->resizeSection(TenantModel::State, 9 * gap());
    m_list->header()->resizeSection(TenantModel::Health, 13 * gap());

    rememberColumns(m_list, "tenants");

    QPushButton *create = pushButton(m_new, Tr::tr("New"), "add");
    m_editor = new TenantEditor(site, draft, {m_copy, m_export, m_queue, m_delete});
    insertActions(m_queue, m_editor->actions());
    for (QAction *first : {m_editor->actions().constFirst(), m_discard}) {
        auto *line = new QAction(this);
        line->setSeparator(true);
        insertAction(first, line);
    }
    addContextCommands(m_list, actions());
    m_overview = new Overview(site);
    m_pages = new QStackedWidget;
    m_pages->addWidget(m_overview);
    m_pages->addWidget(m_editor);
    auto *overview = new QPushButton(m_showOverview->iconText());
    QWidget *side = widgetWith(column(
        {column({row({Grow{m_filter}, overview, create}, 0, 0.5), m_banner}, 0.75), separator(), Grow{m_listState}}, 0,
        0));
    m_state = new EmptyState(splitter("tenants", Qt::Horizontal, {side, m_pages}, {1, 2}));
    setLayout(column({m_state}));
    setFocusProxy(m_list);
    m_list->installEventFilter(this);

    connect(overview, &QPushButton::clicked, m_showOverview, &QAction::trigger);
    connect(m_showOverview, &QAction::enabledChanged, overview, &QWidget::setEnabled);
    connect(m_overview, &Overview::linkActivated, this, &Pane::linkActivated);
    connect(m_editor, &TenantEditor::reviewRequested, this, &Pane::reviewRequested);
    connect(m_editor, &TenantEditor::linkActivated, this, &Pane::linkActivated);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, &TenantsPane::showCurrent,
            Qt::QueuedConnection);
    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_proxy->setFilterFixedString(text.trimmed());
        showCurrent();
    });
    keepCurrent(site::allParts, [this] { refresh(); });
}

void TenantsPane::makeCommands()
{
    m_showOverview = addAction(Tr::tr("&Overview"), this, [this] { m_list->selectionModel()->clear(); });
    m_new = addAction(Tr::tr("&New Tenant…"), QKeySequence::New, this, [this] { create({}); });
    m_copy = addAction(Tr::tr("New Tenant &Like This…"), this, [this] { create(current()); });
    m_import = addAction(Tr::tr("&Import Manifests…"), this, &TenantsPane::importFile);
    m_export = addAction(Tr::tr("E&xport Manifest…"), this, [this] { exportDraftedTenant(this, draft(), current()); });
    m_queue = addAction(Tr::tr("Create a &Queue for This Tenant"), this,
                        [this] { emit linkActivated({.target = yunikorn::tenantQueueTarget(current())}); });
    m_discard = addAction(Tr::tr("Discard Its &Edits"), this, [this] { m_editor->discard(); });
    m_delete = addAction(Tr::tr("&Delete Tenant"), this, &TenantsPane::deleteCurrent);
}

bool TenantsPane::eventFilter(QObject *watched, QEvent *event)
{
    // Beside the overview, focus makes the first row current without selecting it, and these keys would pass it.
    const auto *press = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent *>(event) : nullptr;
    if (watched != m_list || !press || (press->key() != Qt::Key_Down && press->key() != Qt::Key_Home) ||
        !current().isEmpty())
        return Pane::eventFilter(watched, event);
    m_list->setCurrentIndex(m_proxy->index(0, TenantModel::Name));
    return true;
}

QString TenantsPane::current() const
{
    return m_list->selectionModel()->selectedRows(TenantModel::Name).value(0).data().toString();
}

void TenantsPane::refresh()
{
    const bool isAvailable = m_state->follow(snapshot().tenants, Listing::Tenants);
    for (QAction *command : {m_new, m_import})
        permit(command, isAvailable ? whyForbidden(site(), Write::Create, tapms::tenantTarget({})) : QString(),
               isAvailable);
    const QString shown = current();
    m_model->refresh(site(), draft());
    // The list would move on to a neighbour, and the next command would hit a tenant that nobody chose.
    if (current() != shown)
        m_list->selectionModel()->clear();
    showCurrent();
}

void TenantsPane::showCurrent()
{
    const QString name = current();
    const bool willExist = draft().tenantSpec(name).has_value();
    m_export->setEnabled(willExist);
    m_discard->setEnabled(draft().contains(tapms::tenantTarget(name)) || draft().contains(site::accessTarget(name)));
    const auto permitWrite = [this, willExist](QAction *command, Write write, const Target &target) {
        permit(command, willExist ? whyForbidden(site(), write, target) : QString(), willExist);
    };
    permitWrite(m_queue, Write::Change, yunikorn::settingTarget({}));
    permitWrite(m_copy, Write::Create, tapms::tenantTarget({}));
    permitWrite(m_delete, Write::Delete, tapms::tenantTarget(name));

    m_showOverview->setEnabled(!name.isEmpty());

    if (m_proxy->rowCount() > 0) {
        m_listState->showContent();
    } else if (m_model->rowCount() > 0) {
        m_listState->showMessage(Tr::tr("No tenant matches"));
        m_listState->offer(Tr::tr("Clear Filter"), [this] { m_filter->clear(); });
    } else if (!m_new->statusTip().isEmpty()) {
        m_listState->showMessage(Tr::tr("You have no tenant"), m_new->statusTip());
    } else {
        m_listState->showMessage(Tr::tr("No tenants yet"), Tr::tr("A tenant has namespaces and nodes of its own."));
        m_listState->offer(Tr::tr("New Tenant…"), [this] { m_new->trigger(); });
    }
    m_pages->setCurrentIndex(name.isEmpty() ? 0 : 1);
    if (!name.isEmpty()) {
        m_editor->display(name);
        return;
    }
    m_overview->refresh();
    for (QAction *command : m_editor->actions())
        permit(command, QString(), false);
}

void TenantsPane::reveal(const Place &place)
{
    if (place.target.name.isEmpty())
        m_showOverview->trigger();
    const QModelIndex index = m_model->indexOf(place.target.name);
    if (!index.isValid())
        return;
    if (!m_proxy->mapFromSource(index).isValid())
        m_filter->clear();
    m_list->setCurrentIndex(m_proxy->mapFromSource(index));
    showCurrent();
    m_editor->revealField(place.field);
}

Place TenantsPane::place() const
{
    return {.target = tapms::tenantTarget(current())};
}

void TenantsPane::startFind()
{
    m_filter->setFocus();
    m_filter->selectAll();
}

QString TenantsPane::unfinishedInput() const
{
    QStringList names = m_editor->unfinishedTexts();
    names.removeIf([this](const QString &name) { return !draft().tenantSpec(name); });
    return names.isEmpty() ? QString()
                           : Tr::tr("The YAML of %1 has errors, so it is not in the draft. Correct or revert it first.")
                                 .arg(listed(names));
}

void TenantsPane::create(const QString &model)
{
    auto *dialog = new NewTenantDialog(draft(), model, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { reveal({.target = tapms::tenantTarget(dialog->name())}); });
    dialog->open();
}

void TenantsPane::importFile()
{
    const QString path = QFileDialog::getOpenFileName(this, Tr::tr("Import Manifests"), {}, manifestFileFilter());
    if (path.isEmpty())
        return;
    m_banner->hide();
    if (const auto names = importManifests(draft(), path); names)
        reveal({.target = tapms::tenantTarget(names->value(0))});
    else
        m_banner->showError(names.error());
}

void TenantsPane::deleteCurrent()
{
    const QString name = current();
    const site::Draft::Batch batch(draft());
    m_editor->discard();
    draft().setTenant(name, tapms::Manifest());
}

} // namespace tenure::ui
