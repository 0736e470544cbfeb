#include "Faults.h"

#include "base/Tr.h"

namespace tenure::sandbox {

QJsonObject Faults::defaults()
{
    return {{"hsmDown", false},    {"hsmWriteDelayMs", 0},  {"tapmsPaused", false}, {"tapmsDown", false},
            {"hncDown", false},    {"failJobs", false},     {"fileDelayMs", 700},   {"bosFails", false},
            {"tokenSeconds", 300}, {"apiServerDown", false}};
}

Status Faults::set(const QJsonObject &faults)
{
    QJsonObject next = defaults();
    for (auto fault = faults.begin(); fault != faults.end(); ++fault) {
        if (!next.contains(fault.key())) {
            return Error(Error::Kind::Invalid, Tr::tr("The sandbox has no fault named %1.").arg(fault.key()),
                         Tr::tr("Use one of: %1.").arg(next.keys().join(", ")));
        }
        if (fault->type() != next.value(fault.key()).type() || fault->toDouble() < 0) {
            return Error(
                Error::Kind::Invalid, Tr::tr("The fault %1 cannot have that value.").arg(fault.key()),
                Tr::tr("Give a number for a delay or for tokenSeconds, and true or false for any other fault."));
        }
        next[fault.key()] = fault.value();
    }
    m_faults = next;
    emit changed();
    return Ok();
}

} // namespace tenure::sandbox
