#include "RecordedSite.h"

#include <QRegularExpression>

namespace tenure::test {

Status startRecordedSite(Sandbox &sandbox, const QStringList &arguments)
{
    if (const Status started = sandbox.start(QStringList{"--tenants=0", "--nodes=32"} + arguments); !started)
        return started;
    QJsonArray nodes;
    for (int i = 0; i < 60; ++i)
        nodes.append(QJsonObject{{"ID", QString::asprintf("x1000c0s%db0n%d", i / 2, i % 2)}, {"State", "Ready"}});
    const net::Response added =
        sandbox.gateway("POST", hsmPath + QString("/State/Components"), {{"Components", nodes}});
    return added.ok() ? Status(Ok()) : Error(Error::Kind::Failed, added.body);
}

QStringList realDefinitions(const QString &tapmsRelease)
{
    return {"--crds=" + sharedPath("upstream/crds/hnc-v1.0.0"),
            "--crds=" + sharedPath("upstream/crds/tapms-" + tapmsRelease)};
}

QStringList namespacesOf(const QJsonObject &namespaceList, const QString &tenant)
{
    const QRegularExpression own(u'^' + tenant + R"(\d?(-|$))");
    QStringList names;
    for (const QJsonObject &ns : objectsAt(namespaceList, "items")) {
        if (nameOf(ns).contains(own) && !sandbox::isDeleting(ns))
            names.append(nameOf(ns));
    }
    names.sort();
    return names;
}

QStringList withoutTerminating(const QJsonValue &recordedNamespaces)
{
    QStringList names = toStringList(recordedNamespaces);
    names.removeIf([](const QString &name) { return name.endsWith("(Terminating)"); });
    return names;
}

HookReceiver::HookReceiver()
    : m_server(sandbox::Authority().serverTls(),
               [this](sandbox::HttpRequest request) { return receive(std::move(request)); })
{
}

Task<sandbox::HttpReply> HookReceiver::receive(sandbox::HttpRequest request)
{
    calls.append(request);
    co_return request.path == "/hook-fail" ? 500 : 200;
}

QJsonObject HookReceiver::redirected(const QJsonObject &recorded) const
{
    static const QRegularExpression address(R"(https://127\.0\.0\.1:\d+)");
    return parsed(shown(recorded).replace(address, m_server.url()).toUtf8()).toObject();
}

void replayAdmission(Sandbox &sandbox)
{
    HookReceiver hooks;
    for (const QJsonObject &exchange : recording("tapms/accepted.jsonl")) {
        const net::Response response =
            sandbox.api(textAt(exchange, "method").toUtf8(), textAt(exchange, "path"), exchange["body"].toObject());
        QCOMPARE(shown(parsed(response.body)["spec"]), shown(exchange["replySpec"]));
    }
    for (const QJsonObject &exchange : recording("tapms/refusals.jsonl")) {
        const QString note = textAt(exchange, "note");
        sandbox.setFaults({{"hsmDown", note == "HSM down"}, {"tapmsDown", note == "operator down"}});
        sandbox.gateway("PATCH", hsmPath + QString("/State/Components/x1000c0s0b0n0/Role"),
                        {{"Role", note.startsWith("a held node changed role") ? "Application" : "Compute"}});
        // The conflict names whoever wrote the field, and any tenant will do to find the operator down.
        QJsonObject request = hooks.redirected(exchange);
        request["path"] = textAt(exchange, "path").replace("vcluster-aa", "vcluster-blue");
        QCOMPARE(replayed(sandbox, request), recordedAnswer(exchange).replace(R"(with "client")", R"(with "tenure")"));
    }
    sandbox.setFaults({});
}

} // namespace tenure::test
