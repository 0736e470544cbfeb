#pragma once

#include "Edits.h"

namespace tenure::yunikorn {

/// Adds a parent queue root.TENANT, a leaf below it for each namespace, and a rule that sends those
/// namespaces' pods there. The rule follows any leading `provided` rules. What is there already stays.
Status addTenantQueue(yamledit::Document &document, Release release, const QString &tenant,
                      const QStringList &namespaces);

} // namespace tenure::yunikorn
