#include "GroupEdits.h"

#include "Steps.h"
#include "base/Tr.h"

namespace tenure::hsm {

Target groupTarget(const GroupId &id)
{
    return {id.isPartition ? "hsm-partition" : "hsm-group", id.name, {}};
}

std::optional<GroupId> groupOf(const Target &target)
{
    const GroupId id{target.kind == u"hsm-partition", target.name};
    return target == groupTarget(id) ? std::optional(id) : std::nullopt;
}

QJsonValue currentValue(const Groups &groups, const GroupId &id)
{
    return groups.contains(id) ? QJsonArray::fromStringList(groups[id].members) : QJsonValue();
}

void planGroupEdits(const QList<Edit> &edits, QList<change::Step> &steps, Problems &problems)
{
    QList<change::Step> additions;
    for (const Edit &edit : edits) {
        const auto id = groupOf(edit.target);
        if (!id)
            continue;
        const QStringList before = toStringList(edit.before);
        const QStringList after = toStringList(edit.after);
        if (edit.before.isNull()) {
            problems.append({.code = "hsm.group-gone",
                             .message = Tr::tr("%1 is gone, and only a tenant can make it again.").arg(id->title()),
                             .place = {.target = edit.target}});
        } else if (edit.after.isNull()) {
            steps.append(deleteGroupStep(*id, before));
            steps.last().losses.append(Tr::tr("%1 is deleted.").arg(id->title()));
        } else {
            if (const QStringList removed = without(before, toSet(after)); !removed.isEmpty())
                steps.append(editMembersStep(*id, {}, removed));
            if (const QStringList added = without(after, toSet(before)); !added.isEmpty())
                additions.append(editMembersStep(*id, added, {}));
        }
    }
    steps += additions;
}

} // namespace tenure::hsm
