#include "NamespacesPane.h"

#include "NamespaceTree.h"
#include "base/Tr.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/FilterEdit.h"
#include "ui/widgets/Layouts.h"

#include <QCheckBox>
#include <QSplitter>

namespace tenure::ui {

NamespacesPane::NamespacesPane(site::Site &site, site::Draft &draft)
    : Pane(site, draft), m_tree(new NamespaceTree), m_filter(new FilterEdit(Tr::tr("Filter namespaces"), m_tree)),
      m_unmanaged(new QCheckBox(Tr::tr("Unmanaged"))), m_treeState(new EmptyState(m_tree)), m_title(titleLabel()),
      m_facts(new LinkLabel), m_work([this] { return prepareView(); }, [this](const View &view) { showView(view); })
{
    m_unmanaged->setAccessibleName(Tr::tr("Show unmanaged namespaces"));
    QWidget *side =
        widgetWith(column({row({Grow{m_filter}, m_unmanaged}, 0.75), separator(), Grow{m_treeState}}, 0, 0));
    QWidget *details = scrolling(widgetWith(column({m_title, m_facts, Stretch()}, 2)));
    m_state = new EmptyState(splitter("namespaces", Qt::Horizontal, {side, details}, {5, 6}));
    setLayout(column({m_state}));

    connect(m_filter, &QLineEdit::textChanged, this, &NamespacesPane::refresh);
    connect(m_unmanaged, &QCheckBox::toggled, this, &NamespacesPane::refresh);
    connect(m_facts, &LinkLabel::activated, this, &Pane::linkActivated);
    connect(m_tree, &NamespaceTree::tenantActivated, this,
            [this](const QString &tenant) { emit linkActivated({.target = tapms::tenantTarget(tenant)}); });
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &NamespacesPane::showCurrent,
            Qt::QueuedConnection);
    keepCurrent(site::Part::Namespaces | site::Part::Tenants, [this] { refresh(); });
}

std::function<NamespacesPane::View()> NamespacesPane::prepareView() const
{
    const NamespaceFilter filter{m_filter->text().split(u' ', Qt::SkipEmptyParts), m_unmanaged->isChecked()};
    return [snapshot = snapshot(), filter] {
        const NamespaceRows all = namespaceRows(snapshot);
        return View{filter, all, filter.applyTo(all)};
    };
}

void NamespacesPane::refresh()
{
    if (!m_state->follow(snapshot().namespaces, Tr::tr("namespaces")))
        return;
    if (m_view.all.isEmpty())
        showView(prepareView()());
    else
        m_work.request();
}

void NamespacesPane::showView(const View &view)
{
    m_view = view;
    m_tree->setRows(view.shown, view.filter);
    if (m_tree->select(m_awaited))
        m_awaited.clear();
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
    const NamespaceRow &row = m_tree->currentRow();
    m_title->setText(row.name);
    QList<LinkLabel::Piece> pieces{{row.kindText(), {}}};
    if (!row.parent.isEmpty())
        pieces += {{" · " + Tr::tr("Parent") + u' ', {}}, {row.parent, hnc::namespaceTarget(row.parent)}};
    if (!row.tenant.isEmpty())
        pieces += {{" · " + Tr::tr("Tenant") + u' ', {}}, {row.tenant, tapms::tenantTarget(row.tenant)}};
    m_facts->setPieces(pieces);
}

void NamespacesPane::reveal(const Place &place)
{
    if (m_tree->select(place.target.name))
        return;
    m_awaited = place.target.name;
    m_filter->clear();
    if (m_view.all.value(m_awaited).kind == NamespaceRow::Kind::Unmanaged)
        m_unmanaged->setChecked(true);
}

void NamespacesPane::startFind()
{
    m_filter->setFocus();
    m_filter->selectAll();
}

} // namespace tenure::ui
