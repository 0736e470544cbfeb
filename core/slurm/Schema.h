#pragma once

#include "kube/Client.h"

namespace tenure::slurm {

/// What the API server says a SlurmCluster may hold.
struct Schema {
    /// One value under `spec` that a form can show.
    struct Field {
        QString path; ///< Such as "spec.munge.keyLength".
        QString type; ///< "string", "integer", "number" or "boolean".
        QString description;
        QStringList choices;
        QJsonValue fallback; ///< The server's default.
        bool required = false;

        bool operator==(const Field &) const = default;
    };

    /// NotFound if the site has no Slurm operator.
    static Task<Result<Schema>> fetch(kube::Client &client);

    QString apiVersion;
    QList<Field> fields;
};

} // namespace tenure::slurm
