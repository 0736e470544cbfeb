#pragma once

#include "Pod.h"
#include "Settings.h"
#include "base/Loaded.h"

namespace tenure::yunikorn {

/// YuniKorn as a cluster has it.
struct Installation {
    /// What an edit of a settingTarget() has as `before`.
    QJsonValue currentValue(const Target &target) const { return settings.valueOf(target.part); }
    bool operator==(const Installation &) const = default;

    QString ns;
    std::optional<ConfigMap> configs;
    std::optional<ConfigMap> defaults;
    std::optional<Release> imageRelease;
    Settings settings; ///< For the release that the user chose, or else the image's, or else the newest.
};

struct State {
    Loaded<Installation> installation;
    Loaded<Workload> workload; ///< The pods that YuniKorn schedules, oldest first.
};

} // namespace tenure::yunikorn
