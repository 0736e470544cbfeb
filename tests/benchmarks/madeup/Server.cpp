#include "Server.h"

#include "base/Json.h"
#include "base/TextFile.h"
#include "sandbox/common/AtOnce.h"

#include <QSslSocket>

namespace tenure::test {
namespace {

using sandbox::HttpReply;
using sandbox::HttpRequest;

constexpr auto tenantsPath = "/apis/tapms.hpe.com/v1alpha3/namespaces/tenants/tenants";
constexpr auto namespacesPath = "/api/v1/namespaces";
constexpr auto hierarchiesPath = "/apis/hnc.x-k8s.io/v1alpha2/hierarchyconfigurations";

QByteArray arrayOf(qsizetype count, const std::function<QJsonObject(int)> &item)
{
    QByteArrayList items;
    for (int i = 0; i < count; ++i)
        items.append(compactJson(item(i)));
    return '[' + items.join(',') + ']';
}

QByteArray kubernetesList(const QByteArray &items)
{
    return R"({"metadata":{"resourceVersion":"1"},"items":)" + items + '}';
}

QByteArray preferring(const char *groupVersion)
{
    return compactJson({{"preferredVersion", QJsonObject{{"groupVersion", groupVersion}}}});
}

QHash<QString, QByteArray> repliesFor(const Machine &machine)
{
    const QList<QStringList> lineages = machine.lineages();
    const auto perNamespace = [&lineages](auto object) {
        return kubernetesList(arrayOf(lineages.size(), [&](int i) { return object(lineages[i]); }));
    };
    const auto [tenants, nodes] = std::pair(machine.shape().tenants, machine.shape().nodes);
    const QString hsm = "/apis/smd/hsm/v2";
    return {{"/version", "{}"},
            {"/apis/tapms.hpe.com", preferring("tapms.hpe.com/v1alpha3")},
            {"/apis/hnc.x-k8s.io", preferring("hnc.x-k8s.io/v1alpha2")},
            {"/apis/authorization.k8s.io/v1/selfsubjectaccessreviews", R"({"status":{"allowed":true}})"},
            {tenantsPath, kubernetesList(arrayOf(tenants, [&machine](int i) { return machine.tenant(i); }))},
            {namespacesPath, perNamespace(Machine::namespaceAt)},
            {hierarchiesPath, perNamespace(Machine::hierarchyAt)},
            {"/api/v1/configmaps", kubernetesList("[]")},
            {"/apis/bos/v2/healthz", "{}"},
            {hsm + "/State/Components",
             R"({"Components":)" + arrayOf(nodes, std::bind_front(&Machine::component, machine)) + '}'},
            {hsm + "/groups", arrayOf(tenants, std::bind_front(&Machine::group, machine))},
            {hsm + "/partitions", "[]"},
            {hsm + "/Inventory/Hardware/Query/s0", R"({"Nodes":)" + arrayOf(nodes, Machine::nodeSummary) + '}'},
            {hsm + "/Inventory/Hardware", arrayOf(nodes, Machine::processor)}};
}

} // namespace

Server::Server(const Machine &machine)
    : m_machine(machine), m_replies(repliesFor(machine)),
      m_http(
          m_authority.serverTls(), [this](const HttpRequest &request) { return sandbox::atOnce(answer(request)); },
          std::bind_front(&Server::takeWatch, this))
{
    m_ticker.setTimerType(Qt::PreciseTimer);
    m_ticker.callOnTimeout(&m_http, [this] { sendDueEvents(); });
}

Status Server::describeIn(const QString &directory) const
{
    const QList<std::pair<QString, QString>> files{
        {"ca.crt", m_authority.certificate()},
        {"token.json", R"({"access_token": "made-up"})"},
        {"kubeconfig", QString("clusters: [{name: c, cluster: {server: '%1', certificate-authority: ca.crt}}]\n"
                               "contexts: [{name: sandbox, context: {cluster: c}}]\ncurrent-context: sandbox\n")
                           .arg(m_http.url())},
        {"env", QString("export KUBECONFIG='%1/kubeconfig'\nexport CRAY_CREDENTIALS='%1/token.json'\n"
                        "export TENURE_GATEWAY_CA='%1/ca.crt'\nexport TENURE_GATEWAY=%2\n")
                    .arg(directory, m_http.url())}};
    for (const auto &[name, text] : files) {
        if (Status written = writeTextFile(directory + u'/' + name, text); !written)
            return written;
    }
    return Ok();
}

HttpReply Server::answer(const HttpRequest &request)
{
    if (request.path == u"/requests")
        return HttpReply::json(200, QJsonObject{{"count", std::exchange(m_requests, 0) - 1}});
    if (request.path == u"/events") {
        m_eventsPerSecond = request.json().value("perSecond").toInt();
        m_events = 0;
        m_sinceFirstEvent.start();
        m_eventsPerSecond > 0 ? m_ticker.start(2) : m_ticker.stop();
        return {200};
    }
    if (request.value("type") == u"NodeAccel")
        return {200, "[]"};
    return m_replies.contains(request.path) ? HttpReply(200, m_replies[request.path]) : HttpReply::noRoute();
}

bool Server::takeWatch(const HttpRequest &request, QSslSocket *socket)
{
    ++m_requests;
    if (request.value("watch").isEmpty())
        return false;
    socket->write("HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n");
    m_watches.insert(request.path, socket);
    return true;
}

void Server::sendDueEvents()
{
    constexpr int kinds = 5;
    for (; m_events < m_sinceFirstEvent.elapsed() * m_eventsPerSecond / 1000; ++m_events) {
        const int round = m_events / kinds;
        const int tenants = m_machine.shape().tenants;
        const auto extra = [tenants](int number) {
            const QString tenant = Machine::tenantName(number % tenants);
            return QStringList{tenant + "-extra", tenant, "tenants"};
        };
        const int kind = m_events % kinds;
        const QStringList lineage = extra(kind <= 2 ? round + tenants / 2 : round);
        if (kind == 0)
            send(tenantsPath, "MODIFIED", m_machine.tenant(round % tenants, round % 3 ? "Deploying" : "Deployed"));
        else if (kind % 2 == 1)
            send(namespacesPath, kind <= 2 ? "ADDED" : "DELETED", Machine::namespaceAt(lineage));
        else
            send(hierarchiesPath, kind <= 2 ? "ADDED" : "DELETED", Machine::hierarchyAt(lineage));
    }
}

void Server::send(const QString &path, const char *type, const QJsonObject &object)
{
    for (const QPointer<QSslSocket> &socket : m_watches.values(path)) {
        if (socket)
            socket->write(compactJson({{"type", type}, {"object", object}}) + '\n');
    }
}

} // namespace tenure::test
