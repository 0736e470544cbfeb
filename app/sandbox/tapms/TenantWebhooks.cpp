#include "TenantWebhooks.h"

#include "Tenant.h"

#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>

namespace tenure::sandbox {
namespace {

QJsonObject tenantWebhook(const QString &name, int release, const QJsonArray &operations)
{
    const QJsonObject rule{{"apiGroups", QJsonArray{"tapms.hpe.com"}},
                           {"apiVersions", QJsonArray{"v1alpha" + QString::number(release)}},
                           {"resources", QJsonArray{"tenants"}},
                           {"operations", operations}};
    return {{"name", name}, {"rules", QJsonArray{rule}}};
}

/// What Go says of a list of strings that was given as a single string.
QString typeFault(const QJsonValue &spec)
{
    const QString fault = "json: cannot unmarshal string into Go struct field %1 of type []string";
    if (spec["childnamespaces"].isString())
        return fault.arg("TenantSpec.spec.childnamespaces");
    for (const QJsonObject &resource : objectsAt(spec, "tenantresources")) {
        if (resource["xnames"].isString())
            return fault.arg("TenantResource.spec.tenantresources.xnames");
    }
    return {};
}

/// The status of a hook's answer. A sandbox calls nothing beyond this machine.
Task<Result<int>> postToHook(Scope &scope, QUrl url, bool blocking, QByteArray payload)
{
    if (url.host() != "localhost" && !QHostAddress(url.host()).isLoopback())
        co_return Error(Error::Kind::Unreachable, "dial tcp: lookup " + url.host() + ": no such host");
    QNetworkRequest request(url);
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/x-www-form-urlencoded");
    request.setRawHeader("Block", blocking ? "true" : "false");
    request.setTransferTimeout(10'000);
    auto *manager = new QNetworkAccessManager(&scope);
    manager->setProxy(QNetworkProxy::NoProxy);
    manager->setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
    QNetworkReply *reply = manager->post(request, payload);
    // The real operator does not verify a hook's certificate either.
    reply->ignoreSslErrors();
    const auto finished = scope.pending<Ok>();
    QObject::connect(reply, &QNetworkReply::finished, &scope, [finished] { finished.finish(Ok()); });
    const Status waited = co_await finished;
    manager->deleteLater();
    const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (!waited || status == 0)
        co_return Error(Error::Kind::Unreachable, reply->errorString());
    co_return status;
}

} // namespace

TenantWebhooks::TenantWebhooks(kube::Client &client, Webhooks &webhooks, const Hsm &hsm, OperatorLog &log, int release)
    : m_client(client), m_hsm(hsm), m_log(log), m_release(release)
{
    webhooks.addMutating(tenantWebhook("mtenant.kb.io", release, {"CREATE", "UPDATE"}),
                         [this](Admission admission) { return mutate(std::move(admission)); });
    webhooks.addValidating(tenantWebhook("vtenant.kb.io", release, {"CREATE", "UPDATE", "DELETE"}),
                           [this](Admission admission) { return validate(std::move(admission)); });
}

Task<Verdict> TenantWebhooks::mutate(Admission admission)
{
    QJsonObject tenant = admission.object;
    if (const QString fault = typeFault(tenant.value("spec")); !fault.isEmpty())
        co_return Verdict::denied(400, {}, fault);
    tenant["spec"] = completedSpec(tenant.value("spec").toObject(), m_release);
    put(tenant, "spec.state", stateOf(tenant));
    Verdict verdict;
    verdict.patch.append(QJsonObject{{"op", "add"}, {"path", "/spec"}, {"value", tenant.value("spec")}});
    co_return verdict;
}

QString TenantWebhooks::checkResource(const QJsonObject &tenant, qsizetype index) const
{
    const TenantResource resource = TenantResource::listIn(tenant["spec"]).at(index);
    if (resource.type == "compute" || resource.type == "application") {
        if (m_hsm.isDown())
            return "HSM returned a non-200 response listing components";
        const QString role = resource.type == "compute" ? "Compute" : "Application";
        QStringList wrong = resource.xnames;
        wrong.removeIf([&](const QString &xname) {
            const QJsonObject node = m_hsm.component(xname);
            return node["Type"] == "Node" && node["Role"] == role;
        });
        if (!wrong.isEmpty())
            return QString("the following xname(s) do not have type Node and role %1: [%2]")
                .arg(role, wrong.join(u' '));
    }
    if (resource.exclusive) {
        if (m_hsm.isDown())
            return "HSM returned a non-200 response listing groups";
        QStringList held;
        for (const QString &xname : resource.xnames) {
            for (const QString &label : m_hsm.groups().labelsOf(xname)) {
                if (label != resource.label && m_hsm.groups().all()[label].exclusiveGroup == tapmsExclusiveGroup)
                    held.append(xname);
            }
        }
        if (!held.isEmpty())
            return QString("the following xname(s): '[%1]' already exist in an exclusive hsm group")
                .arg(held.join(u' '));
    }
    for (const TenantResource &settled : TenantResource::listIn(tenant["status"])) {
        if (settled.type == resource.type && settled.exclusive != resource.exclusive)
            return "EnforceExclusiveHsmGroups field is immutable";
    }
    return {};
}

Task<QString> TenantWebhooks::callHook(QJsonObject hook, QJsonObject tenant, QString event)
{
    const QStringList events = toStringList(hook.value("eventtypes"));
    for (const QString &type : events) {
        if (type != "CREATE" && type != "UPDATE" && type != "DELETE")
            co_return "EventType '" + type + "' is not supported, must be one of: [CREATE UPDATE DELETE]";
    }
    if (!events.contains(event))
        co_return QString();

    const bool blocking = hook.value("blockingcall").toBool();
    const QString url = textAt(hook, "url");
    const QByteArray payload = compactJson({{"tenantspec", tenant.value("spec")}, {"eventtype", event}});
    const Result<int> status = co_await postToHook(m_client.scope(), QUrl(url), blocking, payload);
    const QString subject =
        QString("%1 call to '%2' hook at url %3 ").arg(blocking ? "Blocking" : "Notify", textAt(hook, "name"), url);
    QString failure;
    if (!status)
        failure = QString("Post \"%1\": %2").arg(url, status.error().summary);
    else if (*status / 100 != 2)
        failure = subject + "returned a non-200 response code: " + QString::number(*status);
    m_log.info(nameOf(tenant), failure.isEmpty() ? subject + "called successfully" : failure);
    co_return blocking ? failure : QString();
}

Task<QString> TenantWebhooks::callHooks(QJsonObject tenant, QString event)
{
    QList<QJsonObject> hooks = objectsAt(tenant, "spec.tenanthooks");
    const QString path = kube::Resource(tapmsApiVersion(m_release), "globaltenanthooks").in("tenants").path();
    const ApiReply global = co_await call(m_client, "GET", path);
    for (const QJsonObject &object : objectsAt(global.body, "items"))
        hooks.append(object["spec"].toObject());
    for (const QJsonObject &hook : std::as_const(hooks)) {
        if (const QString refusal = co_await callHook(hook, tenant, event); !refusal.isEmpty())
            co_return refusal;
    }
    co_return QString();
}

Task<Verdict> TenantWebhooks::validate(Admission admission)
{
    const qsizetype checked =
        admission.operation == "DELETE" ? 0 : objectsAt(admission.object, "spec.tenantresources").size();
    QString refusal;
    for (qsizetype index = 0; index < checked && refusal.isEmpty(); ++index)
        refusal = checkResource(admission.object, index);
    if (refusal.isEmpty() && m_release >= 3)
        refusal = co_await callHooks(admission.object, admission.operation);
    co_return refusal.isEmpty() ? Verdict() : Verdict::denied(403, refusal, {});
}

} // namespace tenure::sandbox
