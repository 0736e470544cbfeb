#pragma once

#include "yunikorn/Checks.h"
#include "yunikorn/Simulation.h"

namespace tenure::test {

yunikorn::Release releaseOf(const QString &text);
/// The text of a file under tests/cases/yunikorn.
QString queueCase(const QString &relative);
/// The rows of a table there, without its headings.
QList<QStringList> queueTable(const QString &relative);

/// A queues.yaml on one line, whose root is open to all. The arguments are the insides of flow lists.
QString queuesWith(const QString &queues, const QString &rules = {});
yunikorn::Settings settingsWith(const QString &queuesText, const QString &release = "1.9.0");
/// "code@line" for each problem of a file's text, without the prefix of the code.
QStringList problemCodes(const QString &text, const QString &release = "1.9.0");
/// "queue outcome" for each pod.
QStringList outcomesOf(const yunikorn::Settings &settings, const yunikorn::Workload &workload);

} // namespace tenure::test
