#include "Planner.h"

#include "Checks.h"
#include "ConfigFile.h"
#include "Confirmation.h"
#include "Edits.h"
#include "Impact.h"
#include "base/Tr.h"
#include "change/LocalFile.h"
#include "change/ObjectStep.h"

namespace tenure::yunikorn {

namespace {

constexpr qsizetype mostConfigMapBytes = 1 << 20;
/// Leaves room for the other keys.
constexpr qsizetype mostPlainBytes = 900'000;

/// The keys of a ConfigMap that a step changes, as they are and as they will be.
struct Rewrite {
    void change(const char *section, const QMap<QString, QString> &stored, const QString &key, const QJsonValue &value)
    {
        const auto put = [&](QJsonObject &object, const QJsonValue &content) {
            QJsonObject keys = object[section].toObject();
            if (content.isString())
                keys[key] = content;
            object[section] = keys;
        };
        if (!stored.contains(key) && !value.isString())
            return;
        put(before, stored.contains(key) ? stored[key] : QJsonValue());
        put(after, value);
        bytes += value.toString().toUtf8().size() * (section == QLatin1String("data") ? 4 : 3) / 4;
    }

    QJsonObject before;
    QJsonObject after;
    qsizetype bytes = 0;
};

Rewrite rewriteFor(const Installation &installation, const QList<Edit> &edits)
{
    const ConfigMap map = installation.configs.value_or(ConfigMap());
    const Release release = installation.settings.release;
    Rewrite rewrite;
    for (const Edit &edit : edits) {
        const QString &key = edit.target.part;
        const QString oldPacked = release.readsCompressedKeys() ? map.packedKey(key) : QString();
        const QString text = edit.after.toString();
        const bool packs = edit.after.isString() && release.readsCompressedKeys() &&
                           (!oldPacked.isEmpty() || text.toUtf8().size() > mostPlainBytes);
        if (oldPacked != key + ".gz")
            rewrite.change("binaryData", map.binaryData, oldPacked, {});
        if (release.readsCompressedKeys())
            rewrite.change("binaryData", map.binaryData, key + ".gz", packs ? packed(text, release) : QJsonValue());
        if (!packs || oldPacked.isEmpty())
            rewrite.change("data", map.data, key, packs ? QJsonValue() : edit.after);
    }
    return rewrite;
}

void describeImpact(const State &state, const Settings &before, const Settings &after, change::Step &step)
{
    if (!state.workload.hasValue()) {
        step.reason = Tr::tr("The effect on today's pods is not known. %1").arg(state.workload.error.text()).trimmed();
        return;
    }
    const QList<Shift> shifts = impactOf(before, after, state.workload.value);
    step.reason = impactText(shifts, state.workload->pods.size());
    if (!shifts.isEmpty()) {
        step.diffs.append({Tr::tr("Impact on today's pods, if submitted again"), impactListing(shifts, &Shift::before),
                           impactListing(shifts, &Shift::after)});
    }
}

void planFile(const Edit &edit, Release release, change::Plan &plan)
{
    const QString &path = edit.target.name;
    const auto file = ConfigFile::parse(edit.after.toString(), release);
    Problems problems = file ? file->locate(check(file->config(), file->settings()), path)
                             : Problems{{.code = "queues.unreadable", .message = file.error().text()}};
    for (Problem &problem : problems) {
        problem.place.target = edit.target;
        problem.fix = {};
    }
    plan.problems += problems;
    plan.steps.append(change::saveFileStep(edit));
}

} // namespace

Settings edited(Settings settings, const QList<Edit> &edits)
{
    for (const Edit &edit : edits) {
        if (!isSettingTarget(edit.target))
            continue;
        settings.unreadable.removeAll(edit.target.part);
        if (edit.after.isString())
            settings.values.insert(edit.target.part, edit.after.toString());
        else
            settings.values.remove(edit.target.part);
    }
    return settings;
}

void plan(const State &state, const QList<Edit> &allEdits, change::Plan &plan)
{
    for (const Edit &edit : allEdits) {
        if (edit.target == fileTarget(edit.target.name))
            planFile(edit, state.installation->settings.release, plan);
    }
    QList<Edit> edits = allEdits;
    edits.removeIf([](const Edit &edit) { return !isSettingTarget(edit.target); });
    if (edits.isEmpty())
        return;
    const Place place{.target = edits.first().target};
    if (!state.installation.hasValue()) {
        plan.problems.append({.code = "queues.unavailable",
                              .message = state.installation.isLoading()
                                             ? Tr::tr("YuniKorn's settings are still loading.")
                                             : state.installation.error.text(),
                              .place = place});
        return;
    }
    const Installation &installation = state.installation.value;
    const Settings &before = installation.settings;
    const Settings after = edited(before, edits);
    const Problems problems = check(Config::read(after.queuesText(), after.release), after);
    plan.problems += problems;

    // An edit that is already written needs only the confirmation.
    QStringList keys;
    for (const Edit &edit : std::as_const(edits))
        keys.append(edit.target.part);
    edits.removeIf([&](const Edit &edit) { return edit.after == installation.currentValue(edit.target); });
    Rewrite rewrite = rewriteFor(installation, edits);
    if (rewrite.bytes > mostConfigMapBytes) {
        plan.problems.append(
            {.code = "queues.too-large",
             .message = Tr::tr("A ConfigMap holds 1 MiB at most, and this is more. Remove some queues."),
             .place = place});
    }
    if (!rewrite.after.isEmpty()) {
        if (!installation.configs)
            rewrite.after["kind"] = "ConfigMap";
        change::Step write = change::objectStep(Tr::tr("Update ConfigMap %1 in %2").arg(configsName, installation.ns),
                                                kube::Resource("v1", "configmaps").in(installation.ns), configsName,
                                                installation.configs ? rewrite.before : QJsonValue(), rewrite.after);
        write.diffs.clear();
        for (const Edit &edit : std::as_const(edits)) {
            const auto shown = [](const QJsonValue &value) { return value == "" ? "\"\"" : value.toString(); };
            write.diffs.append({edit.target.part, shown(installation.currentValue(edit.target)), shown(edit.after)});
        }
        if (!hasErrors(problems))
            describeImpact(state, before, after, write);
        plan.steps.append(write);
    }
    plan.steps.append(confirmationStep(installation.ns, after, keys));
}

Problems examine(const State &state)
{
    if (!state.installation.hasValue())
        return {};
    const Settings &settings = state.installation->settings;
    return check(Config::read(settings.queuesText(), settings.release), settings);
}

} // namespace tenure::yunikorn
