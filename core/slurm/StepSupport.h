#pragma once

#include "Location.h"
#include "base/Xname.h"
#include "change/Runner.h"
#include "kube/Client.h"

/// What Slurm's steps and their handlers share.
namespace tenure::slurm {

using change::Context;
using change::Observation;
using change::Step;
using Seen = Task<Result<Observation>>;

/// A step with the cluster's location among its arguments.
Step clusterStep(const QString &kind, const Location &location, const QString &sentence, QJsonObject arguments = {});
Location locationIn(const QJsonObject &arguments);
/// The names of an argument that holds a host list.
QStringList hostsIn(const QJsonObject &arguments, const char *key);

/// Those of the argument "gained" that `nodes` lacks, and those of "lost" that it has.
QStringList misplacedNodes(const QJsonObject &arguments, const NameSet &nodes);

/// Waits if the controller is only not there or not answering yet; passes any other error on.
Result<Observation> waitingUnlessFatal(const Error &error);

} // namespace tenure::slurm
