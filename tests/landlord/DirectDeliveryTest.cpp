#include "base/TextFile.h"
#include "base/Yaml.h"
#include "support/Registry.h"
#include "support/Sandbox.h"
#include "support/Users.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace tenure;

/// `tenurectl landlord apply`, judged by what the real API server then allows. Each test builds on the last.
class DirectDeliveryTest : public QObject
{
    Q_OBJECT

    static QJsonObject object(const QString &yaml) { return parseYaml(yaml)->first().value.toObject(); }

    test::Sandbox::Run apply(const QString &text, const QStringList &options = {}, const QString &name = "values.yaml")
    {
        const QString path = m_folder.filePath(name);
        if (!writeTextFile(path, text))
            return {};
        return m_sandbox.tenurectl(QStringList{"landlord", "apply", path, "--yes"} + options);
    }

    bool may(const QString &group, const QString &verb, const QString &resource, const QString &ns)
    {
        const QJsonObject review =
            object(QString("spec: {user: someone, groups: ['oidc:%1'], resourceAttributes: "
                           "{verb: %2, resource: '%3', subresource: '%4', namespace: %5}}")
                       .arg(group, verb, resource.section('/', 0, 0), resource.section('/', 1), ns));
        const auto answer = m_sandbox.api("POST", "/apis/authorization.k8s.io/v1/subjectaccessreviews", review);
        return QJsonDocument::fromJson(answer.body)["status"]["allowed"].toBool();
    }

    int tryIngress(const QString &ns, const QString &spec)
    {
        const QString path = "/apis/networking.k8s.io/v1/namespaces/" + ns + "/ingresses?dryRun=All";
        return m_sandbox.api("POST", path, object("{metadata: {name: web}, spec: " + spec + '}')).status;
    }

    int tryHost(const QString &ns, const QString &host) { return tryIngress(ns, "{rules: [{host: '" + host + "'}]}"); }

    net::Response tryPod(const QString &cpu)
    {
        return m_sandbox.api("POST", "/api/v1/namespaces/phys-sim/pods?dryRun=All",
                             object("{metadata: {name: job}, spec: {containers: [{name: main, image: none, "
                                    "resources: {limits: {memory: 1Gi, cpu: '" +
                                    cpu + "'}}}]}}"));
    }

