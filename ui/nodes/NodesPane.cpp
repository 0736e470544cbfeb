#include "NodesPane.h"

#include "GroupDescription.h"
#include "LikeThese.h"
#include "NodeBrowser.h"
#include "TenantTargets.h"
#include "base/Tr.h"
#include "site/NodeEdits.h"
#include "ui/pane/Permit.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Layouts.h"

#include <QMenu>
#include <QPushButton>
#include <QSplitter>

#include <cmath>

namespace tenure::ui {
namespace {

using Pieces = QList<LinkLabel::Piece>;

Pieces describeNode(const NodeRow &row)
{
    QStringList lines{row.node->nidName() + " · " + row.node->role.text() + u' ' + row.node->subRole.text(),
                      QStringList{row.text(NodeRow::State), row.node->flag, row.node->architecture}.join(" · "),
                      row.text(NodeRow::Processors), row.text(NodeRow::Memory), row.text(NodeRow::Accelerators)};
    if (!row.standing->obstacle.isEmpty())
        lines.append(Tr::tr("No tenant can have it: %1.").arg(row.standing->obstacle));
    lines.removeAll(QString());
    Pieces pieces{{lines.join(u'\n'), {}}};
    const auto addLink = [&pieces](const QString &text, const Target &target) {
        pieces += Pieces{{"\n", {}}, {text, target}};
    };
    if (!row.standing->tenant.isEmpty())
        addLink(Tr::tr("Tenant %1").arg(row.standing->tenant), tapms::tenantTarget(row.standing->tenant));
    if (!row.standing->slurmCluster.isEmpty())
        addLink(Tr::tr("Slurm %1").arg(row.standing->slurmCluster), slurm::clusterTarget(row.standing->slurmCluster));
    for (const hsm::GroupId &group : row.standing->groups)
        addLink(group.title(), hsm::groupTarget(group));
    return pieces;
}

Pieces describeNodes(const NodeModel &model)
{
    QMap<QString, int> owners;
    qint64 cores = 0;
    qint64 accelerators = 0;
    for (int node = 0; node < model.all().size(); ++node) {
        if (const NodeRow &row = model.all()[node]; model.selection()[node]) {
            ++owners[row.standing->tenant];
            cores += qint64(row.standing->hardware.sockets) * row.standing->hardware.coresPerSocket;
            accelerators += row.standing->hardware.accelerators;
        }
    }
    Pieces pieces{
        {Tr::tr("%Ln core(s)", nullptr, int(cores)) + " · " + Tr::tr("%Ln accelerator(s)", nullptr, int(accelerators)),
         {}}};
    constexpr int mostOwners = 6;
    const QStringList names = owners.keys();
    for (const QString &owner : names.mid(0, mostOwners)) {
        pieces += Pieces{{"\n", {}},
                         owner.isEmpty() ? LinkLabel::Piece{Tr::tr("No tenant"), {}}
                                         : LinkLabel::Piece{owner, tapms::tenantTarget(owner)},
                         {" · " + Tr::tr("%Ln node(s)", nullptr, owners[owner]), {}}};
    }
    if (const int more = int(names.size()) - mostOwners; more > 0)
        pieces.append({u'\n' + Tr::tr("and %n more", nullptr, more), {}});
    return pieces;
}

} // namespace

NodesPane::NodesPane(site::Site &site, site::Draft &draft)
    : Pane(site, draft), m_browser(new NodeBrowser(site, draft)), m_targets(new TenantTargets),
      m_assignMenu(new QMenu(Tr::tr("&Assign To"), this)), m_release(new QAction(Tr::tr("Re&lease"), this)),
      m_likeThese(new LikeThese(*m_browser)), m_heading(headingLabel({})), m_details(new LinkLabel)
{
    auto *assign = new QPushButton(Tr::tr("Assign To"));
    assign->setMenu(m_assignMenu);
    auto *release = new QPushButton(m_release->iconText());
    m_details->setAlignment(Qt::AlignTop);
    m_details->setMinimumHeight(16 * gap());
    QWidget *side = widgetWith(
        column({column({m_heading, m_details, row({assign, release}, 0, 0.5), m_likeThese}, 1.25, 0.75), separator(),
                column({headingLabel(Tr::tr("Tenants")), noteLabel(Tr::tr("Drag nodes onto a tenant to move them."))},
                       1.25, 0.25),
                Grow{m_targets}},
               0, 0));
    side->setBackgroundRole(QPalette::Base);
    side->setAutoFillBackground(true);
    setLayout(column({splitter("nodes-side", Qt::Horizontal, {m_browser, side}, {4, 1})}));
    setFocusProxy(m_browser);
    m_browser->addCommands(QList{m_assignMenu->menuAction(), m_release} + m_likeThese->actions());

    NodeModel &model = m_browser->model();
    connect(&model, &NodeModel::selectionChanged, this, &NodesPane::describeSelection);
    connect(&model, &NodeModel::refreshed, this, &NodesPane::describeSelection);
    connect(m_assignMenu, &QMenu::aboutToShow, this, &NodesPane::fillAssignMenu);
    mirrorPermit(assign, m_assignMenu->menuAction());
    mirrorPermit(release, m_release);
    connect(release, &QPushButton::clicked, m_release, &QAction::trigger);
    connect(m_release, &QAction::triggered, this, [this] { give({}, m_browser->model().selectedXnames()); });
    connect(m_targets, &TenantTargets::dropped, this, &NodesPane::give);
    connect(m_targets, &TenantTargets::tenantActivated, this,
            [this](const QString &tenant) { m_browser->setFilter(tenant.isEmpty() ? "free" : tenant); });
    connect(m_details, &LinkLabel::activated, this, [this](const Place &place) {
        if (!describeGroup(this, snapshot(), place.target))
            emit linkActivated(place);
    });
    keepCurrent(site::Part::Nodes, [this, side] { side->setVisible(snapshot().hsm.hasValue()); });
    keepCurrent(site::Part::Tenants, [this] {
        m_targets->refresh(this->draft());
        describeSelection();
    });
}

void NodesPane::reveal(const Place &place)
{
    if (!describeGroup(this, snapshot(), place.target))
        m_browser->reveal(place.target.name.split(u','));
}

Place NodesPane::place() const
{
    const QStringList xnames = m_browser->model().selectedXnames();
    return xnames.isEmpty() ? Place() : Place{.target = site::nodeTarget(xnames.join(u','))};
}

void NodesPane::startFind()
{
    m_browser->focusFilter();
}

QList<QAction *> NodesPane::commands() const
{
    return QList{m_assignMenu->menuAction(), m_release} + m_likeThese->actions() + m_browser->commands();
}

void NodesPane::fillAssignMenu()
{
    m_assignMenu->clear();
    const QStringList tenants = m_targets->tenants();
    // Hundreds of entries would fill the screen, so long lists are split by range.
    const qsizetype pageSize = std::max<qsizetype>(25, qRound(std::sqrt(tenants.size())));
    for (qsizetype first = 0; first < tenants.size(); first += pageSize) {
        const QStringList page = tenants.mid(first, pageSize);
        QMenu *menu = tenants.size() > pageSize
                          ? m_assignMenu->addMenu(plainCaption(page.first() + " – " + page.last()))
                          : m_assignMenu;
        if (menu != m_assignMenu)
            connect(m_assignMenu, &QMenu::aboutToShow, menu, &QObject::deleteLater);
        for (const QString &tenant : page)
            menu->addAction(tenantIcon(tenant), plainCaption(tenant), this,
                            [this, tenant] { give(tenant, m_browser->model().selectedXnames()); });
    }
}

void NodesPane::describeSelection()
{
    const NodeModel &model = m_browser->model();
    const int count = int(model.selection().count(true));
    bool anyOwned = false;
    for (int node = 0; node < model.all().size() && !anyOwned; ++node)
        anyOwned = model.selection()[node] && !model.all()[node].standing->tenant.isEmpty();
    const QString obstacle = whyNotMove();
    permit(m_assignMenu->menuAction(), obstacle, count > 0 && !m_targets->tenants().isEmpty());
    permit(m_release, obstacle, anyOwned);

    if (count == 0) {
        m_heading->setText(Tr::tr("No node selected"));
        m_details->setPieces(
            {{Tr::tr("Click nodes or draw a box around them, or paste a list of xnames or NIDs."), {}}});
    } else if (count == 1) {
        const NodeRow &row = model.all()[model.selection().indexOf(true)];
        m_heading->setText(row.node->xname);
        m_details->setPieces(describeNode(row));
    } else {
        m_heading->setText(Tr::tr("%Ln node(s)", nullptr, count));
        m_details->setPieces(describeNodes(model));
    }
}

QString NodesPane::whyNotMove() const
{
    return whyForbidden(site(), Write::Change, tapms::tenantTarget({}));
}

void NodesPane::give(const QString &tenant, const QStringList &xnames)
{
    m_browser->banner().hide();
    if (const QString obstacle = whyNotMove(); !obstacle.isEmpty())
        m_browser->banner().showMessage(Tone::Warning, obstacle);
    else if (tenant.isEmpty())
        site::releaseNodes(draft(), xnames);
    else if (const Status drafted = site::assignNodes(draft(), tenant, xnames); !drafted)
        m_browser->banner().showMessage(Tone::Bad, drafted.error().text());
}

} // namespace tenure::ui
