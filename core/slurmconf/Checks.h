#pragma once

#include "Config.h"

/// The passes of Config::of(), which look at several lines together.
namespace tenure::slurm {

/// Fills in the nodes.
void collectNodes(Report &report, Config &config);
/// Fills in the node sets and partitions.
void collectPartitions(Report &report, Config &config);
void checkGlobals(Report &report, const Config &config);
/// Checks every other file that Slurm would read.
void checkCompanions(Report &report, const Config &config);
/// Checks one of them; without a `config`, by itself.
void checkCompanion(Report &report, const QString &file, const Config *config);
void checkTopology(Report &report, const Reading &topology, const Config *config);

/// A host list with a slip such as "n[0x-3]" as Slurm reads it.
QString withoutStrayCharacter(QString list);
/// The names in a pair's host list. Reports a list that is invalid, with `effect`, and gives nothing.
std::optional<QStringList> hostsOf(Report &report, const Statement &statement, const Pair &pair,
                                   Effect effect = Effect::Stops);
/// Reports those of `names` that are not nodes. `owner` begins the sentence: "Partition workq".
void requireNodes(Report &report, const Config &config, const QStringList &names, const QString &owner,
                  const Statement &statement, const Pair &pair, Effect effect);
/// The plugin that allocates nodes, set or by default.
QString selectType(const Config &config, Release release);
/// Whether a record is NodeName=DEFAULT or the like.
bool setsDefaults(const Statement &statement);
/// `settings`, overridden by a record's pairs.
Settings withPairs(Settings settings, const Statement &statement);

} // namespace tenure::slurm
