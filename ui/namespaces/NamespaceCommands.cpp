#include "NamespaceCommands.h"

#include "base/Tr.h"
#include "hnc/Checks.h"
#include "site/NamespaceEdits.h"
#include "ui/pane/Commands.h"
#include "ui/pane/Permit.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/NameDialog.h"

#include <QAction>

namespace tenure::ui {
namespace {

Result<QString> verdictOf(const QString &objection, const QString &remark = {})
{
    return objection.isEmpty() ? Result<QString>(remark) : Error(Error::Kind::Invalid, objection);
}

QString prefixNote(const Loaded<hnc::NameRule> &rule)
{
    if (!rule.hasValue())
        return Tr::tr("Tenure could not learn which names HNC manages here, so HNC may refuse this one.");
    if (rule->prefix().isEmpty())
        return {};
    return Tr::tr("Names on this site start with “%1”. The value validTenantNamePrefix in the cray-hnc-manager chart "
                  "sets that.")
        .arg(rule->prefix());
}

} // namespace

NamespaceCommands::NamespaceCommands(QWidget *pane, site::Site &site, site::Draft &draft, const NamespaceView &view)
    : QObject(pane), m_pane(pane), m_site(site), m_draft(draft), m_view(view),
      m_create(pane->addAction(Tr::tr("&New Subnamespace…"), QKeySequence::New)),
      m_move(pane->addAction(Tr::tr("&Move Under…"))), m_makeRoot(pane->addAction(Tr::tr("Make It a R&oot"))),
      m_recreate(pane->addAction(Tr::tr("Create &Parent Again"))),
      m_cascade(pane->addAction(Tr::tr("Allow &Cascading Deletion"))),
      m_delete(pane->addAction(Tr::tr("&Delete Subnamespace"))),
      m_discard(pane->addAction(Tr::tr("Discard &Its Edits"))), m_openTenant(pane->addAction(Tr::tr("Open &Tenant")))
{
    m_cascade->setCheckable(true);
    setViewShortcut(m_delete, QKeySequence::Delete);
    connect(m_openTenant, &QAction::triggered, this, [this] { emit tenantWanted(m_row.tenant); });
    connect(m_create, &QAction::triggered, this, &NamespaceCommands::askForSubnamespace);
    connect(m_move, &QAction::triggered, this, &NamespaceCommands::askForParent);
    connect(m_makeRoot, &QAction::triggered, this, [this] { move(m_row.name, {}); });
    connect(m_recreate, &QAction::triggered, this, [this] {
        if (const hnc::Forest::Node *orphan = m_view.state.forest.find(m_row.name))
            apply(hnc::recreateParent(*orphan));
    });
    connect(m_cascade, &QAction::triggered, this,
            [this](bool allowed) { m_draft.set(hnc::cascadeTarget(m_row.name), allowed); });
    connect(m_delete, &QAction::triggered, this, &NamespaceCommands::deleteSelected);
    connect(m_discard, &QAction::triggered, this, &NamespaceCommands::discardSelected);
}

void NamespaceCommands::select(const NamespaceRow &row)
{
    m_row = row;
    const hnc::Forest &forest = m_view.state.forest;
    const hnc::Forest::Node *node = forest.find(row.name);
    const bool isLive = m_draft.snapshot().namespaces->find(row.name) != nullptr;
    const bool isDeleted = m_view.deleted.contains(row.name);
    const bool isDrafted = node && !isLive;
    // HNC's steps run before the tenants', so they cannot build on a namespace that a Tenant is yet to bring.
    const bool isComing = isDrafted && !m_draft.contains(hnc::namespaceTarget(row.name));
    const bool stays = isLive && !isDeleted;
    const auto orForbidden = [this, isLive](const QString &objection, Write write, const Target &target) {
        if (m_draft.snapshot().hierarchies.isAbsent())
            return Tr::tr("HNC is not installed here, so namespaces have no parents.");
        return objection.isEmpty() && isLive ? whyForbidden(m_site, write, target) : objection;
    };
    const QString immovable = orForbidden(hnc::whyFixed(forest, row.name), Write::Change, hnc::parentTarget(row.name));
    const Target anchor = hnc::anchorTarget(node ? node->subnamespaceOf : QString(), row.name);
    permit(m_create, orForbidden(hnc::whyNotManaged(forest, row.name), Write::Create, hnc::anchorTarget(row.name, {})),
           node && !isDeleted && !isComing);
    permit(m_move, immovable, stays);
    permit(m_makeRoot, immovable, stays && node && !node->parent.isEmpty());
    m_recreate->setEnabled(stays && node && !node->parent.isEmpty() && !forest.find(node->parent));
    permit(m_cascade, orForbidden(hnc::whyLocked(forest, row.name), Write::Change, hnc::cascadeTarget(row.name)),
           isLive);
    permit(m_delete, orForbidden(whyNotDelete(), Write::Delete, anchor), stays && node && !node->terminating);
    m_discard->setEnabled(isDrafted || isDeleted || m_view.edited.contains(row.name));
    m_openTenant->setEnabled(!row.tenant.isEmpty());
    m_cascade->setChecked(node && node->hierarchy.allowsCascadingDeletion);
}

QString NamespaceCommands::whyNotDelete() const
{
    if (m_row.kind == NamespaceRow::Kind::Tenant)
        return Tr::tr("This namespace goes when tenant %1 is deleted.").arg(m_row.tenant);
    return m_row.kind == NamespaceRow::Kind::Subnamespace ? QString() : Tr::tr("This is no subnamespace.");
}

QString NamespaceCommands::whyNotMove(const QString &name, const QString &parent) const
{
    if (QString why = hnc::whyNotMove(m_view.state.forest, name, parent); !why.isEmpty())
        return why;
    if (m_view.deleted.contains(parent))
        return Tr::tr("The draft deletes namespace %1.").arg(parent);
    return m_view.state.forest.find(name)->parent == parent ? Tr::tr("It is there already.") : QString();
}

void NamespaceCommands::move(const QString &name, const QString &parent)
{
    m_draft.set(hnc::parentTarget(name), parent.isEmpty() ? "" : parent);
    emit placed(name);
}

void NamespaceCommands::apply(const Fix &fix)
{
    if (const Status applied = m_draft.apply(fix); !applied)
        emit failed(applied.error());
}

void NamespaceCommands::askForSubnamespace()
{
    const QString parent = m_row.name;
    const hnc::NameRule &rule = m_view.state.nameRule;
    const QString initial = rule.allows(parent + "-a") ? parent + u'-' : rule.prefix();
    const auto check = [this, parent](const QString &name) {
        const QString tenant = site::tenantListing(m_draft, parent, name);
        return verdictOf(hnc::whyNotName(m_view.state, name),
                         tenant.isEmpty() ? QString()
                                          : Tr::tr("It is added to Tenant %1, and TAPMS makes it.").arg(tenant));
    };
    NameDialog::ask(m_pane,
                    {.title = Tr::tr("New Subnamespace of %1").arg(parent),
                     .caption = Tr::tr("Name"),
                     .initial = initial,
                     .note = prefixNote(m_draft.snapshot().nameRule),
                     .check = check,
                     .isPrefix = true},
                    [this, parent](const QString &name) {
                        site::setSubnamespace(m_draft, parent, name, true);
                        emit placed(name);
                    });
}

void NamespaceCommands::askForParent()
{
    const QString name = m_row.name;
    const auto check = [this, name](const QString &parent) { return verdictOf(whyNotMove(name, parent)); };
    QStringList choices = m_view.state.forest.names();
    choices.removeIf([&check](const QString &parent) { return !check(parent); });
    NameDialog::ask(m_pane,
                    {Tr::tr("Move %1").arg(name),
                     Tr::tr("New parent"),
                     {},
                     Tr::tr("Review lists what it gains and loses by inheritance."),
                     choices,
                     check},
                    [this, name](const QString &parent) { move(name, parent); });
}

void NamespaceCommands::deleteSelected()
{
    site::setSubnamespace(m_draft, m_draft.snapshot().currentValue(hnc::namespaceTarget(m_row.name)).toString(),
                          m_row.name, false);
}

void NamespaceCommands::discardSelected()
{
    if (m_row.kind == NamespaceRow::Kind::FailedAnchor)
        m_draft.discard(hnc::anchorTarget(m_row.parent, m_row.title()));
    else
        site::discardNamespaceEdits(m_draft, m_row.parent, m_row.name);
}

} // namespace tenure::ui
