#include "support/Registry.h"
#include "support/Tenants.h"

using namespace tenure;
using namespace tenure::test;

/// Input that TAPMS accepts and then mishandles, given to tenurectl on the sandbox.
class HarmfulInputTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    QStringList m_free;

    Sandbox::Run apply(const QJsonObject &tenant, const QStringList &more = {})
    {
        return m_sandbox.tenurectl(QStringList{"apply", "-f", "-", "--yes", "--allow-loss", "-o", "json"} + more,
                                   compactJson(tenant));
    }

    static QJsonObject named(QJsonObject tenant, const QString &name)
    {
        tenant["metadata"] = QJsonObject{{"name", name}};
        return tenant;
    }

    bool hasGroup(const QString &label) { return m_sandbox.gateway("GET", hsmPath + ("/groups/" + label)).ok(); }

private slots:
    void initTestCase()
    {
        const Status started = m_sandbox.start({"--tenants", "2", "--nodes", "256"});
        VERIFY_OK(started);
        m_free = freeNodes(m_sandbox);
        QVERIFY(m_free.size() > 20);
        QVERIFY(m_sandbox.gateway("POST", hsmPath + QString("/groups"), {{"label", "site"}}).ok());
        QVERIFY(
            m_sandbox.api("POST", "/api/v1/namespaces", {{"metadata", QJsonObject{{"name", "vcluster-taken"}}}}).ok());
    }

    void isRefused_data()
    {
        QTest::addColumn<QJsonObject>("tenant");
        QTest::addColumn<QString>("code");
        const QString node = m_free.last();
        const QStringList held = m_sandbox.groupMembers("red").first(1);
        const auto add = [](const char *what, const char *code, const QJsonObject &tenant) {
            QTest::newRow(what) << tenant << code;
        };
        const auto with = [](const QJsonArray &resources) { return tenantObject("vcluster-new", {"user"}, resources); };
        const auto management =
            outputOf(m_sandbox.tenurectl({"get", "nodes", "-o", "json"})).value("nodes").toArray().toVariantList();
        const QString master =
            std::ranges::find(management, "Management",
                              [](const QVariant &each) { return each.toMap().value("role").toString(); })
                ->toMap()
                .value("xname")
                .toString();
        QJsonObject partitioned = resource("new", {node});
        partitioned["hsmpartitionname"] = "new";

        add("wrong prefix", "tenant.wrong-prefix", tenantObject("green", {"user"}, {resource("new", {node})}));
        add("invalid child", "tenant.invalid-child", tenantObject("vcluster-new", {"User"}, {resource("new", {node})}));
        add("namespace exists", "tenant.namespace-exists",
            tenantObject("vcluster-taken", {"user"}, {resource("new", {node})}));
        add("duplicate xname", "tenant.duplicate-xname", with({resource("new", {node, node})}));
        add("partition's name", "tenant.invalid-partition", with({partitioned}));
        add("upper-case label", "tenant.invalid-label", with({resource("New", {node})}));
        add("type Compute", "tenant.invalid-type", with({resource("new", {master}, true, "Compute")}));
        add("management node", "tenant.wrong-role", with({resource("new", {master})}));
        add("held node, flag false", "tenant.node-held", with({resource("new", held, false)}));
        add("a site's group", "tenant.group-taken", with({resource("site", {node})}));
        add("another tenant's group", "tenant.group-taken", with({resource("red", {node})}));
        add("no label", "tenant.no-group", with({resource("", {node})}));
        add("two of a type", "tenant.duplicate-type", with({resource("new", {node}), resource("new", {})}));
        add("tenantname changed", "tenant.name-changed",
            named(tenantObject("vcluster-navy", {"slurm", "user"}, {resource("red", m_sandbox.groupMembers("red"))}),
                  "vcluster-red"));
        add("another's tenantname", "tenant.shared-name",
            named(tenantObject("vcluster-red", {"user"}, {resource("new", {node})}), "vcluster-new"));
    }

    void isRefused()
    {
        QFETCH(QJsonObject, tenant);
        QFETCH(QString, code);
        const QJsonValue before = m_sandbox.get(tenantPath(m_sandbox)).value("items");
        const Sandbox::Run run = apply(tenant);
        VERIFY_EXIT(run, 1);
        VERIFY_CONTAINS(problemCodes(run).join(' '), code);
        QCOMPARE(m_sandbox.get(tenantPath(m_sandbox)).value("items"), before);
    }

    void aRelabelledSharedGroupLeavesNothingBehind()
    {
        const QStringList nodes{m_free.takeFirst()};
        VERIFY_EXIT(apply(named(tenantObject("vcluster-label", {"user"}, {resource("l1", nodes, false)}), "differs")),
                    0);
        VERIFY_EXIT(apply(named(tenantObject("vcluster-label", {"user"}, {resource("l2", nodes, false)}), "differs")),
                    0);
        QVERIFY(!hasGroup("l1"));
        QCOMPARE(m_sandbox.groupMembers("l2"), nodes);
    }

    void aTenantWithoutChildrenOrResourcesIsVerified()
    {
        VERIFY_EXIT(apply(tenantObject("vcluster-bare", {}, {resource("bare", {m_free.takeFirst()})})), 0);
        VERIFY_EXIT(apply(tenantObject("vcluster-bare", {}, {})), 0);
        QVERIFY(!hasGroup("bare"));
    }

    void aHyphenatedTenantLosesItsChildAndAllBelow()
    {
        QVERIFY(createTenant(m_sandbox, "vcluster-deep-blue", {"keep", "user"}, "deep", {}));
        QVERIFY(createSubnamespace(m_sandbox, "vcluster-deep-blue-user", "vcluster-deep-blue-user-x"));
        const QJsonObject wanted = tenantObject("vcluster-deep-blue", {"keep"}, {resource("deep", {})});
        VERIFY_EXIT(m_sandbox.tenurectl({"apply", "-f", "-", "--yes"}, compactJson(wanted)), 1);
        VERIFY_EXIT(apply(wanted), 0);
        QVERIFY(!hasNamespace(m_sandbox, "vcluster-deep-blue-user"));
        QVERIFY(hasNamespace(m_sandbox, "vcluster-deep-blue-keep"));
    }

    void aHyphenatedChildDoesNotTakeAnUnlistedNamespace()
    {
        QVERIFY(createTenant(m_sandbox, "vcluster-h", {"user"}, "h", {}));
        QVERIFY(createSubnamespace(m_sandbox, "vcluster-h", "vcluster-h-data"));
        QVERIFY(problemCodes(apply(tenantObject("vcluster-h", {"user", "data-old"}, {resource("h", {})})))
                    .contains("tenant.hyphen-trap"));
        VERIFY_EXIT(apply(tenantObject("vcluster-h", {"user", "data-old", "data"}, {resource("h", {})})), 0);
        QVERIFY(m_sandbox.get("/api/v1/namespaces/vcluster-h-data").value("status")["phase"] == "Active");
    }

    void aStuckTenantCanBeRepaired_data()
    {
        QTest::addColumn<QString>("label");
        QTest::addColumn<bool>("repeatsNode");
        QTest::newRow("upper-case label") << "Upper" << false;
        QTest::newRow("duplicate xname") << "twice" << true;
    }

    void aStuckTenantCanBeRepaired()
    {
        QFETCH(QString, label);
        QFETCH(bool, repeatsNode);
        const QString name = "vcluster-" + label.toLower();
        const QString node = m_free.takeFirst();
        QVERIFY(m_sandbox
                    .api("POST", tenantPath(m_sandbox),
                         tenantObject(name, {"user"}, {resource(label, QStringList(repeatsNode ? 2 : 1, node))}))
                    .ok());
        QTRY_VERIFY_WITH_TIMEOUT(hasNamespace(m_sandbox, name + "-user") && hasGroup(label) != repeatsNode, 30'000);
        VERIFY_EXIT(apply(tenantObject(name, {"user"}, {resource(label.toLower(), {node})})), 0);
        QVERIFY(isDeployed(m_sandbox, name));
        QCOMPARE(m_sandbox.groupMembers(label.toLower()), QStringList{node});
    }

    void deletingATenantSparesTheGroupThatItAdopted()
    {
        QVERIFY(createAndSettle(
            m_sandbox, tenantObject("vcluster-squat", {"user"}, {resource("site", {m_free.takeFirst()}, false)})));
        VERIFY_EXIT(m_sandbox.tenurectl({"delete", "tenant", "vcluster-squat", "--yes", "--allow-loss"}), 0);
        QVERIFY(hasGroup("site"));
        QCOMPARE(m_sandbox.groupMembers("site"), QStringList());
    }

    void anEditWaitsForTheOneBeforeIt()
    {
        const QStringList nodes{m_free.takeFirst(), m_free.takeFirst()};
        QVERIFY(createTenant(m_sandbox, "vcluster-slow", {"user"}, "slow", nodes.first(1)));
        m_sandbox.setFaults({{"hsmWriteDelayMs", 2000}});
        const auto restore = qScopeGuard([this] { m_sandbox.setFaults({}); });
        QVERIFY(m_sandbox
                    .api("PATCH", tenantPath(m_sandbox, "vcluster-slow"),
                         {{"spec", QJsonObject{{"tenantresources", QJsonArray{resource("slow", nodes)}}}}})
                    .ok());
        VERIFY_EXIT(apply(tenantObject("vcluster-slow", {"user"}, {resource("slow", nodes.first(1))})), 0);
        QCOMPARE(m_sandbox.groupMembers("slow"), nodes.first(1));
    }

    void ofTwoClaimsAtOnceTheLoserLetsGo()
    {
        const QString node = m_free.takeFirst();
        QVERIFY(createTenant(m_sandbox, "vcluster-one", {"user"}, "one", {}) &&
                createTenant(m_sandbox, "vcluster-two", {"user"}, "two", {}));
        m_sandbox.setFaults({{"tapmsPaused", true}});
        // While Tenure waits for TAPMS, HSM gives the node to the other tenant.
        QTimer rival;
        rival.callOnTimeout(this, [&] {
            rival.stop();
            if (!tenantXnames(m_sandbox, "vcluster-two").contains(node)) {
                rival.start();
                return;
            }
            m_sandbox.gateway("POST", hsmPath + QString("/groups/one/members"), {{"id", node}});
            m_sandbox.setFaults({});
        });
        rival.start(50);
        const Sandbox::Run run = m_sandbox.tenurectl({"assign", "vcluster-two", node, "--yes"});
        VERIFY_EXIT(run, 4);
        VERIFY_CONTAINS(run.err, "Another tenant got the nodes first");
        QCOMPARE(tenantXnames(m_sandbox, "vcluster-two"), QStringList());
        QCOMPARE(m_sandbox.groupMembers("one"), QStringList{node});
    }
};

TENURE_TEST(HarmfulInputTest)
#include "HarmfulInputTest.moc"
