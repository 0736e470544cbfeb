#include "DetailsPage.h"

#include "base/Assign.h"
#include "base/Tr.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QGridLayout>
#include <QPainter>
#include <QProgressBar>

namespace tenure::ui {
namespace {

class UseBar : public QProgressBar
{
    Q_OBJECT

public:
    explicit UseBar(const hnc::Quota::Use &use)
    {
        setValue(qRound(use.share() * maximum()));
        setAccessibleName(Tr::tr("Use of %1").arg(use.resource));
        setFixedHeight(gap());
        setMaximumWidth(40 * gap());
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        const auto fill = [&](int length, const QColor &color) {
            painter.setBrush(color);
            painter.drawRoundedRect(QRect(0, 0, length, height()), height() / 2.0, height() / 2.0);
        };
        const Tone nearlyFull = value() >= 80 ? Tone::Warning : Tone::Busy;
        fill(width(), separatorColor());
        fill(width() * value() / maximum(), toneColor(value() == maximum() ? Tone::Bad : nearlyFull));
    }
};

QGridLayout *captionGrid()
{
    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(2 * gap());
    grid->setVerticalSpacing(3 * gap() / 4);
    grid->setColumnMinimumWidth(0, 20 * gap());
    grid->setColumnStretch(1, 1);
    return grid;
}

QList<LinkLabel::Piece> childLinks(const NamespaceRows &rows, const QStringList &children)
{
    constexpr int mostLinks = 30;
    QList<LinkLabel::Piece> pieces;
    for (const QString &name : children.mid(0, mostLinks)) {
        const NamespaceRow child = rows[name];
        if (!pieces.isEmpty())
            pieces.append(LinkLabel::Piece{", ", {}});
        if (child.kind == NamespaceRow::Kind::FailedAnchor)
            pieces +=
                {{child.title(), hnc::anchorTarget(child.parent, child.title())}, {" (" + child.status + u')', {}}};
        else
            pieces.append({name, hnc::namespaceTarget(name)});
    }
    if (const int more = int(children.size()) - mostLinks; more > 0)
        pieces.append({u' ' + Tr::tr("and %n more", nullptr, more), {}});
    return pieces.isEmpty() ? QList<LinkLabel::Piece>{{Tr::tr("None"), {}}} : pieces;
}

} // namespace

DetailsPage::DetailsPage(site::Site &site, site::Draft &draft, const NamespaceView &view)
    : NamespacePage(site, draft, view), m_parent(new LinkLabel), m_children(new LinkLabel), m_tenant(new LinkLabel),
      m_cascading(new LinkLabel), m_bars(captionGrid()), m_quotaNote(noteLabel()), m_events(noteLabel())
{
    QGridLayout *facts = captionGrid();
    const auto addFact = [this, facts](const QString &caption, LinkLabel *value) {
        const int line = facts->count() / 2;
        facts->addWidget(new Label(caption, Tone::Neutral), line, 0, Qt::AlignTop);
        facts->addWidget(value, line, 1);
        connect(value, &LinkLabel::activated, this, &NamespacePage::linkActivated);
    };
    addFact(Tr::tr("Parent"), m_parent);
    addFact(Tr::tr("Children"), m_children);
    addFact(Tr::tr("Tenant"), m_tenant);
    addFact(Tr::tr("Cascading deletion"), m_cascading);
    setLayout(column(
        {scrolling(widgetWith(column({facts, separator(), column({headingLabel(Tr::tr("Quotas")), m_quotaNote, m_bars}),
                                      separator(), column({headingLabel(Tr::tr("HNC events")), m_events}), Stretch()},
                                     2, 1.5)))}));
}

void DetailsPage::watch(const QString &ns)
{
    m_quotaStore.reset();
    m_eventStore.reset();
    if (ns.isEmpty())
        return;
    connect(&m_quotaStore.emplace(site().kube()), &kube::Watcher::changed, this, &DetailsPage::showQuotas);
    connect(&m_eventStore.emplace(site().kube()), &kube::Watcher::changed, this, &DetailsPage::showEvents);
    m_quotaStore->start(hnc::Quota::resource().in(ns));
    m_eventStore->start(hnc::Event::resource().in(ns));
}

void DetailsPage::refresh()
{
    showFacts();
    showQuotas();
    showEvents();
}

void DetailsPage::showFacts()
{
    const NamespaceRow row = selected();
    const hnc::Forest &forest = view().state.forest;
    const hnc::Forest::Node *node = forest.find(row.name);
    const QString parent = node ? node->parent : row.parent;
    if (forest.find(parent))
        m_parent->setPieces({{parent, hnc::namespaceTarget(parent)}});
    else if (parent.isEmpty())
        m_parent->setPieces({{Tr::tr("None"), {}}});
    else // Whoever may list only their own namespaces cannot tell whether it is there.
        m_parent->setPieces(
            {{site().snapshot().namespaces.isPartial ? parent : Tr::tr("%1 (missing)").arg(parent), {}}});
    m_children->setPieces(childLinks(view().all, row.children));
    if (row.tenant.isEmpty())
        m_tenant->setPieces({{Tr::tr("None"), {}}});
    else
        m_tenant->setPieces({{row.tenant, tapms::tenantTarget(row.tenant)}});

    QString cascading = Tr::tr("Not allowed");
    if (forest.allowsCascadingDeletion(row.name))
        cascading = node->hierarchy.allowsCascadingDeletion ? Tr::tr("Allowed") : Tr::tr("Allowed by an ancestor");
    m_cascading->setPieces({{cascading, {}}});
}

QString DetailsPage::whyEmpty(const Availability &store, const QString &none) const
{
    if (!isLive() || store.hasValue())
        return none;
    return store.isLoading() ? Tr::tr("Loading…") : store.error.text();
}

void DetailsPage::showQuotas()
{
    const auto store = m_quotaStore ? m_quotaStore->current() : kube::Collection<hnc::Quota>();
    m_quotaNote->setText(whyEmpty(store, Tr::tr("No quota applies here.")));
    m_quotaNote->setVisible(store->isEmpty());
    if (!assignIfDifferent(m_quotas, store->values()))
        return;
    clearLayout(m_bars);
    int line = 0;
    for (const hnc::Quota &quota : std::as_const(m_quotas)) {
        m_bars->addWidget(new Label(quota.name), line++, 0, 1, 3);
        for (const hnc::Quota::Use &use : quota.uses) {
            m_bars->addWidget(new Label(use.resource, Tone::Neutral), line, 0);
            m_bars->addWidget(new UseBar(use), line, 1);
            m_bars->addWidget(new Label(Tr::tr("%1 of %2").arg(use.used.isEmpty() ? "?" : use.used, use.limit)), line++,
                              2);
        }
    }
}

void DetailsPage::showEvents()
{
    const auto store = m_eventStore ? m_eventStore->current() : kube::Collection<hnc::Event>();
    QStringList lines;
    const QList<hnc::Event> events = hnc::Event::latest(store->values());
    for (const hnc::Event &event : events) {
        lines.append(QString("%1 · %2 · %3\n%4")
                         .arg(locale().toString(event.lastSeen.toLocalTime(), QLocale::ShortFormat), event.object,
                              event.reason, event.message));
    }
    m_events->setTone(lines.isEmpty() ? std::optional(Tone::Neutral) : std::nullopt);
    m_events->setText(lines.isEmpty() ? whyEmpty(store, Tr::tr("HNC has reported nothing here lately."))
                                      : lines.join("\n\n"));
}

} // namespace tenure::ui

#include "DetailsPage.moc"
