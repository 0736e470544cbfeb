#include "QueueCommands.h"

#include "JsonListPrinter.h"
#include "base/Tr.h"
#include "yunikorn/Checks.h"
#include "yunikorn/ConfigFile.h"
#include "yunikorn/Simulation.h"

#include <QJsonArray>
#include <QStringBuilder>

#include <future>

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

void printVerdictsJson(const QList<yunikorn::Verdict> &verdicts, const QJsonObject &others)
{
    JsonListPrinter pods("pods", others);
    for (const yunikorn::Verdict &verdict : verdicts) {
        pods.item()
            .text(u"name", verdict.name)
            .text(u"namespace", verdict.ns)
            .text(u"user", verdict.user)
            .text(u"application", verdict.application)
            .textOrNull(u"queue", verdict.queue)
            .text(u"outcome", verdict.outcomeName())
            .texts(u"reasons", verdict.reasons)
            .texts(u"why", verdict.why);
    }
}

QString verdictsText(const QList<yunikorn::Verdict> &verdicts)
{
    QString text;
    for (const yunikorn::Verdict &verdict : verdicts) {
        text += verdict.key() % u": " % verdict.headline() % u'\n';
        for (const QString &why : verdict.why)
            text += u"  " % why % u'\n';
    }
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
    if (invocation.arguments().count("-") > 1)
        co_return invocation.usage(Tr::tr("Only one of the two files can be standard input."));
    auto reading = std::async(std::launch::async, readQueues, invocation.arguments().at(0), *release);
    const QString path = invocation.arguments().at(1);
    const auto text = readInput(path);
    // The program runs one command and ends without freeing what is static, which here would take a tenth of its time.
    static const auto workload = yunikorn::Workload::parse(text ? *text : QString());
    static const CheckedQueues queues = reading.get();
    if (hasErrors(queues.problems))
        co_return invocation.report(queues.problems);
    if (!text)
        co_return invocation.fail(text.error());
    if (!workload)
        co_return invocation.fail({Error::Kind::Invalid, path + ": " + workload.error().text()});

    if (workload->pods.isEmpty())
        co_return invocation.fail({Error::Kind::Invalid, Tr::tr("%1 has no pods.").arg(path)});

    static const auto simulation = yunikorn::simulate(queues.config, queues.settings, *workload);
    const QList<yunikorn::Verdict> &verdicts = simulation.verdicts;
    if (invocation.wantsJson()) {
        printVerdictsJson(verdicts, {{"problems", problemsJson(queues.problems)},
                                     {"release", release->text()},
                                     {"caveat", yunikorn::simulationCaveat()}});
        co_return Exit::Done;
    }
    const QString answers = problemsText(queues.problems) % verdictsText(verdicts) % u'\n' %
                            Tr::tr("These are the answers of YuniKorn %1.").arg(release->text()) % u' ' %
                            yunikorn::simulationCaveat() % u'\n';
    co_return invocation.tell({}, answers);
}

} // namespace tenure::cli
