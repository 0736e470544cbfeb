#include "DefaultQueueTrap.h"

#include "Admission.h"
#include "Edits.h"
#include "base/Tr.h"

#include <QJsonObject>

namespace tenure::yunikorn {

namespace {

bool accepts(const Rule &rule, const Queue &root, const QString &asked)
{
    if (rule.kind != Rule::Kind::Provided)
        return false;
    const bool isAbsolute = asked.startsWith("root.");
    const Rule *parent = isAbsolute ? nullptr : rule.parent.get();
    if (parent && parent->kind != Rule::Kind::Fixed)
        return rule.creates;
    const QString above = parent ? parent->value->toLower() : "root";
    const QString path = isAbsolute ? asked.toLower()
                                    : (above.startsWith("root") ? above : "root." + above) + u'.' +
                                          asked.toLower().replace(".", "_dot_");
    const QList<const Queue *> along = queuesAlong(root, path);
    return !along.isEmpty() && along.last()->path == path ? along.last()->isLeaf() : rule.creates;
}

const Rule *catcherOf(const Partition &partition, const QString &stamp, Release release)
{
    const QString asked = stamp.isEmpty() ? release.impliedQueue() : stamp;
    const auto found =
        std::ranges::find_if(partition.rules, [&](const Rule &rule) { return accepts(rule, partition.root, asked); });
    return found == partition.rules.end() ? nullptr : &*found;
}

Edit settingEdit(const Settings &settings, const QString &key, const QString &after)
{
    return {settingTarget(key), settings.valueOf(key), after};
}

Fix trapFix(const Config &config, const Settings &settings)
{
    const Partition &partition = *config.defaultPartition();
    const QString name = unusedQueueName(partition.root, "unassigned");
    for (const QString &value : {QString(""), "root." + name}) {
        if (!catcherOf(partition, value, settings.release)) {
            return {value.isEmpty() ? Tr::tr("Stop Labelling Pods") : Tr::tr("Label Pods with %1").arg(value),
                    {settingEdit(settings, defaultQueueKey, value)}};
        }
    }
    // The rule creates any queue that is missing, but passes on one that is not a leaf.
    auto document = editable(settings.queuesText());
    if (!document || !addQueue(*document, partition, {&partition.root}, {{"name", name}, {"parent", true}}))
        return {};
    return {Tr::tr("Label Pods with an Empty Parent Queue"),
            {settingEdit(settings, defaultQueueKey, "root." + name),
             settingEdit(settings, settings.queuesKey(), document->text())}};
}

} // namespace

std::optional<Problem> findDefaultQueueTrap(const Config &config, const Settings &settings)
{
    const Partition *partition = config.defaultPartition();
    const Release release = settings.release;
    if (!partition || !release.stampsDefaultQueue())
        return {};
    const QString stamp = Admission(settings).stampedQueue();
    const Rule *catcher = catcherOf(*partition, stamp, release);
    if (!catcher || catcher->index == partition->rules.last().index)
        return {};
    const QString cause =
        stamp.isEmpty()
            ? Tr::tr("On YuniKorn %1, a pod that names no queue asks for %2 even with the label turned off.")
                  .arg(release.text(), release.impliedQueue())
            : Tr::tr("YuniKorn %1 labels every pod that names no queue with %2.").arg(release.text(), stamp);
    return Problem{.severity = Problem::Severity::Warning,
                   .code = "queues.default-queue-trap",
                   .message = Tr::tr("%1 Rule %2 (provided) then catches them all, and the rules after it never run.")
                                  .arg(cause, QString::number(catcher->index + 1)),
                   .place = {.field = "rules", .line = catcher->name.line},
                   .fix = trapFix(config, settings)};
}

} // namespace tenure::yunikorn
