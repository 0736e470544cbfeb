#pragma once

#include "Sandbox.h"

namespace tenure::test {

/// Whether the sandbox runs this release of Slurm, such as "23.02", or a later one.
inline bool slurmIsAtLeast(Sandbox &sandbox, const QString &release)
{
    return sandbox.slurm("user", {"sinfo", "-V"}).out.section(u' ', 1) >= release;
}

} // namespace tenure::test
