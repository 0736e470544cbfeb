#pragma once

#include "Result.h"

#include <QHash>
#include <QJsonObject>

namespace tenure {

/// One document of a YAML stream.
struct YamlDocument {
    QJsonValue value;
    /// The line, from 1, of each path such as "spec.tenantresources[0].type".
    QHash<QString, int> lines;

    /// The line of `path`, or of its nearest ancestor that is there.
    int lineOf(QString path) const;
};

/// Reads YAML or JSON with the scalar types that kubectl gives it (YAML 1.1: `yes` is true).
/// Empty documents are dropped. Refuses more than 16 MiB, 100 levels, or 2,000,000 values after aliases.
/// An error begins "Line N: " where the line is known.
Result<QList<YamlDocument>> parseYaml(const QString &text);

/// Block-style YAML, with keys sorted and strings quoted where parseYaml() would retype them.
QString toYaml(const QJsonValue &value);

} // namespace tenure