    bool install(const QString &group, const QString &version, const QString &kind, const QString &plural,
                 const QString &scope)
    {
        const QJsonObject definition = object(
            QString("{metadata: {name: %4.%1}, spec: {group: %1, scope: %5, names: {kind: %3, plural: %4}, versions: "
                    "[{name: %2, served: true, storage: true, schema: {openAPIV3Schema: "
                    "{type: object, x-kubernetes-preserve-unknown-fields: true}}}]}}")
                .arg(group, version, kind, plural, scope));
        return m_sandbox.api("POST", "/apis/apiextensions.k8s.io/v1/customresourcedefinitions", definition).ok() &&
               QTest::qWaitFor([&] { return !m_sandbox.get("/apis/" + group).isEmpty(); }, 30'000);
    }

    test::Sandbox m_sandbox;
    QTemporaryDir m_folder;
    QString m_values;

private slots:
    void initTestCase()
    {
        const Status started = m_sandbox.start();
        VERIFY_OK(started);
        m_values = *readTextFile(test::sourcePath("tests/landlord/values.yaml"));
    }

    void createsWhatItCanAndSaysWhatItCannot()
    {
        QCOMPARE(apply(m_values, {"--dry-run"}).exitCode, 0);
        QCOMPARE(apply(m_values, {"--read-only"}).exitCode, 1);
        QCOMPARE(apply(QString(m_values).replace("1.5Gi", "1.5GB")).exitCode, 1);
        QVERIFY(m_sandbox.get("/api/v1/namespaces/phys-sim").isEmpty());

        const auto run = apply(m_values);
        QVERIFY2(run.exitCode == 0, qPrintable(run.out + run.err));
        VERIFY_CONTAINS(run.out, "Flux sources and Kustomizations are not in effect");
        VERIFY_CONTAINS(run.out, "affinity of phys-sim are not in effect");
        QCOMPARE(apply(m_values).out, "Nothing to change.\n");
    }

    void groupsReadOnlyTheirOwn()
    {
        QVERIFY(may("phys.students", "list", "pods", "phys-sim"));
        QVERIFY(!may("phys.students", "list", "pods", "lib-catalog"));
        QVERIFY(!may("phys.admins", "list", "secrets", "phys-sim"));
        QVERIFY(!may("phys.admins", "create", "pods", "phys-sim"));
        for (const char *verb : {"create", "get"}) {
            QVERIFY(may("phys.admins", verb, "pods/exec", "phys-sim"));
            QVERIFY(!may("phys.students", verb, "pods/exec", "phys-sim"));
        }
    }

    void foreignHostsAreRefused()
    {
        for (const char *host : {"sim.example.edu", "physics.example.edu", "a.b.physics.example.edu",
                                 "*.physics.example.edu", "x.phys-sim.tenants.example.edu"})
            QVERIFY2(tryHost("phys-sim", host) == 201, host);
        for (const char *host : {"catalog.example.edu", "x.sim.example.edu", "*.sim.example.edu",
                                 "astrophysics.example.edu", "physics.example", "*.example.edu", ""})
            QVERIFY2(tryHost("phys-sim", host) == 403, host);
        QCOMPARE(tryIngress("phys-sim", "{rules: [{host: sim.example.edu}], tls: [{hosts: [sim.example.edu]}]}"), 201);
        QCOMPARE(tryIngress("phys-sim", "{rules: [{host: sim.example.edu}], tls: [{hosts: [other.edu]}]}"), 403);
        QCOMPARE(tryIngress("phys-sim", "{defaultBackend: {service: {name: a, port: {number: 80}}}}"), 403);
        QCOMPARE(tryHost("default", "catalog.example.edu"), 201);

        QVERIFY(install("cert-manager.io", "v1", "Certificate", "certificates", "Namespaced"));
        const auto tryCertificate = [this](const QString &spec) {
            return m_sandbox
                .api("POST", "/apis/cert-manager.io/v1/namespaces/phys-sim/certificates?dryRun=All",
                     object("{apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {name: a}, spec: " + spec +
                            '}'))
                .status;
        };
        QTRY_COMPARE_WITH_TIMEOUT(tryCertificate("{dnsNames: [sim.example.edu]}"), 201, 30'000);
        QCOMPARE(tryCertificate("{dnsNames: [sim.example.edu], commonName: other.edu}"), 403);
    }

    void aPodOverTheQuotaIsRefused()
    {
        QCOMPARE(tryPod("2").status, 201);
        VERIFY_CONTAINS(tryPod("2100m").body, "exceeded quota");
    }

    void withdrawsAndUndoes()
    {
        const QString less = QString(m_values)
                                 .replace("exec: true", "exec: false")
                                 .remove("      cpu: 2\n")
                                 .replace("sim.example", "new.example");
        QCOMPARE(apply(less).exitCode, 0);
        QTRY_VERIFY(!may("phys.admins", "create", "pods/exec", "phys-sim"));
        QCOMPARE(tryPod("64").status, 201);
        QCOMPARE(tryHost("phys-sim", "sim.example.edu"), 403);

        const auto history = QJsonDocument::fromJson(m_sandbox.tenurectl({"history", "-o", "json"}).out.toUtf8());
        const auto undo = m_sandbox.tenurectl({"undo", history["changes"][0]["id"].toString(), "--yes"});
        QVERIFY2(undo.exitCode == 0, qPrintable(undo.out + undo.err));
        QCOMPARE(apply(m_values).out, "Nothing to change.\n");
    }

    void adoptsNothing()
    {
        const QString namespaces = "/api/v1/namespaces";
        QVERIFY(m_sandbox
                    .api("POST", namespaces,
                         object("metadata: {name: charted, labels: {app.kubernetes.io/managed-by: Helm}}"))
                    .ok());
        QVERIFY(m_sandbox
                    .api("POST", namespaces,
                         object("metadata: {name: synced, labels: {kustomize.toolkit.fluxcd.io/name: a}}"))
                    .ok());
        QVERIFY(m_sandbox.api("POST", namespaces, object("metadata: {name: manual}")).ok());
        const auto run =
            apply("tenants: {charted: , synced: , manual: , vcluster-blue: , phys-sim: , fresh: }", {}, "other.yaml");
        QCOMPARE(run.exitCode, 1);
        for (const char *why : {"charted belongs to Helm", "synced belongs to Flux", "manual already exists",
                                "vcluster-blue belongs to TAPMS", "phys-sim belongs to another values file"})
            VERIFY_CONTAINS(run.out, why);
        QVERIFY(m_sandbox.get(namespaces + "/fresh").isEmpty());

        QCOMPARE(apply("tenants: {fresh: }", {}, "other.yaml").exitCode, 0);
        QCOMPARE(tryHost("fresh", "sim.example.edu"), 403);
        QCOMPARE(apply(m_values).out, "Nothing to change.\n");
    }

    void hostsThatCannotBeTriedAreNotConfirmed()
    {
        // Enough for the delivery, but not for an Ingress.
        QVERIFY(test::grant(m_sandbox, "ida",
                            "[{apiGroups: ['*'], resources: ['*'], verbs: [get, list, watch]}, "
                            "{apiGroups: ['', rbac.authorization.k8s.io, admissionregistration.k8s.io, "
                            "coordination.k8s.io], resources: ['*'], verbs: ['*']}]"));
        const QStringList options{"--kubeconfig", test::actingAs(m_sandbox, "ida"), "-o", "json"};
        const auto run = apply("tenants: {untried: {domains: [untried.example.edu]}}", options, "untried.yaml");
        QVERIFY2(run.exitCode == 0, qPrintable(run.out + run.err));
        QCOMPARE(QJsonDocument::fromJson(run.out.toUtf8())["state"].toString(), "unconfirmed");
        VERIFY_CONTAINS(run.err, "The allowed hosts are written, not confirmed.");
    }

    void usesFluxAndGatekeeperOnceInstalled()
    {
        QVERIFY(install("source.toolkit.fluxcd.io", "v1beta2", "GitRepository", "gitrepositories", "Namespaced"));
        QVERIFY(install("kustomize.toolkit.fluxcd.io", "v1", "Kustomization", "kustomizations", "Namespaced"));
        QVERIFY(install("mutations.gatekeeper.sh", "v1", "Assign", "assign", "Cluster"));
        m_values += "tenure:\n  repository: https://git.example.edu/{tenant}.git\n";
        const auto run = apply(m_values);
        QVERIFY2(run.exitCode == 0, qPrintable(run.out + run.err));
        VERIFY_CONTAINS(run.out, "does not watch the kind Pod");
        VERIFY_CONTAINS(run.out, "phys-sim allow no node");

        const QJsonObject source =
            m_sandbox.get("/apis/source.toolkit.fluxcd.io/v1beta2/namespaces/phys-sim/gitrepositories/phys-sim");
        QCOMPARE(source["spec"]["url"], "https://git.example.edu/phys-sim.git");
        QCOMPARE(source["spec"]["ref"]["branch"], "production");
        const QJsonObject mutator = m_sandbox.get("/apis/mutations.gatekeeper.sh/v1/assign/phys-sim-tolerations");
        QCOMPARE(mutator["spec"]["parameters"]["assign"]["value"][0]["key"], "example.edu/gpu");
        QCOMPARE(apply(m_values).out, "Nothing to change.\n");

        // Its selector matches no namespace, so the webhook is never called.
        const QJsonObject webhook =
            object("{metadata: {name: gatekeeper}, webhooks: [{name: mutation.gatekeeper.sh, sideEffects: None, "
                   "admissionReviewVersions: [v1], clientConfig: {service: {namespace: none, name: none}}, "
                   "namespaceSelector: {matchLabels: {none: none}}, "
                   "rules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}]}]}");
        QVERIFY(
            m_sandbox.api("POST", "/apis/admissionregistration.k8s.io/v1/mutatingwebhookconfigurations", webhook).ok());
        const auto planned = apply(QString(m_values).replace("production", "next"), {"--dry-run"});
        VERIFY_CONTAINS(planned.out, "Update tenant phys-sim");
        QVERIFY(!planned.out.contains("does not watch"));
    }

    void removesOnlyItsOwn()
    {
        const QJsonObject taken = object("metadata: {annotations: {meta.helm.sh/release-name: landlord}}");
        for (const QString &name : QStringList{"lib-catalog", "it-scratch"})
            QVERIFY(m_sandbox.api("PATCH", "/api/v1/namespaces/" + name, taken).ok());
        QCOMPARE(apply("tenant: {}", {"--allow-loss"}).exitCode, 1);
        const auto refused = apply("tenants: {}");
        QCOMPARE(refused.exitCode, 1);
        VERIFY_CONTAINS(refused.out, "Deletes namespace phys-sim");

        const auto run = apply("tenants: {}", {"--allow-loss"});
        QVERIFY2(run.exitCode == 0, qPrintable(run.out + run.err));
        QVERIFY(m_sandbox.get("/api/v1/namespaces/phys-sim").isEmpty());
        QCOMPARE(m_sandbox.get("/apis/mutations.gatekeeper.sh/v1/assign").value("items"), QJsonValue(QJsonArray()));
        QVERIFY(may("lib.devs", "list", "pods", "lib-catalog"));
        QCOMPARE(tryHost("fresh", "sim.example.edu"), 403);
    }
};

TENURE_TEST(DirectDeliveryTest)
#include "DirectDeliveryTest.moc"
