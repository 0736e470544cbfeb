#include "hnc/Planner.h"
#include "hnc/TreeText.h"
#include "support/Registry.h"

using namespace tenure;

class HncPlannerTest : public QObject
{
    Q_OBJECT

    /// "a>b" is a full namespace b under a, "a+b" a subnamespace, and "a" a root.
    void plant(const QStringList &links)
    {
        QList<hnc::Forest::Node> nodes;
        for (const QString &link : links) {
            const QStringList names = link.split(link.contains(u'+') ? u'+' : u'>');
            nodes.append(hnc::Forest::Node::created(names.last(), names.size() > 1 ? names.first() : QString()));
            if (!link.contains(u'+'))
                nodes.last().subnamespaceOf.clear();
        }
        m_state.forest.put(nodes);
    }

    void addSource(const hnc::ObjectType &type, const QString &ns, const QString &name,
                   const hnc::Exception &exception = {})
    {
        m_state.propagation.sources[type.id()].value.insert(ns + u'/' + name, {type.kind, ns, name, {}, exception});
    }

    change::Plan planFor(const QList<std::pair<Target, QJsonValue>> &wishes, const hnc::Findings &findings = {}) const
    {
        QList<Edit> edits;
        for (const auto &[target, value] : wishes)
            edits.append({target, m_state.value(target), value});
        return hnc::plan(m_state, edits, findings);
    }

    /// The problems' codes if there are any, else the sentences of the steps that write.
    static QString outline(const change::Plan &plan)
    {
        QStringList lines;
        for (const Problem &problem : plan.problems)
            lines.append(problem.code);
        for (const change::Step &step : lines.isEmpty() ? plan.steps : QList<change::Step>()) {
            if (!step.kind.contains("await") && !step.kind.contains("rule-out"))
                lines.append(step.sentence);
        }
        return lines.join("; ");
    }

    const hnc::ObjectType m_bindings{"rbac.authorization.k8s.io", "v1", "rolebindings", "RoleBinding"};
    const hnc::ObjectType m_limits{"", "v1", "limitranges", "LimitRange"};
    const hnc::ObjectType m_secrets{"", "v1", "secrets", "Secret"};
    hnc::State m_state;

private slots:
    void init()
    {
        m_state = {};
        m_state.nameRule = hnc::NameRule("(^top$|^vc.*)");
        hnc::Propagation &propagation = m_state.propagation;
        propagation.served = {m_limits, m_secrets, m_bindings};
        propagation.types.succeed();
        propagation.types.value =
            hnc::Config{{{"", "limitrange", "Propagate"}, {"", "rolebindings", "Remove"}}}.resolve(propagation.served);
        for (const hnc::ObjectType &type : std::as_const(propagation.served))
            propagation.sources[type.id()].succeed();
        plant({"top", "top+vca", "top+vcb", "vca>vcfull", "vcfull+vcleaf"});
    }

    void aMoveListsRoleBindingsFirst()
    {
        addSource(m_limits, "vca", "small");
        addSource(m_limits, "top", "both");
        addSource(m_bindings, "vca", "old-admins");
        addSource(m_bindings, "vcb", "new-admins");
        const QList<change::Diff> diffs = planFor({{hnc::parentTarget("vcfull"), "vcb"}}).steps.at(1).diffs;
        QCOMPARE(diffs.size(), 3);
        QCOMPARE(diffs[1].before, "RoleBinding vca/old-admins → vcfull, vcleaf\n");
        QCOMPARE(diffs[1].after, "RoleBinding vcb/new-admins → vcfull, vcleaf\n");
        QCOMPARE(diffs[2].before + diffs[2].after, "LimitRange vca/small → vcfull, vcleaf\n");
    }

