#include "NamespaceView.h"

#include "base/Tr.h"
#include "hnc/Checks.h"
#include "hnc/PropagationSteps.h"
#include "site/NamespaceEdits.h"
#include "ui/widgets/ProblemBanners.h"

namespace tenure::ui {
namespace {

QString wordFor(const Problem &problem)
{
    const QHash<QString, QString> words{
        {"hnc.parent-missing", Tr::tr("Parent missing")}, {"hnc.cycle", Tr::tr("In a cycle")},
        {"hnc.illegal-parent", Tr::tr("Illegal parent")}, {"hnc.halted", Tr::tr("Halted")},
        {"hnc.anchor-missing", Tr::tr("Anchor missing")}, {"hnc.anchor-conflict", Tr::tr("Conflict")},
        {"hnc.anchor-forbidden", Tr::tr("Forbidden")}};
    return words.value(problem.code, Tr::tr("Condition"));
}

void markStatus(NamespaceRow &row, const NamespaceView &view, const hnc::Forest &live)
{
    const auto mark = [&row](Tone tone, const QString &word, const QString &explanation) {
        row.tone = tone;
        row.status = word;
        row.explanation = explanation;
    };
    const auto markDrafted = [&mark](const QString &word) {
        mark(Tone::Edited, word, Tr::tr("Nothing changes until you review and apply it."));
    };
    const hnc::Forest::Node *node = live.find(row.name);
    if (node && node->terminating)
        mark(Tone::Busy, Tr::tr("Terminating"), Tr::tr("Kubernetes is deleting its contents."));
    else if (view.deleted.contains(row.name))
        markDrafted(Tr::tr("To delete"));
    else if (!node && row.kind != NamespaceRow::Kind::FailedAnchor)
        markDrafted(Tr::tr("To create"));
    else if (view.edited.contains(row.name))
        markDrafted(node && node->parent != view.state.forest.find(row.name)->parent ? Tr::tr("To move")
                                                                                     : Tr::tr("Edited"));
    else if (const Problems problems = view.conditionsOf(row); !problems.isEmpty())
        mark(toneOf(problems.first()), wordFor(problems.first()), problems.first().message);
}

NamespaceRows rowsOfForest(const hnc::Forest &forest, const QHash<QString, QString> &tenants)
{
    NamespaceRows rows{{QString(), {.children = forest.roots()}}};
    rows.reserve(forest.nodes().size() + 1);
    QStringList queue = forest.roots();
    for (qsizetype i = 0; i < queue.size(); ++i) {
        const hnc::Forest::Node &node = *forest.find(queue.at(i));
        NamespaceRow row{node.name, node.shownParent, node.children, rows[node.shownParent].tenant};
        if (node.subnamespaceOf == u"tenants" && tenants.contains(node.name)) {
            row.kind = NamespaceRow::Kind::Tenant;
            row.tenant = tenants[node.name];
        } else if (node.isSubnamespace()) {
            row.kind = NamespaceRow::Kind::Subnamespace;
        } else if (!node.managed) {
            row.kind = NamespaceRow::Kind::Unmanaged;
        }
        rows.insert(row.name, row);
        queue += node.children;
    }
    return rows;
}

void addFailedAnchors(NamespaceRows &rows, const QMap<QString, hnc::FailedAnchor> &anchors)
{
    for (const hnc::FailedAnchor &anchor : anchors) {
        if (!rows.contains(anchor.parent))
            continue;
        const QString name = NamespaceRow::nameOfAnchor(anchor.parent, anchor.name);
        QStringList &siblings = rows[anchor.parent].children;
        siblings.insert(std::lower_bound(siblings.cbegin(), siblings.cend(), name), name);
        rows.insert(name, {.name = name, .parent = anchor.parent, .kind = NamespaceRow::Kind::FailedAnchor});
    }
}

/// The copies of the focus, and those of them that clash.
std::pair<hnc::Spread, hnc::Spread> spreadOfFocus(const hnc::State &state, const Target &focus)
{
    const QString type = hnc::typeOf(focus);
    if (state.value(hnc::typeTarget(type)) != hnc::mode::propagate)
        return {};
    const hnc::Objects sources = state.propagation.sources[type].value;
    const hnc::Inheritance inheritance(state.forest, sources);
    const QStringList reach = hnc::reachOf(state.forest, focus);
    const auto narrowed = [&focus](const hnc::Spread &spread) {
        const QString key = hnc::objectKeyOf(focus);
        return hnc::kindOf(focus) == hnc::TargetKind::Type ? spread : hnc::Spread{{key, spread[key]}};
    };
    return {narrowed(inheritance.copies(reach)), narrowed(inheritance.clashes(reach))};
}

void lightRows(NamespaceView &view, const hnc::Spread &live)
{
    const auto light = [&view](const hnc::Spread &spread, bool isLit, Tone tone, const QString &word) {
        for (const QStringList &namespaces : spread) {
            for (const QString &ns : namespaces) {
                if (const auto row = view.all.find(ns); row != view.all.end()) {
                    row->isLit = isLit;
                    row->tone = tone;
                    row->status = word;
                    row->explanation.clear();
                }
            }
        }
    };
    using hnc::operator-;
    light(live - view.copies, false, Tone::Edited, Tr::tr("Will lose"));
    light(view.copies, true, Tone::Good, Tr::tr("Receives"));
    light(view.copies - live, true, Tone::Edited, Tr::tr("Will receive"));
    light(view.clashes, false, Tone::Bad, Tr::tr("Name clash"));
}

} // namespace

NamespaceView NamespaceView::of(const site::Snapshot &snapshot, const QList<Edit> &edits, const Target &focus)
{
    NamespaceView view{.state = site::draftedState(snapshot, edits),
                       .deleted = site::draftedDeletions(snapshot, edits),
                       .focus = focus};
    QHash<QString, QString> tenants;
    for (const tapms::Tenant &tenant : snapshot.tenants.value)
        tenants.insert(tenant.spec.tenantName, tenant.meta.name);
    for (const Edit &edit : edits) {
        const hnc::TargetKind kind = hnc::kindOf(edit.target);
        if (kind == hnc::TargetKind::Anchor && edit.after.isNull())
            view.deleted.insert(NamespaceRow::nameOfAnchor(edit.target.part, edit.target.name));
        else if (kind != hnc::TargetKind::Other && kind != hnc::TargetKind::Type)
            view.edited.insert(edit.target.name);
        else if (edit.target == tapms::tenantTarget(edit.target.name) && edit.before.isNull())
            tenants.insert(tapms::Manifest(edit.after).spec().tenantName, edit.target.name);
    }

    view.all = rowsOfForest(view.state.forest, tenants);
    addFailedAnchors(view.all, snapshot.propagation.failedAnchors.value);
    for (NamespaceRow &row : view.all) {
        if (!row.name.isEmpty())
            markStatus(row, view, snapshot.namespaces.value);
    }
    std::tie(view.copies, view.clashes) = spreadOfFocus(view.state, focus);
    lightRows(view, spreadOfFocus(snapshot.hncState(), focus).first);
    return view;
}

NamespaceView NamespaceView::filtered(const NamespaceFilter &by) const
{
    NamespaceView view = *this;
    view.filter = by;
    // Without HNC, the toggle would hide everything.
    view.filter.showsUnmanaged =
        by.showsUnmanaged || std::ranges::none_of(state.forest.nodes(), &hnc::Namespace::managed);
    view.shown = view.filter.applyTo(all);
    return view;
}

Problems NamespaceView::conditionsOf(const NamespaceRow &row) const
{
    if (row.kind == NamespaceRow::Kind::FailedAnchor)
        return {hnc::problemOf(state.propagation.failedAnchors->value(row.parent + u'/' + row.title()))};
    const hnc::Forest::Node *node = state.forest.find(row.name);
    return node ? hnc::conditionsOf(state, *node) : Problems();
}

} // namespace tenure::ui
