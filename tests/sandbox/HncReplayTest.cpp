#include "RecordedSite.h"
#include "sandbox/common/Api.h"

using namespace tenure;
using namespace tenure::test;

class HncReplayTest : public QObject
{
    Q_OBJECT

    static constexpr auto hnc = "hnc.x-k8s.io/v1alpha2";
    static constexpr auto config = "/apis/hnc.x-k8s.io/v1alpha2/hncconfigurations/config";

    static QString essentials(QJsonObject object)
    {
        QJsonObject metadata;
        for (const char *key : {"namespace", "name", "labels", "annotations", "finalizers"})
            metadata[key] = object.value("metadata")[key];
        object["metadata"] = metadata;
        return shown(object);
    }

    QString now(const QJsonObject &recorded)
    {
        return essentials(m_sandbox->get(sandbox::collectionOf(recorded).path(nameOf(recorded))));
    }

    /// Waits until the request is accepted: a namespace takes a moment to come.
    void add(const QJsonObject &object)
    {
        const auto added = [&] { return m_sandbox->api("POST", sandbox::collectionOf(object).path(), object).ok(); };
        QVERIFY2(QTest::qWaitFor(added, patienceMs), qPrintable(shown(object)));
    }

    void addChild(const QString &name, const QString &parent)
    {
        add(sandbox::newObject("v1", "Namespace", {}, name));
        QJsonObject hierarchy = sandbox::newObject(hnc, "HierarchyConfiguration", name, "hierarchy");
        put(hierarchy, "spec.parent", parent);
        const QString path = sandbox::collectionOf(hierarchy).path();
        // HNC has made one already for a namespace that is somebody's parent.
        const auto written = [&] {
            return m_sandbox->api("POST", path, hierarchy).ok() ||
                   m_sandbox->api("PATCH", path + "/hierarchy", hierarchy).ok();
        };
        QVERIFY(QTest::qWaitFor(written, patienceMs));
    }

    void addSecret(const QString &ns, const QString &name, const QJsonObject &recorded = {})
    {
        QJsonObject secret = sandbox::newObject("v1", "Secret", ns, name);
        put(secret, "stringData.k", ns == "tenants" ? "v" : "own");
        put(secret, "metadata.annotations", recorded["annotations"]);
        put(secret, "metadata.finalizers", recorded["finalizers"]);
        add(secret);
    }

    void setSecrets(const QString &mode)
    {
        QJsonObject patch;
        QList<QJsonObject> entries = objectsAt(m_sandbox->get(config), "spec.resources").mid(0, 4);
        put(patch, "spec.resources", sandbox::toArray(entries << QJsonObject{{"resource", "secrets"}, {"mode", mode}}));
        QCOMPARE(m_sandbox->api("PATCH", config, patch).status, 200);
        EVENTUALLY_EQUAL(textAt(objectsAt(m_sandbox->get(config), "status.resources").value(4), "mode"), mode);
    }

    QString copiesOf(const QString &name)
    {
        QJsonArray namespaces;
        const QString query = "?labelSelector=hnc.x-k8s.io/inherited-from&fieldSelector=metadata.name=" + name;
        for (const QJsonObject &copy : objectsAt(m_sandbox->get("/api/v1/secrets" + query), "items"))
            namespaces.append(sandbox::namespaceOf(copy));
        return shownUnordered(namespaces);
    }

    void buildHealthyTree()
    {
        QVERIFY(m_sandbox->api("DELETE", "/api/v1/namespaces/multi-tenancy/limitranges/default-limits").ok());
        const QList<QJsonObject> recorded = recording("hnc/healthy.jsonl");
        for (const QJsonObject &object : recorded) {
            if (object["kind"] == "SubnamespaceAnchor")
                add(sandbox::newObject(hnc, "SubnamespaceAnchor", sandbox::namespaceOf(object), nameOf(object)));
        }
        addChild("vcluster-blue-full", "vcluster-blue");
        for (const QJsonObject &object : recorded)
            EVENTUALLY_EQUAL(now(object), essentials(object));
    }

    void propagate()
    {
        addSecret("tenants", "clash");
        addSecret("vcluster-red", "clash");
        setSecrets("Propagate");
        for (const QJsonObject &line : recording("hnc/propagation.jsonl")) {
            if (line.contains("source")) {
                const QString name = textAt(line, "source").section(u'/', 1);
                addSecret("tenants", name, line);
                EVENTUALLY_EQUAL(copiesOf(name), shownUnordered(line["copiesIn"]));
            } else if (const QJsonValue copy = line[line.contains("copy") ? "copy" : "clashInVclusterRed"];
                       copy.isObject()) {
                EVENTUALLY_EQUAL(now(copy.toObject()), essentials(copy.toObject()));
            } else if (line.keys() == QStringList("configStatus")) {
                EVENTUALLY_EQUAL(shown(m_sandbox->get(config).value("status")), shown(line["configStatus"]));
            }
        }
        EVENTUALLY(shown(m_sandbox->get("/api/v1/namespaces/tenants/events")).contains("CannotPropagateObject"));

        const QString everywhere = copiesOf("plain");
        setSecrets("Ignore");
        QCOMPARE(copiesOf("plain"), everywhere);
        setSecrets("Remove");
        EVENTUALLY_EQUAL(copiesOf("plain"), "[]");
        setSecrets("Propagate");
        EVENTUALLY_EQUAL(copiesOf("plain"), everywhere);
    }