    // HNC's own webhook misses this one: it matches the selector against the source's labels.
    void aMoveIntoASelectedSubtreeMustNotOverwrite()
    {
        addSource(m_limits, "top", "limits", hnc::Exception::of(hnc::Exception::Kind::Subtrees, "vcb"));
        addSource(m_limits, "vcleaf", "limits");
        const change::Plan plan = planFor({{hnc::parentTarget("vcfull"), "vcb"}});
        QCOMPARE(outline(plan), "hnc.clash");
        const Edit fix = plan.problems.first().fix.edits.first();
        QCOMPARE(outline(planFor({{hnc::parentTarget("vcfull"), "vcb"}, {fix.target, fix.after}})),
                 "Change where LimitRange top/limits propagates; Move namespace vcfull under vcb");
    }

    void parentsCanSwap()
    {
        plant({"vcx", "vcx>vcy"});
        QCOMPARE(outline(planFor({{hnc::parentTarget("vcx"), "vcy"}})), "hnc.bad-parent");
        QCOMPARE(outline(planFor({{hnc::parentTarget("vcx"), "vcy"}, {hnc::parentTarget("vcy"), ""}})),
                 "Make namespace vcy a root; Move namespace vcx under vcy");
    }

    void refusesWhatHncWould()
    {
        QCOMPARE(outline(planFor({{hnc::parentTarget("vca"), "vcb"}})), "hnc.bad-parent");
        QCOMPARE(outline(planFor({{hnc::parentTarget("vcfull"), "vcnone"}})), "hnc.bad-parent");
        QCOMPARE(outline(planFor({{hnc::namespaceTarget("green"), "top"}})), "hnc.bad-name");
        QCOMPARE(outline(planFor({{hnc::namespaceTarget("vcfull"), {}}})), "hnc.full-namespace");
        QCOMPARE(outline(planFor({{hnc::anchorTarget("top", "vcb"), {}}})), "hnc.anchor-in-use");
        QCOMPARE(outline(planFor({{hnc::typeTarget(m_bindings.id()), "Remove"}})), "hnc.enforced-type");
        QCOMPARE(outline(planFor({{hnc::typeTarget("nodes"), "Propagate"}})), "hnc.unknown-type");
    }

    void aCascadeNeedsLeaveAndKeepsFullNamespaces()
    {
        plant({"vca+vcsub"});
        QCOMPARE(outline(planFor({{hnc::namespaceTarget("vca"), {}}})), "hnc.not-a-leaf");
        const change::Plan plan = planFor({{hnc::namespaceTarget("vca"), {}}, {hnc::cascadeTarget("top"), true}});
        QCOMPARE(outline(plan),
                 "Allow cascading deletion in top; Make namespace vcfull a root; Delete namespace vcsub; "
                 "Delete namespace vca");
        QCOMPARE(plan.losses().size(), 2);
        QCOMPARE(plan.confirmations, QStringList("vca"));
    }

    void aTypeStartsByWayOfRemoveAndNamesLeftovers()
    {
        hnc::Findings findings;
        findings.copies.emplace(hnc::Findings::Where("secrets", ""),
                                hnc::Objects{{"vcb/old", {"Secret", "vcb", "old", "top"}}});
        const change::Plan plan = planFor({{hnc::typeTarget("secrets"), "Propagate"}}, findings);
        QCOMPARE(outline(plan), "Set the mode of secrets to Remove; Set the mode of secrets to Propagate");
        VERIFY_CONTAINS(plan.losses().value(0), "Secret top/old in vcb");
    }

    void aTypeDoesNotStartWhileItsSourcesAreUnknown()
    {
        m_state.propagation.sources["secrets"].fail({Error::Kind::Forbidden, "No."});
        QVERIFY(hasErrors(planFor({{hnc::typeTarget("secrets"), "Propagate"}}).problems));
    }

    void aCycleIsPrintedAsThePluginDoes()
    {
        m_state = {};
        plant({"b>a", "a>b", "a>aa", "aa>deep"});
        // The unprinted b comes after aa, which therefore is not drawn as the last child.
        QCOMPARE(*hnc::treeText(m_state.forest, {"a"}), "a\n├── aa\n│   └── deep\n");
    }
};

TENURE_TEST(HncPlannerTest)
#include "HncPlannerTest.moc"
