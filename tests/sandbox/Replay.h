#pragma once

#include "sandbox/common/Fields.h"
#include "support/Registry.h"
#include "support/Sandbox.h"

namespace tenure::test {

using sandbox::at;
using sandbox::manifest;
using sandbox::nameOf;
using sandbox::objectsAt;
using sandbox::put;
using sandbox::textAt;

/// Long enough for a namespace to go on a busy machine.
constexpr int patienceMs = 60'000;

/// The lines of one of the recordings in the reference material.
QList<QJsonObject> recording(const QString &name);
/// A body as JSON, or as a string if it is not JSON.
QJsonValue parsed(const QByteArray &body);
/// One line of JSON, for QCOMPARE to show.
QString shown(const QJsonValue &value);
/// The same with every list sorted, for systems whose order is arbitrary.
QString shownUnordered(const QJsonValue &value);

/// Sends a recorded request to the API server. Gives its status and the message of a failure, without the
/// loopback URLs and ports that differ from run to run.
QString replayed(Sandbox &sandbox, const QJsonObject &exchange);
/// The same for the answer that was recorded.
QString recordedAnswer(const QJsonObject &exchange);

/// Creates an object from YAML, and gives the answer's status.
int create(Sandbox &sandbox, const QString &yaml, const sandbox::Substitutions &values = {});

} // namespace tenure::test

#define EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, tenure::test::patienceMs)
#define EVENTUALLY_EQUAL(actual, expected) QTRY_COMPARE_WITH_TIMEOUT(actual, expected, tenure::test::patienceMs)