    void refuse()
    {
        addSecret("vcluster-red", "mine");
        EVENTUALLY(copiesOf("mine") != "[]");
        for (const QJsonObject &exchange : recording("hnc/refusals.jsonl")) {
            const QString note = textAt(exchange, "note");
            if (note == "move would overwrite")
                addSecret("vcluster-blue-full", "mine");
            if (note == "Remove to Propagate would overwrite") {
                setSecrets("Remove");
                addSecret("tenants", "mine");
                EVENTUALLY_EQUAL(copiesOf("plain"), "[]");
            }
            m_sandbox->setFaults({{"hncDown", note == "HNC manager down"}});
            // A webhook sees a new object a moment after it is made, so rehearse until it does.
            QJsonObject rehearsal = exchange;
            if (note.endsWith("would overwrite"))
                rehearsal["path"] = textAt(exchange, "path") + "?dryRun=All";
            EVENTUALLY_EQUAL(replayed(*m_sandbox, rehearsal), recordedAnswer(exchange));
        }
        m_sandbox->setFaults({{"tapmsDown", true}});
        m_sandbox->setFaults({});
        EVENTUALLY_EQUAL(objectsAt(m_sandbox->get(config), "status.resources").size(), 4);
    }

    void breakTree()
    {
        const QString red = QString("/apis/") + hnc + "/namespaces/vcluster-red/";
        add(sandbox::newObject(hnc, "SubnamespaceAnchor", "vcluster-red-user", "vcluster-red-user-a"));
        EVENTUALLY(m_sandbox->api("DELETE", red + "subnamespaceanchors/vcluster-red-user?dryRun=All").status == 403);
        QVERIFY(m_sandbox
                    ->api("PATCH", red + "hierarchyconfigurations/hierarchy",
                          manifest("spec: {allowCascadingDeletion: true}"))
                    .ok());
        EVENTUALLY(m_sandbox->api("DELETE", red + "subnamespaceanchors/vcluster-red-user").ok());

        const QString webhooks = "/apis/admissionregistration.k8s.io/v1/validatingwebhookconfigurations/";
        QVERIFY(m_sandbox->api("DELETE", webhooks + "hnc-validating-webhook-configuration").ok());
        addChild("vcluster-p-c", "vcluster-p");
        addChild("vcluster-p-c-g", "vcluster-p-c");
        addChild("vcluster-cy1", "vcluster-cy2");
        addChild("vcluster-cy2", "vcluster-cy1");
        add(manifest("{apiVersion: v1, kind: Namespace, metadata: {name: vcluster-noanchor, annotations: "
                     "{hnc.x-k8s.io/subnamespace-of: vcluster-red}}}"));
        for (const char *name : {"green", "vcluster-blue-full"})
            add(sandbox::newObject(hnc, "SubnamespaceAnchor", "vcluster-red", name));

        for (const QJsonObject &object : recording("hnc/broken.jsonl")) {
            if (object["kind"] == "HNCConfiguration")
                EVENTUALLY_EQUAL(shown(at(m_sandbox->get(config), "status.conditions")),
                                 shown(at(object, "status.conditions")));
            else
                EVENTUALLY_EQUAL(now(object), essentials(object));
        }
        QVERIFY(m_sandbox->get("/api/v1/namespaces/vcluster-red-user-a").isEmpty());
    }

    std::unique_ptr<Sandbox> m_sandbox;

private slots:
    void initTestCase() { SKIP_WITHOUT_SHARED(); }

    void recordings_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<bool>("deletes");
        QTest::newRow("own definitions") << QStringList() << false;
        QTest::newRow("real definitions") << realDefinitions("v1.9.1") << true;
    }

    void recordings()
    {
        QFETCH(QStringList, arguments);
        QFETCH(bool, deletes);
        m_sandbox = std::make_unique<Sandbox>();
        const Status started = startRecordedSite(*m_sandbox, arguments);
        VERIFY_OK(started);
        for (const auto part : {&HncReplayTest::buildHealthyTree, &HncReplayTest::propagate, &HncReplayTest::refuse}) {
            if (!QTest::currentTestFailed())
                (this->*part)();
        }
        // Namespaces take long to go, so once is enough.
        if (deletes && !QTest::currentTestFailed())
            breakTree();
    }
};

TENURE_TEST(HncReplayTest)
#include "HncReplayTest.moc"
