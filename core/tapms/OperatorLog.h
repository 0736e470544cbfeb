#pragma once

#include "kube/Client.h"

namespace tenure::tapms {

/// The TAPMS operator's latest log lines about a tenant, its errors if there are any. TAPMS reports
/// failures nowhere else.
Task<Result<QStringList>> operatorLogAbout(kube::Client &client, QString tenant);

} // namespace tenure::tapms
