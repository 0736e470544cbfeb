#include "SandboxSite.h"
#include "base/TextFile.h"
#include "base/Yaml.h"
#include "site/NamespaceEdits.h"
#include "site/Systems.h"
#include "support/Await.h"
#include "support/Registry.h"
#include "support/Tenants.h"
#include "support/Users.h"

using namespace tenure;
using namespace tenure::test;

class LimitedRightsTest : public QObject
{
    Q_OBJECT

    static constexpr auto rbac = "/apis/rbac.authorization.k8s.io/v1";

    Sandbox m_sandbox;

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
        const QStringList stranger{"--kubeconfig", actingAs(m_sandbox, "stranger")};
        for (const QStringList &command :
             QList<QStringList>{{"tree"}, {"doctor"}, {"get", "tenants"}, {"get", "nodes", "--free"}}) {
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

    void theDoctorExaminesWhatIsTheUsersOwn()
    {
        const QStringList doctor{"doctor", "-o", "json", "--context", "sandbox-tenant"};
        const QString members = "/apis/smd/hsm/v2/groups/%1/members";
        const QString others = m_sandbox.groupMembers("red").first();
        const QString own = m_sandbox.groupMembers("ml").first();
        QVERIFY(m_sandbox.gateway("DELETE", members.arg("red") + u'/' + others).ok());
        const Sandbox::Run healthy = m_sandbox.tenurectl(doctor);
        VERIFY_EXIT(healthy, 0);
        VERIFY_CONTAINS(healthy.err, "only your own");
        QCOMPARE(outputOf(healthy).value("partial"), true);
        QCOMPARE(problemCodes(healthy), QStringList());

        QVERIFY(m_sandbox.gateway("DELETE", members.arg("ml") + u'/' + own).ok());
        const Sandbox::Run drifted = m_sandbox.tenurectl(doctor);
        VERIFY_EXIT(drifted, 1);
        QVERIFY(problemCodes(drifted).contains("drift.members"));
        QVERIFY(m_sandbox.gateway("POST", members.arg("red"), {{"id", others}}).ok());
        QVERIFY(m_sandbox.gateway("POST", members.arg("ml"), {{"id", own}}).ok());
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

    void aTenantAdministratorUndoesTheirChangeButNoTenants()
    {
        const auto asTenant = [this](const QStringList &command) {
            return m_sandbox.tenurectl(command + QStringList{"--context", "sandbox-tenant"});
        };
        const auto latest = [&] {
            return outputOf(asTenant({"history", "-o", "json"})).value("changes")[0]["id"].toString();
        };
        const QString before = asTenant({"slurm", "get", "ml"}).out;
        const QString file = m_sandbox.directory() + "/slurm.conf";
        QVERIFY(writeTextFile(file, before + "KillWait=44\n"));
        VERIFY_EXIT(asTenant({"slurm", "put", "ml", file, "--yes"}), 0);
        VERIFY_EXIT(asTenant({"resume"}), 0);
        VERIFY_EXIT(asTenant({"undo", latest(), "--yes"}), 0);
        QCOMPARE(asTenant({"slurm", "get", "ml"}).out, before);

        VERIFY_EXIT(m_sandbox.tenurectl({"assign", "vcluster-red", freeNodes(m_sandbox).first(), "--yes"}), 0);
        VERIFY_EXIT(asTenant({"undo", latest(), "--yes", "--allow-loss"}), 3);
    }

    void aTenantsGroupLeadsToItsNamespaces()
    {
        QVERIFY(create("/namespaces/vcluster-red/rolebindings", R"(
metadata: {name: viewers}
roleRef: {kind: ClusterRole, name: admin}
subjects: [{kind: Group, name: "oidc:vcluster-red-tenant-admin"}])"));
        const QStringList tree{"tree", "--kubeconfig", actingAs(m_sandbox, "rob", "oidc:vcluster-red-tenant-admin")};
        QTRY_COMPARE_WITH_TIMEOUT(m_sandbox.tenurectl(tree).out, m_sandbox.tenurectl({"tree", "vcluster-red"}).out,
                                  longEnough);
    }

    void aPlanChecksAllItsRightsFirst()
    {
        // Enough for the Tenant, but not for the Slurm steps that follow.
        QVERIFY(grant(m_sandbox, "tess", R"(
- {apiGroups: ["*"], resources: ["*"], verbs: [get, list, watch]}
- {apiGroups: [""], resources: [pods/exec], verbs: [create]}
- {apiGroups: [tapms.hpe.com], resources: [tenants], verbs: [patch]})"));
        const QStringList before = tenantXnames(m_sandbox, "vcluster-blue");
        const Sandbox::Run run = m_sandbox.tenurectl({"assign", "vcluster-blue", freeNodes(m_sandbox).first(), "--yes",
                                                      "-o", "json", "--kubeconfig", actingAs(m_sandbox, "tess")});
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
