#include "RecordedSite.h"

using namespace tenure;
using namespace tenure::test;

class TapmsReplayTest : public QObject
{
    Q_OBJECT

    static QString essentials(QJsonObject tenant)
    {
        if (!textAt(tenant, "status.uuid").isEmpty())
            put(tenant, "status.uuid", at(tenant, "status.uuid") == at(tenant, "metadata.uid"));
        return shown(QJsonArray{tenant.value("spec"), tenant.value("status"), at(tenant, "metadata.finalizers")});
    }

    static QStringList xnamesIn(const QJsonObject &tenant)
    {
        return toStringList(objectsAt(tenant, "spec.tenantresources").value(0).value("xnames"));
    }

    static QStringList nodesThatAreOff(Sandbox &sandbox)
    {
        QStringList xnames;
        const net::Response response = sandbox.gateway("GET", hsmPath + QString("/State/Components?state=Off"));
        for (const QJsonObject &node : objectsAt(parsed(response.body), "Components"))
            xnames.append(textAt(node, "ID"));
        return xnames;
    }

    static void replayHooksAndVersions(Sandbox &sandbox)
    {
        HookReceiver hooks;
        const QString call = toStringList(recording("tapms/hooks.jsonl").first().value("hookCalls")).first();
        const QJsonObject payload = hooks.redirected(parsed(call.sliced(call.indexOf(u'{')).toUtf8()).toObject());
        QJsonObject tenant = sandbox::newObject("tapms.hpe.com/v1alpha3", "Tenant", {}, "vcluster-red");
        tenant["spec"] = payload["tenantspec"];
        put(tenant, "spec.state", QJsonValue::Undefined);
        QCOMPARE(sandbox.api("POST", tenantsPath + QString("?dryRun=All"), tenant).status, 201);
        QCOMPARE(hooks.calls.size(), 1);
        QCOMPARE(shown(hooks.calls.first().json()), shown(payload));
        QCOMPARE(hooks.calls.first().headers.value("block"), "false");

        const QString red = tenantsPath + QString("/vcluster-red");
        QCOMPARE(sandbox.api("POST", tenantsPath, tenant).status, 201);
        EVENTUALLY(at(sandbox.get(red), "metadata.finalizers").isArray());
        QVERIFY(
            sandbox.api("PATCH", QString(red).replace("v1alpha3", "v1alpha2"), manifest("metadata: {labels: {a: b}}"))
                .ok());
        QCOMPARE(shown(at(sandbox.get(red), "spec.tenanthooks")), "[]");

        QJsonObject global = sandbox::newObject("tapms.hpe.com/v1alpha3", "GlobalTenantHook", {}, "audit");
        global["spec"] = objectsAt(tenant, "spec.tenanthooks").first();
        put(global, "spec.eventtypes", QJsonArray{"DELETE"});
        const QString globals = "/apis/tapms.hpe.com/v1alpha3/namespaces/tenants/globaltenanthooks";
        QCOMPARE(sandbox.api("POST", globals, global).status, 201);
        QCOMPARE(sandbox.api("DELETE", red + "?dryRun=All").status, 200);
        QCOMPARE(textAt(hooks.calls.last().json(), "eventtype"), "DELETE");
        QCOMPARE(sandbox.api("DELETE", globals + "/audit").status, 200);
    }

private slots:
    void initTestCase() { SKIP_WITHOUT_SHARED(); }

    void lifeCycle_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::newRow("v1alpha3") << realDefinitions("v1.9.1");
        QTest::newRow("v1alpha2") << QStringList("--tapms=v1alpha2");
        QTest::newRow("v1alpha1") << realDefinitions("v1.4.3");
    }

    void lifeCycle()
    {
        QFETCH(QStringList, arguments);
        const QString version = QTest::currentDataTag();
        Sandbox sandbox;
        const Status started = startRecordedSite(sandbox, arguments);
        VERIFY_OK(started);
        QCOMPARE(textAt(sandbox.get("/apis/tapms.hpe.com"), "preferredVersion.version"), version);

        const QString path = QString(tenantsPath).replace("v1alpha3", version) + "/vcluster-blue";
        QString step;
        QJsonObject last;
        QStringList poweredOff;
        for (QJsonObject line : recording("tapms/lifecycle-" + version + ".jsonl")) {
            if (line.contains("step")) {
                step = textAt(line, "step");
                put(line, "body.metadata.resourceVersion", QJsonValue::Undefined);
                const net::Response response =
                    sandbox.api(textAt(line, "method").toUtf8(), textAt(line, "path"), line.value("body").toObject());
                QCOMPARE(response.status, line.value("status").toInt());
                QCOMPARE(shown(parsed(response.body)["spec"]), shown(at(line, "reply.spec")));
            } else if (line.contains("object")) {
                last = line.value("type") == "DELETED" ? QJsonObject() : line.value("object").toObject();
            } else {
                EVENTUALLY_EQUAL(essentials(sandbox.get(path)), essentials(last));
                EVENTUALLY_EQUAL(namespacesOf(sandbox.get("/api/v1/namespaces"), "vcluster-blue"),
                                 withoutTerminating(line.value("namespacesAfter")));
                QCOMPARE(sandbox.groupMembers("blue"), xnamesIn(last));
                if (shown(line).contains("POWER POST"))
                    poweredOff += xnamesIn(last);
                poweredOff.removeDuplicates();
                QCOMPARE(nodesThatAreOff(sandbox), poweredOff);
                if (step == "create" && version == "v1alpha3") {
                    replayAdmission(sandbox);
                    replayHooksAndVersions(sandbox);
                }
            }
        }
    }
};

TENURE_TEST(TapmsReplayTest)
#include "TapmsReplayTest.moc"
