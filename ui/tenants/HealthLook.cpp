#include "HealthLook.h"

#include "base/Tr.h"
#include "site/Access.h"
#include "site/Doctor.h"

namespace tenure::ui {

HealthLook HealthLook::of(const site::Draft &draft, const QString &tenant, const Problems &problems)
{
    const tapms::Tenant *live = draft.snapshot().tenant(tenant);
    const QString pending = Tr::tr("Nothing changes until you review and apply it.");
    if (draft.contains(tapms::tenantTarget(tenant)) && !draft.tenantSpec(tenant))
        return {Tone::Edited, Tr::tr("To delete"), pending};
    if (!live)
        return {Tone::Edited, Tr::tr("To create"), pending};
    if (draft.contains(tapms::tenantTarget(tenant)) || draft.contains(site::accessTarget(tenant)))
        return {Tone::Edited, Tr::tr("Edited"), pending};

    switch (site::healthOf(draft.snapshot(), *live, problems)) {
    case site::Health::Verified:
        return {Tone::Good, Tr::tr("Verified"), Tr::tr("TAPMS is done, and HSM and the namespaces show it.")};
    case site::Health::Unconfirmed:
        return {Tone::Neutral, Tr::tr("Unconfirmed"),
                Tr::tr("TAPMS is done, but HSM or the namespaces cannot be asked.")};
    case site::Health::Settling:
        return {Tone::Busy, Tr::tr("Settling"), live->unsettled()};
    case site::Health::Warning:
        return {Tone::Warning, Tr::tr("Warning"), problems.first().message};
    case site::Health::Faulty:
        break;
    }
    return {Tone::Bad, Tr::tr("Faulty"), problems.first().message};
}

} // namespace tenure::ui
