#include "Examples.h"

#include "base/TextFile.h"
#include "support/Registry.h"
#include "yunikorn/ConfigFile.h"

namespace tenure::test {

using namespace yunikorn;

Release releaseOf(const QString &text)
{
    return *Release::parse(text);
}

QString queueCase(const QString &relative)
{
    return *readTextFile(sourcePath("tests/cases/yunikorn/" + relative));
}

QList<QStringList> queueTable(const QString &relative)
{
    QList<QStringList> rows;
    for (const QString &line : queueCase(relative).split(u'\n', Qt::SkipEmptyParts).mid(1))
        rows.append(line.split(u'\t'));
    return rows;
}

QString queuesWith(const QString &queues, const QString &rules)
{
    return QString("partitions: [{name: default, placementrules: [%1], queues: [{name: root, submitacl: '*', "
                   "queues: [%2]}]}]\n")
        .arg(rules, queues);
}

Settings settingsWith(const QString &queuesText, const QString &release)
{
    return {releaseOf(release), {{"queues.yaml", queuesText}}};
}

QStringList problemCodes(const QString &text, const QString &release)
{
    const auto file = ConfigFile::parse(text, releaseOf(release));
    if (!file)
        return {file.error().text()};
    QStringList codes;
    for (const Problem &problem : file->locate(check(file->config(), file->settings()), "file"))
        codes.append(problem.code.section(u'.', 1) + u'@' + QString::number(problem.place.line));
    return codes;
}

QStringList outcomesOf(const Settings &settings, const Workload &workload)
{
    QStringList outcomes;
    const Config config = Config::read(settings.queuesText(), settings.release);
    for (const Verdict &verdict : simulate(config, settings, workload).verdicts)
        outcomes.append((verdict.queue.isEmpty() ? "-" : verdict.queue) + u' ' + verdict.outcomeName());
    return outcomes;
}

} // namespace tenure::test
