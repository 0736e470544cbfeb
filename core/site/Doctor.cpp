#include "Doctor.h"

#include "Identity.h"
#include "TenantFindings.h"
#include "base/Tr.h"
#include "hnc/Checks.h"
#include "yunikorn/Planner.h"

namespace tenure::site {

Problems examine(const Snapshot &snapshot)
{
    // Against another system's HSM, everything would look like drift.
    if (Problems mismatch = checkIdentity(snapshot); !mismatch.isEmpty())
        return mismatch;
    Problems problems = examineTenants(snapshot, QDateTime::currentDateTimeUtc());
    problems += hnc::examine(snapshot.hncState());
    problems += yunikorn::examine(snapshot.queues);
    return problems;
}

Health healthOf(const Snapshot &snapshot, const tapms::Tenant &tenant, const Problems &problems)
{
    if (hasErrors(problems))
        return Health::Faulty;
    if (!tenant.unsettled().isEmpty())
        return Health::Settling;
    if (!problems.isEmpty())
        return Health::Warning;
    return snapshot.hsm.isLive() && snapshot.namespaces.isLive() && snapshot.tenants.isLive() ? Health::Verified
                                                                                              : Health::Unconfirmed;
}

} // namespace tenure::site
