#include "support/Registry.h"
#include "support/Tenants.h"

using namespace tenure;
using namespace tenure::test;

class TapmsVersionsTest : public QObject
{
    Q_OBJECT

private slots:
    void aTenantIsCreatedAndEdited_data()
    {
        QTest::addColumn<QString>("version");
        QTest::addColumn<QString>("release");
        QTest::newRow("v1alpha1") << "v1alpha1" << "v1.4.3";
        QTest::newRow("v1alpha2") << "v1alpha2" << "v1.5.8-2";
        QTest::newRow("v1alpha3") << "v1alpha3" << "v1.9.1";
    }

    /// With TAPMS's own CRDs where they are at hand, on a site with another prefix and no BOS.
    void aTenantIsCreatedAndEdited()
    {
        QFETCH(QString, version);
        QFETCH(QString, release);
        QStringList arguments{"--tenants", "0", "--nodes", "128", "--tapms", version, "--prefix", "lab", "--no-bos"};
        if (const QString crds = sharedPath("upstream/crds/tapms-" + release); !crds.isEmpty())
            arguments << "--crds" << crds;
        Sandbox sandbox;
        const Status started = sandbox.start(arguments);
        VERIFY_OK(started);
        const QStringList nodes = freeNodes(sandbox).first(2);
        const QStringList apply{"apply", "-f", "-", "--yes", "--allow-loss"};

        VERIFY_CONTAINS(sandbox.tenurectl(apply, compactJson(tenantObject("vcluster-a", {}, {}))).out,
                        "start with “lab”");
        VERIFY_EXIT(
            sandbox.tenurectl(apply, compactJson(tenantObject("lab-a", {"user"}, {resource("a", nodes.first(1))}))), 0);

        const bool powersOff = version == "v1alpha2";
        const Sandbox::Run unasked = sandbox.tenurectl({"assign", "lab-a", nodes[1], "--yes"});
        VERIFY_EXIT(unasked, powersOff ? 1 : 0);
        QCOMPARE(unasked.out.contains("powers off the 1 node added or removed: " + nodes[1]), powersOff);
        VERIFY_EXIT(sandbox.tenurectl({"assign", "lab-a", nodes[1], "--yes", "--allow-loss"}), 0);
        QCOMPARE(nodeState(sandbox, nodes[1]) == "Off", powersOff);
        QCOMPARE(sandbox.groupMembers("a"), nodes);

        const Sandbox::Run released = sandbox.tenurectl({"release", nodes[0], "--yes", "--allow-loss"});
        VERIFY_EXIT(released, 0);
        QCOMPARE(released.out.contains("This site has no BOS"), !powersOff);

        QJsonObject withKms = tenantObject("lab-a", {"user"}, {resource("a", nodes.last(1))});
        QJsonObject spec = withKms["spec"].toObject();
        spec["tenantkms"] = QJsonObject{{"enablekms", true}};
        withKms["spec"] = spec;
        VERIFY_EXIT(sandbox.tenurectl(apply, compactJson(withKms)), version == "v1alpha1" ? 1 : 0);
        QCOMPARE(tenantSpec(sandbox, "lab-a").value("tenantkms")["keytype"].toString(),
                 version == "v1alpha1" ? "" : "rsa-3072");
    }
};

TENURE_TEST(TapmsVersionsTest)
#include "TapmsVersionsTest.moc"
