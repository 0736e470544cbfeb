#pragma once

#include "Config.h"

namespace tenure::slurm {

/// From this release, `scontrol reconfigure` may add and remove nodes.
constexpr Release reconfiguresNodes(24, 11);

/// Why going from one configuration to the other needs a restart of slurmctld; empty if reconfiguring
/// will do. An unknown release is taken for an old one.
QString restartReason(const Config &before, const Config &after, Release release);

/// Equal for two configurations without placeholders if restartReason() finds none between them.
QString restartDigest(const Config &config, Release release);

} // namespace tenure::slurm
