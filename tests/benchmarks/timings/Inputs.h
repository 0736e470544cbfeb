#pragma once

#include <QString>

/// Large files for the editors and the checks.
namespace tenure::test {

QString slurmConfiguration(int lines);
/// A queues.yaml with fifty leaves to a parent.
QString queueConfiguration(int queues);
/// Pods for those queues.
QString podManifests(int pods, int queues);
QString landlordValues(int tenants);

} // namespace tenure::test
