#include "Refusals.h"

namespace tenure::sandbox {
namespace {

Verdict reviewCopy(const Forest &forest, const Admission &admission)
{
    const QString key = admission.ns + u'/' + nameOf(admission.object);
    const QString origin = inheritedFrom(admission.oldObject);
    if (admission.operation == "CREATE")
        return forbidden(admission, key, "cannot create objects with the label " + quoted(inheritedLabel));
    if (admission.operation == "DELETE") {
        if (isDeleting(forest[admission.ns].ns))
            return {};
        return forbidden(admission, "/", "cannot delete object propagated from namespace " + quoted(origin));
    }
    if (inheritedFrom(admission.object) != origin)
        return forbidden(admission, key, "cannot modify the label " + quoted(inheritedLabel));
    if (essenceOf(admission.object) != essenceOf(admission.oldObject))
        return forbidden(admission, key, "cannot modify object propagated from namespace " + quoted(origin));
    return {};
}

/// HNC knows the objects of a type only while it is in mode Remove or Propagate, so only then does it see clashes.
Verdict reviewNewPropagation(const Forest &forest, const SyncedType *synced, const Admission &admission)
{
    if (!synced || synced->mode != "Remove")
        return {};
    QString lines;
    for (const Clash &clash : synced->clashes(forest, forest.branches().keys())) {
        lines += QString("  Object %1 in namespace %2 would overwrite the one in %3\n")
                     .arg(quoted(clash.name), quoted(clash.source), quoted(clash.target));
    }
    if (lines.isEmpty())
        return {};
    return conflicting(admission, "hierarchy",
                       "Cannot update configuration because setting type " + quoted(synced->type.kindText()) +
                           " to 'Propagate' mode would overwrite user-created object(s):\n" + lines +
                           "To fix this, please rename or remove the conflicting objects first.");
}

} // namespace

Verdict reviewObject(const Forest &forest, const Configuration &configuration, const Admission &admission)
{
    const auto synced = configuration.types().value(ApiType::qualified(admission.resource, admission.group));
    if (!synced || synced->mode != "Propagate")
        return {};
    if (!inheritedFrom(admission.object).isEmpty() || !inheritedFrom(admission.oldObject).isEmpty())
        return reviewCopy(forest, admission);
    if (admission.operation == "DELETE")
        return {};
    const Result<Exceptions> exceptions = Exceptions::of(admission.object);
    if (!exceptions)
        return Verdict::denied(400, "BadRequest", exceptions.error().summary);

    const QString name = nameOf(admission.object);
    QStringList holders = forest.descendants(admission.ns);
    holders.removeIf([&](const QString &ns) {
        const QJsonObject own = synced->objects.find(ns, name);
        return own.isEmpty() || !inheritedFrom(own).isEmpty() || !exceptions->reach(labelsOf(forest[ns].ns));
    });
    if (holders.isEmpty())
        return {};
    return conflicting(admission, admission.ns + u'/' + name,
                       "would overwrite objects in the following descendant namespace(s): " + holders.join(u',') +
                           ". To fix this, choose a different name for the object, or remove the conflicting objects "
                           "from the listed namespaces");
}

Task<Verdict> reviewConfiguration(const Forest &forest, Configuration &configuration, Admission admission)
{
    if (admission.operation == "DELETE")
        co_return forbidden(admission, "config", "deleting the 'config' object is forbidden");
    const QList<QJsonObject> entries = objectsAt(admission.object, "spec.resources");
    QList<std::pair<QString, QString>> causes;
    QStringList seen;
    Verdict clash;
    for (qsizetype index = 0; index < entries.size(); ++index) {
        const QString field = QString("spec.resources[%1]").arg(index);
        const QString group = textAt(entries[index], "group");
        const QString resource = textAt(entries[index], "resource");
        const QString spelling = ApiType::qualified(resource, group);
        const Result<ApiType> type = co_await configuration.discovery().resolve(group, resource);
        if (!type) {
            causes.emplace_back(field, "Invalid value: " + spelling + ": " + type.error().summary);
            continue;
        }
        if (group == rbacGroup)
            causes.emplace_back(field, "Invalid value: " + spelling +
                                           ": always uses the 'Propagate' mode and cannot be configured");
        if (seen.contains(type->id()))
            causes.emplace_back(field, "Duplicate value: " + spelling);
        seen.append(type->id());
        if (clash.allowed() && entries[index]["mode"].toString("Propagate") == "Propagate")
            clash = reviewNewPropagation(forest, configuration.types().value(type->id()).get(), admission);
    }
    co_return causes.isEmpty() ? clash : invalid(admission, causes);
}

} // namespace tenure::sandbox
