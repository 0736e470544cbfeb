#pragma once

#include "RandomYaml.h"
#include "yamledit/YamlEdit.h"

namespace tenure::test {

/// One edit, done to the document and to a plain value.
struct Trial {
    QString name;
    Status status = Ok();
    QJsonValue expected;
    QList<YamlPath> rewritten; ///< Entries whose lines may change. Others may only be added.
};

/// The document must hold a mapping or a list that is not empty.
Trial editAtRandom(yamledit::Document &document, RandomYaml &random);

} // namespace tenure::test
