#include "QueueCommands.h"

#include "base/Tr.h"
#include "yunikorn/Checks.h"
#include "yunikorn/ConfigFile.h"
#include "yunikorn/Simulation.h"

#include <QJsonArray>

namespace tenure::cli {

namespace {

struct CheckedQueues {
    yunikorn::Settings settings;
    yunikorn::Config config;
    Problems problems;
};

Result<yunikorn::Release> askedRelease(const Invocation &invocation)
{
    const QCommandLineParser &options = invocation.options();
    return options.isSet("release") ? yunikorn::Release::parse(options.value("release")) : yunikorn::Release();
}

CheckedQueues readQueues(const QString &path, yunikorn::Release release)
{
    const auto text = readInput(path);
    const auto file = text ? yunikorn::ConfigFile::parse(*text, release) : text.error();
    if (!file)
        return {.problems = {{.code = "queues.unreadable", .message = file.error().text(), .place = {.file = path}}}};
    const yunikorn::Config config = file->config();
    return {file->settings(), config, file->locate(yunikorn::check(config, file->settings()), path)};
}

QJsonArray verdictsJson(const QList<yunikorn::Verdict> &verdicts)
{
    QJsonArray pods;
    for (const yunikorn::Verdict &verdict : verdicts) {
        using namespace Qt::StringLiterals;
        QJsonObject pod;
        pod.insert("application"_L1, verdict.application);
        pod.insert("name"_L1, verdict.name);
        pod.insert("namespace"_L1, verdict.ns);
        pod.insert("outcome"_L1, verdict.outcomeName());
        pod.insert("queue"_L1, verdict.queue.isEmpty() ? QJsonValue() : verdict.queue);
        pod.insert("reasons"_L1, QJsonArray::fromStringList(verdict.reasons));
        pod.insert("user"_L1, verdict.user);
        pod.insert("why"_L1, QJsonArray::fromStringList(verdict.why));
        pods.append(pod);
    }
    return pods;
}

QString verdictsText(const QList<yunikorn::Verdict> &verdicts)
{
    QString text;
    for (const yunikorn::Verdict &verdict : verdicts)
        text +=
            verdict.ns + u'/' + verdict.name + ": " + verdict.headline() + "\n  " + verdict.why.join("\n  ") + u'\n';
    return text;
}

} // namespace

Task<Exit> checkQueuesFile(Invocation &invocation)
{
    const auto release = askedRelease(invocation);
    if (!release)
        co_return invocation.usage(release.error().text());
    co_return invocation.report(readQueues(invocation.arguments().at(0), *release).problems);
}

Task<Exit> explainPods(Invocation &invocation)
{
    const auto release = askedRelease(invocation);
    if (!release)
        co_return invocation.usage(release.error().text());
    const CheckedQueues queues = readQueues(invocation.arguments().at(0), *release);
    if (hasErrors(queues.problems))
        co_return invocation.report(queues.problems);

    const QString path = invocation.arguments().at(1);
    const auto text = readInput(path);
    if (!text)
        co_return invocation.fail(text.error());
    const auto workload = yunikorn::Workload::parse(*text);
    if (!workload)
        co_return invocation.fail({Error::Kind::Invalid, path + ": " + workload.error().text()});

    const auto verdicts = yunikorn::simulate(queues.config, queues.settings, *workload).verdicts;
    if (invocation.wantsJson()) {
        co_return invocation.print({{"pods", verdictsJson(verdicts)},
                                    {"problems", problemsJson(queues.problems)},
                                    {"release", release->text()},
                                    {"caveat", yunikorn::simulationCaveat()}},
                                   {});
    }
    invocation.say(problemsText(queues.problems) + verdictsText(verdicts) + u'\n' +
                   Tr::tr("These are the answers of YuniKorn %1.").arg(release->text()) + u' ' +
                   yunikorn::simulationCaveat() + u'\n');
    co_return Exit::Done;
}

} // namespace tenure::cli
