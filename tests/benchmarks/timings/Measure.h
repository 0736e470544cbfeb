#pragma once

#include "journeys/Console.h"

#include <QElapsedTimer>

namespace tenure::test {

/// A benchmark of the site whose folder TENURE_BENCHMARK_SITE names.
class SiteBenchmark : public QObject
{
    Q_OBJECT

protected:
    Sandbox &sandbox() { return m_sandbox; }

private slots:
    void initTestCase();

private:
    Sandbox m_sandbox;
};

double millisecondsOf(const QElapsedTimer &clock);
double timeOf(const std::function<void()> &work);
double medianOf(QList<double> samples);
/// The median of each measurement. They take turns, so that a busy moment falls on all alike.
QList<double> mediansOf(int runs, const QList<std::function<double()>> &measurements);

/// How long a program takes, with its output thrown away. It must exit with `status`.
double timeProgram(const QProcessEnvironment &environment, QStringList command, int status = 0);
/// The command that sends a request to the API server, or to the gateway, with curl.
QStringList curlCommand(Sandbox &sandbox, const QString &path);

/// Prints a row of a Markdown table, and whether `value` is within `limit` if there is one.
void report(const QString &work, double value, const QString &unit, double limit = 0, const QString &beside = {});
QString amount(double value, const QString &unit = "ms");

} // namespace tenure::test
