#pragma once

#include "Result.h"

#include <QHash>
#include <QJsonObject>

namespace tenure {

/// One document of a YAML stream.
struct YamlDocument {
    /// The line of a path such as "spec.tenantresources[0].type", or of its nearest ancestor that is there.
    int lineOf(const QString &relativePath) const;
    /// The part at `path`, whose value is `part`, as a document that keeps its lines.
    YamlDocument below(const QJsonValue &part, const QString &path) const { return {part, lines, root + path + u'.'}; }

    QJsonValue value;
    QHash<QString, int> lines; ///< From 1, by path.
    QString root;              ///< Begins the paths of `value` in `lines`.
};

/// Reads YAML or JSON with the scalar types that kubectl gives it (YAML 1.1: `yes` is true).
/// Empty documents are dropped. Refuses more than 16 MiB, 100 levels, or 2,000,000 values after aliases.
/// An error begins "Line N: " where the line is known.
Result<QList<YamlDocument>> parseYaml(const QString &text);

/// That line, or 0.
int yamlErrorLine(const Error &error);

/// Block-style YAML, with keys sorted and strings quoted where parseYaml() would retype them.
QString toYaml(const QJsonValue &value);

} // namespace tenure
