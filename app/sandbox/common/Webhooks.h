#pragma once

#include "Authority.h"
#include "Fields.h"
#include "HttpServer.h"

namespace tenure::sandbox {

/// A write that the API server asks about.
struct Admission {
    QString operation; ///< "CREATE", "UPDATE" or "DELETE".
    QString user;
    QJsonArray groups; ///< The user's.
    QString ns;
    QString group;
    QString resource;
    QJsonObject object; ///< For DELETE, the object that is to go.
    QJsonObject oldObject;
};

/// A webhook's answer. The default admits the write as it is.
struct Verdict {
    static Verdict denied(int code, const QString &reason, const QString &message, const QJsonObject &details = {});

    bool allowed() const { return status.isEmpty(); }

    QJsonObject status;
    QJsonArray patch;
};

/// One operator's admission webhooks.
class Webhooks
{
public:
    using Review = std::function<Task<Verdict>(Admission)>;

    explicit Webhooks(const Authority &authority);

    /// Serves a webhook. `entry` gives its name, rules and selectors, as in its configuration.
    void addValidating(const QJsonObject &entry, Review review);
    void addMutating(const QJsonObject &entry, Review review);

    /// The objects that make the API server call them, named after `owner`.
    QList<QJsonObject> configurations(const QString &owner) const;
    void setDown(bool down) { m_server.setDown(down); }

private:
    QJsonObject add(QJsonObject entry, Review review);
    Task<HttpReply> answer(HttpRequest request);

    QByteArray m_authority;
    HttpServer m_server;
    QHash<QString, Review> m_reviews;
    QJsonArray m_validating;
    QJsonArray m_mutating;
};

} // namespace tenure::sandbox
