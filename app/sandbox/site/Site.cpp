#include "Site.h"

#include "base/TextFile.h"
#include "base/Tr.h"
#include "base/Yaml.h"
#include "sandbox/tapms/Tenant.h"
#include "sandbox/wlm/Parts.h"
#include "sandbox/yunikorn/YuniKorn.h"

namespace tenure::sandbox {
namespace {

Result<QMap<QString, QJsonObject>> definitionsIn(const QString &folder)
{
    QMap<QString, QJsonObject> found;
    for (const QFileInfo &file : QDir(folder).entryInfoList({"*.yaml", "*.yml", "*.json"}, QDir::Files)) {
        const Result<QString> text = readTextFile(file.filePath());
        if (!text)
            return text.error();
        const auto documents = parseYaml(*text);
        if (!documents)
            return Error(Error::Kind::Invalid, file.filePath() + ": " + documents.error().text());
        for (const YamlDocument &document : *documents) {
            QJsonObject object = document.value.toObject();
            object.remove("status");
            if (object.value("kind") == "CustomResourceDefinition")
                found.insert(nameOf(object), object);
        }
    }
    if (found.isEmpty()) {
        return Error(Error::Kind::Invalid, Tr::tr("%1 holds no CustomResourceDefinition.").arg(folder),
                     Tr::tr("Name a folder of YAML or JSON files."));
    }
    return found;
}

QString shellQuoted(QString text)
{
    static const QRegularExpression plain(R"(\A[\w/:.@+-]+\z)");
    return plain.match(text).hasMatch() ? text : u'\'' + text.replace(u'\'', R"('\'')") + u'\'';
}

} // namespace

Result<QList<QJsonObject>> siteDefinitions(SiteOptions &options)
{
    QMap<QString, QJsonObject> definitions;
    for (const QString &folder : std::as_const(options.definitionFolders)) {
        const auto found = definitionsIn(folder);
        if (!found)
            return found.error();
        definitions.insert(*found);
    }
    for (const QJsonObject &version : objectsAt(definitions.value("tenants.tapms.hpe.com"), "spec.versions")) {
        if (version["storage"].toBool())
            options.tapmsRelease = std::clamp(textAt(version, "name").remove("v1alpha").toInt(), 1, 3);
    }
    for (const QJsonObject &own :
         Hnc::definitions() + tapmsDefinitions(options.tapmsRelease) + QList{slurmClusterDefinition()}) {
        if (!definitions.contains(nameOf(own)))
            definitions.insert(nameOf(own), own);
    }
    return definitions.values();
}

Site::Site(const QDir &directory, const SiteOptions &options, QList<QJsonObject> definitions)
    : m_directory(directory), m_options(options), m_definitions(std::move(definitions)),
      m_controlPlane(m_scope, directory, m_authority), m_admin(m_controlPlane.client("admin")),
      m_hsm(m_scope, m_faults), m_bos(m_scope, m_faults, m_hsm),
      m_gateway(m_authority, m_faults, m_hsm, options.bos ? &m_bos : nullptr),
      m_controllers(directory.filePath("slurm")), m_kubelet(m_controlPlane.client("kubelet"), m_authority, m_faults),
      m_hnc(m_controlPlane.client(hncUser), m_authority, m_faults, options.prefix),
      m_tapms(m_controlPlane.client("cray-tapms-operator"), m_authority, m_hsm, m_faults, m_kubelet,
              options.tapmsRelease),
      m_slurmOperator(m_controlPlane.client("slurm-operator"), m_hsm, m_faults, m_kubelet)
{
    m_kubelet.addContainer("slurmctld", [this](const QJsonObject &pod) { return m_controllers.workloadFor(pod); });
    QObject::connect(&m_faults, &Faults::changed, &m_controlPlane,
                     [this] { m_controlPlane.setApiServerDown(m_faults.apiServerDown()); });
}

// The webhooks are not registered yet, which makes a large site much quicker to fill.
Task<Status> Site::populate(Seed seed)
{
    if (const Status created = co_await createAll(m_admin, seed.systemNamespaces); !created)
        co_return created;
    if (const Status created = co_await createAll(m_admin, seed.system); !created)
        co_return created;
    if (const Status disowned = co_await YuniKorn::disownLabels(m_admin); !disowned)
        co_return disowned;
    m_hnc.start();
    m_slurmOperator.start();
    const QList<QList<QJsonObject>> waves{seed.tenants, seed.children, seed.slurmFiles, seed.slurmClusters};
    for (const QList<QJsonObject> &wave : waves) {
        if (const Status created = co_await createAll(m_admin, wave); !created)
            co_return created;
        if (const Status settled = co_await m_hnc.settle(); !settled)
            co_return settled;
    }

    m_awaited = Tr::tr("its pods");
    const std::function<bool()> running = [this, &seed] { return m_kubelet.readyPods() >= seed.pods; };
    if (const Status ready = co_await waitUntil(m_scope, running); !ready)
        co_return ready;
    const QList<QJsonObject> last = seed.quotas + seed.grants;
    if (const Status created = co_await createAll(m_admin, last); !created)
        co_return created;
    co_return co_await m_hnc.settle();
}

Task<Status> Site::registerWebhooks()
{
    // The API server takes up validating and mutating webhooks apart, each in the order of creation.
    const QList<QList<QJsonObject>> waves{m_hnc.webhooks().configurations("hnc"),
                                          m_tapms.webhooks().configurations("tapms")};
    for (const QList<QJsonObject> &wave : waves) {
        if (const Status created = co_await createAll(m_admin, wave); !created)
            co_return created;
    }
    // This lacks required fields, so only both webhooks together get it as far as a refusal.
    QJsonObject probe = newObject(tapmsApiVersion(m_options.tapmsRelease), "Tenant", "tenants", "probe");
    probe["spec"] = manifest("{childnamespaces: [], tenantresources: [{type: compute, xnames: [none]}]}");
    const std::chrono::milliseconds pause(20);
    for (;;) {
        if (const ApiReply reply = co_await call(m_admin, "POST", collectionOf(probe).path() + "?dryRun=All", probe);
            reply.status == 403)
            co_return Ok();
        if (const Status slept = co_await m_scope.sleep(pause); !slept)
            co_return slept;
    }
}

Status Site::writeEnvironment()
{
    const QMap<QString, QString> variables{{"KUBECONFIG", m_controlPlane.kubeconfig()},
                                           {"TENURE_GATEWAY", m_gateway.url()},
                                           {"TENURE_GATEWAY_CA", m_directory.filePath("pki/ca.crt")},
                                           {"CRAY_CREDENTIALS", m_directory.filePath("token.json")}};
    QString exports;
    for (const auto &[name, value] : variables.asKeyValueRange())
        exports += "export " + name + u'=' + shellQuoted(value) + u'\n';
    Keycloak &keycloak = m_gateway.keycloak();
    const QList<std::pair<QString, QString>> files{
        {"token.json", compactJson(keycloak.tokenFile())}, {"password", keycloak.password() + u'\n'}, {"env", exports}};
    for (const auto &[name, text] : files) {
        if (const Status written = writeTextFile(m_directory.filePath(name), text); !written)
            return written;
    }
    return Ok();
}

Task<Status> Site::start()
{
    if (const Status usable = m_controllers.check(); !usable)
        co_return usable;
    m_awaited = Tr::tr("the API server");
    Task<Status> starting = m_controlPlane.start();
    const Seed seed = seedFor(m_options, buildMachine(m_options, m_hsm), m_hsm, m_gateway.keycloak().clientSecret());
    if (const Status started = co_await starting; !started)
        co_return started;
    if (const Status defined = co_await m_controlPlane.define(m_definitions); !defined)
        co_return defined;
    if (const Status started = co_await m_kubelet.start(); !started)
        co_return started;

    m_awaited = Tr::tr("its namespaces");
    if (const Status populated = co_await populate(seed); !populated)
        co_return populated;
    m_awaited = Tr::tr("its webhooks");
    if (const Status started = co_await m_tapms.start(); !started)
        co_return started;
    if (const Status registered = co_await registerWebhooks(); !registered)
        co_return registered;
    m_awaited = Tr::tr("Slurm's nodes");
    const std::function<bool()> known = [this] { return m_controllers.knowTheirNodes(); };
    if (const Status waited = co_await waitUntil(m_scope, known); !waited)
        co_return waited;
    co_return writeEnvironment();
}

} // namespace tenure::sandbox
