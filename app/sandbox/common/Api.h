#pragma once

#include "Fields.h"
#include "kube/Client.h"

namespace tenure::sandbox {

/// The API server's answer as it came. Status 0 means that there was none.
struct ApiReply {
    bool ok() const { return status >= 200 && status < 300; }
    QString message() const { return body["message"].toString(); }

    int status = 0;
    QJsonObject body;
};

/// One request. PATCH is a merge patch.
Task<ApiReply> call(kube::Client &client, QByteArray method, QString path, QJsonObject body = {});

/// The collection that an object of this apiVersion, kind and namespace belongs to.
kube::Resource collectionOf(const QJsonObject &object);

/// Creates the objects, many at a time and so in no order, and gives those that have one their status.
/// An object that exists is left as it is.
Task<Status> createAll(kube::Client &client, QList<QJsonObject> objects);

/// Runs `work` for each index below `count`, a few dozen at a time. Gives one of the errors, if any.
Task<Status> forEachIndex(qsizetype count, std::function<Task<Status>(qsizetype)> work);

/// Polls until `done`. The program's own deadline bounds the wait.
Task<Status> waitUntil(Scope &scope, std::function<bool()> done);

} // namespace tenure::sandbox
