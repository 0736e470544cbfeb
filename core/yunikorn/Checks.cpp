#include "Checks.h"

#include "Admission.h"
#include "DefaultQueueTrap.h"
#include "LimitChecks.h"
#include "QueueChecks.h"
#include "RuleChecks.h"
#include "base/Tr.h"

#include <QSet>

namespace tenure::yunikorn {

namespace {

void checkNodeSorting(const Partition &partition, Report &report)
{
    if (!QStringList{"", "fair", "binpacking"}.contains(partition.nodeSort.value)) {
        report.error("node-sort", partition.nodeSort.line,
                     Tr::tr("The node sort policy is fair or binpacking, not “%1”.").arg(partition.nodeSort.value));
    }
    for (auto it = partition.weights.begin(); it != partition.weights.end(); ++it) {
        if (it->value < 0)
            report.error("negative-weight", it->line, Tr::tr("The weight of %1 cannot be negative.").arg(it.key()));
    }
}

void checkPartitions(const Config &config, Report &report)
{
    QSet<QString> names;
    for (const Partition &partition : config.partitions) {
        report.subject.clear();
        const Text &name = partition.name;
        if (names.contains(name->toLower())) {
            report.error("partition-repeated", name.line,
                         Tr::tr("There is already a partition named “%1”, ignoring case.").arg(name.value));
        }
        names.insert(name->toLower());
        if (!partition.hasQueues)
            report.error("no-queues", name.line, Tr::tr("The partition “%1” has no “queues”.").arg(name.value));
        checkNodeSorting(partition, report);
        checkQueues(partition, config.release, report);
        checkLimits(partition, config.release, report);
        checkRules(partition, config.release, report);
    }
    report.subject.clear();
    if (!config.defaultPartition() && !hasErrors(config.problems)) {
        report.warning("no-default-partition", config.partitions.isEmpty() ? 1 : config.partitions.first().name.line,
                       Tr::tr("All pods go to the partition named default. There is none, so YuniKorn runs nothing."));
    }
}

} // namespace

Problems check(const Config &config, const Settings &settings)
{
    Report queues{.problems = config.problems};
    checkPartitions(config, queues);
    if (const std::optional<Problem> trap = findDefaultQueueTrap(config, settings))
        queues.problems.append(*trap);
    std::ranges::sort(queues.problems, {}, [](const Problem &problem) {
        return std::tie(problem.place.line, problem.severity, problem.message);
    });

    Problems problems;
    QSet<std::pair<int, QString>> said; // An anchor's fault would be found once for each alias.
    const QString key = settings.queuesKey();
    for (Problem &problem : queues.problems) {
        if (said.contains({problem.place.line, problem.message}))
            continue;
        said.insert({problem.place.line, problem.message});
        problem.place.target = settingTarget(key);
        problem.place.file = key;
        problems.append(problem);
    }
    Report others;
    checkSettings(settings, others);
    for (Problem &problem : others.problems) {
        problem.place.target = settingTarget(problem.place.field);
        problems.append(problem);
    }
    return problems;
}

} // namespace tenure::yunikorn
