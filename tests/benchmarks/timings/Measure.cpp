#include "Measure.h"

#include "base/TextFile.h"

#include <QJsonDocument>

#include <iostream>

namespace tenure::test {

void SiteBenchmark::initTestCase()
{
    const Status joined = m_sandbox.join(qEnvironmentVariable("TENURE_BENCHMARK_SITE"));
    VERIFY_OK(joined);
}

double millisecondsOf(const QElapsedTimer &clock)
{
    return double(clock.nsecsElapsed()) / 1e6;
}

double timeOf(const std::function<void()> &work)
{
    QElapsedTimer clock;
    clock.start();
    work();
    return millisecondsOf(clock);
}

double medianOf(QList<double> samples)
{
    std::ranges::sort(samples);
    return samples.value(samples.size() / 2);
}

QList<double> mediansOf(int runs, const QList<std::function<double()>> &measurements)
{
    QList<QList<double>> samples(measurements.size());
    for (int run = 0; run < runs; ++run) {
        for (qsizetype i = 0; i < measurements.size(); ++i)
            samples[i].append(measurements[i]());
    }
    QList<double> medians;
    std::ranges::transform(samples, std::back_inserter(medians), medianOf);
    return medians;
}

double timeProgram(const QProcessEnvironment &environment, QStringList command, int status)
{
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setStandardOutputFile(QProcess::nullDevice());
    const QString program = command.takeFirst();
    const double time = timeOf([&] {
        process.start(program, command);
        process.waitForFinished(10 * patience);
    });
    if (process.error() != QProcess::UnknownError || process.exitCode() != status) {
        qFatal("%s %s ended with %d: %s", qPrintable(program), qPrintable(command.join(u' ').left(200)),
               process.exitCode(), process.readAllStandardError().constData());
    }
    return time;
}

QStringList curlCommand(Sandbox &sandbox, const QString &path)
{
    const QProcessEnvironment variables = sandbox.environment();
    const net::Endpoint &cluster = sandbox.kube().http().endpoint();
    QString base = cluster.base.toString();
    QString token = *cluster.token();
    if (path.startsWith("/apis/smd/") || path.startsWith("/apis/bos/")) {
        base = variables.value("TENURE_GATEWAY");
        const QByteArray tokens = readTextFile(variables.value("CRAY_CREDENTIALS"))->toUtf8();
        token = QJsonDocument::fromJson(tokens).object().value("access_token").toString();
    }
    return {"curl", "-sSf", "--cacert", variables.value("TENURE_GATEWAY_CA"), "--oauth2-bearer", token, base + path};
}

QString amount(double value, const QString &unit)
{
    return QString::number(value, 'f', value < 10 ? 1 : 0) + u' ' + unit;
}

void report(const QString &work, double value, const QString &unit, double limit, const QString &beside)
{
    const QString verdict = limit > 0 ? amount(limit, unit) + (value <= limit ? ": met" : ": **missed**") : QString();
    std::cout << QString("| %1 | %2 | %3 | %4 |\n").arg(work, amount(value, unit), beside, verdict).toStdString()
              << std::flush;
}

} // namespace tenure::test
