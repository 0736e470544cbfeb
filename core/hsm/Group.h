#pragma once

#include "base/Json.h"
#include "base/Xname.h"

namespace tenure::hsm {

/// Names a group or a partition, which HSM treats nearly alike.
struct GroupId {
    static GroupId group(const QString &label) { return {false, label}; }
    static GroupId partition(const QString &name) { return {true, name}; }

    /// Its path below HSM's base.
    QString path() const;
    /// "HSM group blue" or "HSM partition p1".
    QString title() const;

    bool operator==(const GroupId &) const = default;
    bool operator<(const GroupId &other) const
    {
        return std::tie(isPartition, name) < std::tie(other.isPartition, other.name);
    }

    bool isPartition = false;
    QString name;
};

struct Group {
    static Group read(JsonView object);

    /// The text that `cray hsm groups describe` prints.
    QString describe() const;
    /// Whether TAPMS keeps this group's members out of all its other exclusive groups.
    bool isTenantExclusive() const { return exclusiveGroup == u"tapms-exclusive-group-label"; }
    /// Those of its members that are among `xnames`.
    QStringList membersAmong(const NameSet &xnames) const;
    bool operator==(const Group &) const = default;

    GroupId id;
    QString description;
    QString exclusiveGroup;
    QStringList tags; ///< TAPMS tags what it makes with the Tenant's name.
    /// In natural order. A set of a dozen would take five times the memory.
    QStringList members;
};

using Groups = QMap<GroupId, Group>;

} // namespace tenure::hsm
