#include "Webhooks.h"

namespace tenure::sandbox {

Verdict Verdict::denied(int code, const QString &reason, const QString &message, const QJsonObject &details)
{
    Verdict verdict;
    verdict.status = {{"code", code}, {"reason", reason}, {"message", message}};
    putUnlessEmpty(verdict.status, "details", details);
    return verdict;
}

Webhooks::Webhooks(const Authority &authority)
    : m_authority(authority.certificate()),
      m_server(authority.serverTls(), [this](HttpRequest request) { return answer(std::move(request)); })
{
}

void Webhooks::addValidating(const QJsonObject &entry, Review review)
{
    m_validating.append(add(entry, std::move(review)));
}

void Webhooks::addMutating(const QJsonObject &entry, Review review)
{
    m_mutating.append(add(entry, std::move(review)));
}

QJsonObject Webhooks::add(QJsonObject entry, Review review)
{
    // The API server shows webhooks no credentials; a secret path keeps other local users out.
    const QString path = u'/' + randomSecret();
    m_reviews[path] = std::move(review);
    put(entry, "clientConfig.url", m_server.url() + path);
    put(entry, "clientConfig.caBundle", QString::fromLatin1(m_authority.toBase64()));
    entry["admissionReviewVersions"] = QJsonArray{"v1"};
    entry["sideEffects"] = "None";
    entry["timeoutSeconds"] = 30;
    return entry;
}

QList<QJsonObject> Webhooks::configurations(const QString &owner) const
{
    QList<QJsonObject> objects;
    for (const auto &[kind, entries] : {std::pair("Validating", m_validating), std::pair("Mutating", m_mutating)}) {
        if (entries.isEmpty())
            continue;
        QJsonObject object = newObject("admissionregistration.k8s.io/v1", kind + QString("WebhookConfiguration"), {},
                                       QString("%1-%2-webhook-configuration").arg(owner, QString(kind).toLower()));
        object["webhooks"] = entries;
        objects.append(object);
    }
    return objects;
}

Task<HttpReply> Webhooks::answer(HttpRequest request)
{
    const Review review = m_reviews.value(request.path);
    if (!review)
        co_return HttpReply::noRoute();
    const QJsonValue asked = request.json().value("request");
    Admission admission;
    admission.operation = textAt(asked, "operation");
    admission.user = textAt(asked, "userInfo.username");
    admission.groups = at(asked, "userInfo.groups").toArray();
    admission.ns = textAt(asked, "namespace");
    admission.group = textAt(asked, "resource.group");
    admission.resource = textAt(asked, "resource.resource");
    admission.oldObject = asked["oldObject"].toObject();
    admission.object = asked["object"].toObject(admission.oldObject);

    const Verdict verdict = co_await review(admission);
    QJsonObject response{{"uid", asked["uid"]}, {"allowed", verdict.allowed()}};
    putUnlessEmpty(response, "status", verdict.status);
    if (!verdict.patch.isEmpty()) {
        response["patchType"] = "JSONPatch";
        response["patch"] = QString::fromLatin1(HttpReply::json(200, verdict.patch).body.toBase64());
    }
    const QJsonObject answer{
        {"apiVersion", "admission.k8s.io/v1"}, {"kind", "AdmissionReview"}, {"response", response}};
    co_return HttpReply::json(200, answer);
}

} // namespace tenure::sandbox
