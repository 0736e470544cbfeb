#pragma once

#include "site/Draft.h"
#include "ui/widgets/Theme.h"

namespace tenure::ui {

/// How the list and the editor show a tenant's standing.
struct HealthLook {
    /// `problems` are the site's about this tenant.
    static HealthLook of(const site::Draft &draft, const QString &tenant, const Problems &problems);
    bool operator==(const HealthLook &) const = default;

    Tone tone = Tone::Neutral;
    QString word;
    QString explanation;
};

} // namespace tenure::ui
