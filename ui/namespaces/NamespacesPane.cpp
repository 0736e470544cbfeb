#include "NamespacesPane.h"

#include "NamespaceCommands.h"
#include "NamespaceInspector.h"
#include "NamespaceTree.h"
#include "base/Tr.h"
#include "ui/pane/Commands.h"
#include "ui/widgets/Columns.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/FilterEdit.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/TableCommands.h"

#include <QCheckBox>
#include <QPushButton>
#include <QSplitter>

namespace tenure::ui {

NamespacesPane::NamespacesPane(site::Site &site, site::Draft &draft)
    : FormPane(site, draft),
      m_work([this] { return prepareView(); }, [this](const NamespaceView &view) { showView(view); },
             std::chrono::milliseconds(0)),
      m_commands(new NamespaceCommands(this, site, draft, m_view)),
      m_tree(new NamespaceTree([this](const QString &name, const QString &parent) {
          return m_commands->whyNotMove(name, parent).isEmpty();
      })),
      m_filter(new FilterEdit(Tr::tr("Filter namespaces"), m_tree)), m_unmanaged(new QCheckBox(Tr::tr("Unmanaged"))),
      m_banner(new Banner), m_treeState(new EmptyState(m_tree)),
      m_inspector(new NamespaceInspector(site, draft, m_view, *m_commands)),
      m_inspectorState(new EmptyState(m_inspector))
{
    m_unmanaged->setAccessibleName(Tr::tr("Show unmanaged namespaces"));
    m_unmanaged->setToolTip(plainTip(Tr::tr("Also show the namespaces that HNC does not manage")));
    addContextCommands(m_tree, m_commands->actions());
    rememberColumns(m_tree, "namespaces");
    endCommandGroup(this);
    QAction *showUnmanaged = addAction(Tr::tr("Show &Unmanaged Namespaces"), m_unmanaged, &QCheckBox::setChecked);
    showUnmanaged->setCheckable(true);
    endCommandGroup(this);

    QPushButton *create = pushButton(m_commands->create(), Tr::tr("New"), "add");
    QWidget *side = widgetWith(column(
        {column({row({Grow{m_filter}, m_unmanaged, create}), m_banner}, 0.75), separator(), Grow{m_treeState}}, 0, 0));
    m_state = new EmptyState(splitter("namespaces", Qt::Horizontal, {side, m_inspectorState}, {12, 13}));
    setLayout(column({m_state}));
    setFocusProxy(m_tree);

    connect(m_unmanaged, &QCheckBox::toggled, showUnmanaged, &QAction::setChecked);
    connect(m_commands, &NamespaceCommands::placed, this, [this](const QString &name) { m_awaited = name; });
    connect(m_filter, &QLineEdit::textChanged, this, &NamespacesPane::refilter);
    connect(m_unmanaged, &QCheckBox::toggled, this, &NamespacesPane::refilter);
    connect(m_inspector, &NamespaceInspector::focusChanged, this, &NamespacesPane::refresh);
    connect(m_inspector, &NamespaceInspector::linkActivated, this, &Pane::linkActivated);
    connect(m_tree, &NamespaceTree::dropped, m_commands, &NamespaceCommands::move);
    connect(m_commands, &NamespaceCommands::tenantWanted, m_tree, &NamespaceTree::tenantActivated);
    connect(m_tree, &NamespaceTree::tenantActivated, this,
            [this](const QString &tenant) { emit linkActivated({.target = tapms::tenantTarget(tenant)}); });
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &NamespacesPane::showCurrent);
    using enum site::Part;
    keepCurrent(Namespaces | Tenants | TenantRules | Propagation, [this] { refresh(); });
}

std::function<NamespaceView()> NamespacesPane::prepareView()
{
    const NamespaceFilter filter{m_filter->text().split(u' ', Qt::SkipEmptyParts), m_unmanaged->isChecked()};
    if (!std::exchange(m_isOutdated, false))
        return [view = m_view, filter] { return view.filtered(filter); };
    return [snapshot = snapshot(), edits = draft().edits(), filter, focus = m_inspector->focus()] {
        return NamespaceView::of(snapshot, edits, focus).filtered(filter);
    };
}

void NamespacesPane::refilter()
{
    if (!m_view.all.isEmpty())
        m_work.request();
}

void NamespacesPane::refresh()
{
    m_isOutdated = true;
    if (!m_state->follow(snapshot().namespaces, Listing::Namespaces)) {
        m_commands->select({});
        return;
    }
    const Availability &hierarchies = snapshot().hierarchies;
    if (hierarchies.isAbsent())
        m_banner->showMessage(Tone::Neutral, Tr::tr("HNC is not installed here, so namespaces have no parents."));
    else if (!hierarchies.hasValue() && !hierarchies.isLoading())
        m_banner->showMessage(Tone::Warning,
                              Tr::tr("Conditions and orphans are not shown. %1").arg(hierarchies.error.text()));
    else
        m_banner->hide();

    if (!m_view.all.isEmpty()) {
        m_work.request();
        return;
    }
    showView(prepareView()());
    // The first rows are painted before the rest is asked for.
    QTimer::singleShot(std::chrono::milliseconds(50), this, [this] { site().startPropagation(); });
}

void NamespacesPane::showView(const NamespaceView &view)
{
    m_view = view;
    m_tree->setRows(view.all, view.shown, view.filter);
    if (view.all.contains(m_awaited) && !m_awaited.isEmpty())
        select(std::exchange(m_awaited, {}));
    if (view.shown.size() > 1) {
        m_treeState->showContent();
    } else {
        m_treeState->showMessage(Tr::tr("No namespace matches"));
        m_treeState->offer(Tr::tr("Clear Filter"), [this] { m_filter->clear(); });
    }
    showCurrent();
}

void NamespacesPane::showCurrent()
{
    const NamespaceRow row = m_view.all.value(m_tree->currentRow().name);
    m_commands->select(row);
    if (row.name.isEmpty()) {
        m_inspectorState->showMessage(Tr::tr("No namespace selected"));
        return;
    }
    m_inspectorState->showContent();
    m_inspector->display(row.name);
}

void NamespacesPane::select(const QString &name)
{
    if (m_tree->select(name))
        return;
    m_awaited = name;
    m_filter->clear();
    if (m_view.all.value(name).kind == NamespaceRow::Kind::Unmanaged)
        m_unmanaged->setChecked(true);
}

void NamespacesPane::reveal(const Place &place)
{
    const Target &target = place.target;
    const QString anchor = NamespaceRow::nameOfAnchor(target.part, target.name);
    m_awaited.clear();
    if (hnc::kindOf(target) != hnc::TargetKind::Type)
        select(snapshot().propagation.failedAnchors->contains(target.part + u'/' + target.name) ? anchor : target.name);
    m_inspector->reveal(target);
}

Place NamespacesPane::place() const
{
    const QString name = m_awaited.isEmpty() ? m_tree->currentRow().name : m_awaited;
    return name.isEmpty() ? Place() : Place{.target = hnc::namespaceTarget(name)};
}

void NamespacesPane::startFind()
{
    m_filter->setFocus();
    m_filter->selectAll();
}

QList<QAction *> NamespacesPane::commands() const
{
    return m_inspector->isVisible() ? actions() + m_inspector->pageCommands() : actions();
}

QString NamespacesPane::unfinishedInput() const
{
    return m_inspector->unfinishedInput();
}

} // namespace tenure::ui
