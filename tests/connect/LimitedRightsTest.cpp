#include "SandboxSite.h"
#include "base/TextFile.h"
#include "base/Yaml.h"
#include "site/NamespaceEdits.h"
#include "site/Systems.h"
#include "support/Await.h"
#include "support/Registry.h"
#include "support/Tenants.h"

using namespace tenure;
using namespace tenure::test;

class LimitedRightsTest : public QObject
{
    Q_OBJECT

    static constexpr auto rbac = "/apis/rbac.authorization.k8s.io/v1";

    Sandbox m_sandbox;

    /// A kubeconfig for acting as this user, with one group.
    QString actingAs(const QString &user, const QString &group = "nobody") const
    {
        QJsonObject config = parseYaml(*readTextFile(m_sandbox.kubeconfig()))->first().value.toObject();
        const QJsonObject fields{
            {"token", config.value("users")[0]["user"]["token"]}, {"as", user}, {"as-groups", QJsonArray{group}}};
        config["users"] = QJsonArray{QJsonObject{{"name", "admin"}, {"user", fields}}};
        const QString path = m_sandbox.kubeconfig() + u'-' + user;
        return writeTextFile(path, toYaml(config)) ? path : QString();
    }

    bool create(const QString &path, const QString &yaml)
    {
        return m_sandbox.api("POST", rbac + path, parseYaml(yaml)->first().value.toObject()).ok();
    }

    site::ConnectOptions asTenantAdmin() const
    {
        site::ConnectOptions options = optionsOf(m_sandbox);
        options.context = "sandbox-tenant";
        return options;
    }

private slots:
    void initTestCase()
    {
        const Status started = m_sandbox.start({"--tenants", "3"});
        VERIFY_OK(started);
    }

    void forbiddenIsNeverEmpty()
    {
        const QStringList stranger{"--kubeconfig", actingAs("stranger")};
        for (const QStringList &command :
             QList<QStringList>{{"tree"}, {"get", "tenants"}, {"get", "nodes", "--free"}}) {
            const Sandbox::Run run = m_sandbox.tenurectl(command + stranger);
            VERIFY_EXIT(run, 3);
            VERIFY_CONTAINS(run.err, "does not allow this");
        }
        // Seeing one tenant, every other tenant's node would look free.
        VERIFY_EXIT(m_sandbox.tenurectl({"get", "nodes", "--free", "--context", "sandbox-tenant"}), 3);
    }

    void aTenantAdministratorSeesTheirOwn()
    {
        const Sandbox::Run tree = m_sandbox.tenurectl({"tree", "--context", "sandbox-tenant"});
        QCOMPARE(tree.out, m_sandbox.tenurectl({"tree", "vcluster-ml"}).out);
        VERIFY_CONTAINS(tree.err, "only your own");

        SandboxSite site(asTenantAdmin());
        QCOMPARE(site->tenants->keys(), QStringList{"vcluster-ml"});
        QCOMPARE(site->slurm->keys(), QStringList{"ml"});
        const auto systems = resultOf(site::surveySystems(&site.site));
        VERIFY_OK(systems);
        QCOMPARE(systems->user, "tenant-admin");
        QCOMPARE(systems->all[1].rights, "Read and change in vcluster-ml and below");
        QCOMPARE(systems->all[2].rights, "Read vcluster-ml");
        QVERIFY(!systems->lacks("YuniKorn"));
    }

    void aTenantAdministratorManagesSubnamespaces()
    {
        SandboxSite site(asTenantAdmin());
        site::setSubnamespace(site.draft, "vcluster-ml", "vcluster-ml-lab", true);
        QCOMPARE(site.apply(), "");
        QTRY_VERIFY_WITH_TIMEOUT(site->namespaces->find("vcluster-ml-lab"), longEnough);
        site::setSubnamespace(site.draft, "vcluster-ml", "vcluster-ml-lab", false);
        QCOMPARE(site.apply(), "");
        QTRY_VERIFY_WITH_TIMEOUT(!site->namespaces->find("vcluster-ml-lab"), longEnough);
        QVERIFY(site->namespaces.isLive());
    }

    void aTenantsGroupLeadsToItsNamespaces()
    {
        QVERIFY(create("/namespaces/vcluster-red/rolebindings", R"(
metadata: {name: viewers}
roleRef: {kind: ClusterRole, name: admin}
subjects: [{kind: Group, name: "oidc:vcluster-red-tenant-admin"}])"));
        const QStringList tree{"tree", "--kubeconfig", actingAs("rob", "oidc:vcluster-red-tenant-admin")};
        QTRY_COMPARE_WITH_TIMEOUT(m_sandbox.tenurectl(tree).out, m_sandbox.tenurectl({"tree", "vcluster-red"}).out,
                                  longEnough);
    }

    void aPlanChecksAllItsRightsFirst()
    {
        // Enough for the Tenant, but not for the Slurm steps that follow.
        QVERIFY(create("/clusterroles", R"(
metadata: {name: tenants-only}
rules:
- {apiGroups: ["*"], resources: ["*"], verbs: [get, list, watch]}
- {apiGroups: [""], resources: [pods/exec], verbs: [create]}
- {apiGroups: [tapms.hpe.com], resources: [tenants], verbs: [patch]})"));
        QVERIFY(create("/clusterrolebindings", R"(
metadata: {name: tenants-only}
roleRef: {kind: ClusterRole, name: tenants-only}
subjects: [{kind: User, name: tess}])"));
        const QStringList before = tenantXnames(m_sandbox, "vcluster-blue");
        const Sandbox::Run run = m_sandbox.tenurectl({"assign", "vcluster-blue", freeNodes(m_sandbox).first(), "--yes",
                                                      "-o", "json", "--kubeconfig", actingAs("tess")});
        VERIFY_EXIT(run, 3);
        QVERIFY2(problemCodes(run).contains("site.forbidden"), qPrintable(run.out));
        VERIFY_CONTAINS(run.out, "create jobs.batch in namespace slurm-operator");
        QCOMPARE(tenantXnames(m_sandbox, "vcluster-blue"), before);
    }

    void readOnlyIsSavedForOneContextAndHoldsInTenurectl()
    {
        const QString key = site::Connection::resolve(optionsOf(m_sandbox))->key;
        QVERIFY(site::SiteSettings::change(key, [](site::SiteSettings &saved) { saved.readOnly = true; }));
        const Sandbox::Run run = m_sandbox.tenurectl({"assign", "vcluster-red", freeNodes(m_sandbox).first(), "--yes"});
        VERIFY_EXIT(run, 1);
        VERIFY_CONTAINS(run.err, "read-only");
        QVERIFY(!site::Connection::resolve(asTenantAdmin())->readOnly);
    }
};

TENURE_TEST(LimitedRightsTest)
#include "LimitedRightsTest.moc"
