#pragma once

#include "Result.h"

#include <QStringList>

namespace tenure {

/// The most names that one host list may stand for.
constexpr int maxHostListSize = 262'144;

/// Whether text may follow the last bracket, as in "x1000c0s[0-3]b0n0". Slurm allows it from 23.11.
enum class HostSuffix { Refused, Allowed };

/// The names that a Slurm host list such as "nid[000001-000004],uan01" stands for, in Slurm's order,
/// duplicates included.
Result<QStringList> expandHostList(QStringView list, HostSuffix suffix = HostSuffix::Refused);

/// The sorted host list that `scontrol show hostlistsorted` prints for these names.
QString foldHostList(const QStringList &names);

/// Orders names with runs of digits compared as numbers: "s2" before "s10".
bool naturalLess(QStringView a, QStringView b);

} // namespace tenure
