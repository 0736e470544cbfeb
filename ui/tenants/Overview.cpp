#include "Overview.h"

#include "BarChart.h"
#include "base/Tr.h"
#include "ui/history/HistoryView.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

namespace tenure::ui {
namespace {

constexpr int mostLines = 5;

QLayout *overviewPart(const QString &heading, std::initializer_list<LayoutItem> content)
{
    return column({separator(), headingLabel(heading), column(content, 0, 0)});
}

} // namespace

Overview::Overview(site::Site &site)
    : m_site(site), m_totals(noteLabel()), m_tenants(new BarChart(Tr::tr("Nodes per tenant"))),
      m_tenantsNote(noteLabel(Tr::tr("There are no tenants yet."))), m_free(new BarChart(Tr::tr("Free nodes by kind"))),
      m_freeNote(noteLabel()), m_problems(new LinkLabel), m_changes(new LinkLabel)
{
    QWidget *page = widgetWith(column({column({titleLabel(Tr::tr("Overview")), m_totals}, 0, 0.3),
                                       overviewPart(m_tenants->accessibleName(), {m_tenants, m_tenantsNote}),
                                       overviewPart(m_free->accessibleName(), {m_free, m_freeNote}),
                                       overviewPart(Tr::tr("Open problems"), {m_problems}),
                                       overviewPart(Tr::tr("Recent changes"), {m_changes}), Stretch()},
                                      2, 1.5));
    page->setMaximumWidth(125 * gap());
    setLayout(column({scrolling(widgetWith(row({Grow{page}, widgetWith(row({}))}, 0, 0)))}));

    connect(m_tenants, &BarChart::tenantClicked, this,
            [this](const QString &name) { emit linkActivated({.target = tapms::tenantTarget(name)}); });
    connect(m_problems, &LinkLabel::activated, this, &Overview::linkActivated);
    connect(m_changes, &LinkLabel::activated, this, &Overview::linkActivated);
    connect(&site.changes(), &site::Changes::changed, this, &Overview::showChanges);
}

void Overview::refresh()
{
    showNodes();
    showProblems();
    if (!m_hasChanges)
        showChanges();
}

void Overview::showNodes()
{
    const site::Snapshot &snapshot = m_site.snapshot();
    QList<BarChart::Bar> tenants;
    for (const tapms::Tenant &tenant : snapshot.tenants.value)
        tenants.append({tenant.meta.name, int(tenant.spec.xnames().size()), true});
    m_tenants->setBars(tenants);
    m_tenantsNote->setVisible(tenants.isEmpty());

    const Status known = snapshot.availability(site::Part::Slurm, site::Part::Nodes);
    QList<BarChart::Bar> free;
    QList<std::tuple<hsm::Word, hsm::Word, hsm::Hardware>> kinds;
    for (const hsm::Node &node : known ? snapshot.hsm->nodes.all() : QList<hsm::Node>()) {
        if (!snapshot.isFree(node))
            continue;
        const std::tuple kind(node.role, node.architecture, snapshot.hardware->value(node.place));
        if (!kinds.contains(kind)) {
            kinds.append(kind);
            const QString hardware = std::get<2>(kind).kindText(node.architecture);
            free.append({node.role == u"Compute" ? hardware : node.role.text() + " · " + hardware, 0, false});
        }
        ++free[kinds.indexOf(kind)].value;
    }
    m_free->setBars(free);
    m_freeNote->setText(known ? Tr::tr("No node is free.") : known.error().text());
    m_freeNote->setVisible(free.isEmpty());

    QStringList totals{Tr::tr("%Ln tenant(s)", nullptr, int(tenants.size()))};
    if (snapshot.hsm.hasValue())
        totals << Tr::tr("%Ln node(s)", nullptr, int(snapshot.hsm->nodes.all().size()));
    if (snapshot.slurm.hasValue())
        totals << Tr::tr("%Ln Slurm cluster(s)", nullptr, int(snapshot.slurm->size()));
    m_totals->setText(totals.join(" · "));
}

void Overview::showProblems()
{
    Problems problems = m_site.problems();
    std::ranges::stable_sort(problems, {}, &Problem::severity);
    QList<LinkLabel::Piece> pieces;
    for (const Problem &problem : problems.mid(0, mostLines))
        pieces += {{problem.place.target.name, problem.place.target}, {": " + problem.message + u'\n', {}}};
    if (problems.isEmpty())
        pieces << LinkLabel::Piece{Tr::tr("None found."), {}};
    else if (problems.size() > mostLines)
        pieces << LinkLabel::Piece{Tr::tr("Problems, below, has %n more.", nullptr, int(problems.size()) - mostLines),
                                   {}};
    pieces.last().text.remove(u'\n');
    m_problems->setPieces(pieces);
}

void Overview::showChanges()
{
    m_hasChanges = true;
    const auto entries = m_site.changes().history();
    QList<LinkLabel::Piece> pieces;
    for (const journal::Entry &entry : entries ? entries->mid(0, mostLines) : QList<journal::Entry>()) {
        const QString when = QLocale().toString(entry.started.toLocalTime(), QLocale::ShortFormat);
        pieces += {{entry.summary, changeTarget(entry.id)}, {QString(" · %1 · %2\n").arg(entry.stateText(), when), {}}};
    }
    if (pieces.isEmpty())
        pieces << LinkLabel::Piece{entries ? Tr::tr("You have applied none on this site.") : entries.error().text(),
                                   {}};
    m_changes->setPieces(pieces);
}

} // namespace tenure::ui
