#pragma once

#include "base/Result.h"

#include <QUrl>

namespace tenure::net {

/// The active configuration of the cray CLI.
struct CrayConfig {
    /// All empty where the CLI has not been set up.
    static Result<CrayConfig> load();

    /// Where the CLI keeps this user's token for a gateway, whether or not there is one.
    QString tokenFileFor(const QUrl &gateway) const;

    QString gateway;
    QString tenant;
    QString user;
};

} // namespace tenure::net
