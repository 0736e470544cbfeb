#pragma once

#include <QJsonValue>
#include <QString>

#include <tuple>

namespace tenure {

/// Something that can be edited, linked to or blamed. Each system names its own kinds.
struct Target {
    QString kind; ///< "tenant", "slurm-file", ...
    QString name; ///< The tenant, the Slurm cluster, ...
    QString part; ///< A file of that cluster; empty for the whole.

    bool operator==(const Target &) const = default;
    bool operator<(const Target &other) const
    {
        return std::tie(kind, name, part) < std::tie(other.kind, other.name, other.part);
    }
};

/// A wish to change one target. Null stands for absent: `before` when creating, `after` when deleting.
struct Edit {
    Target target;
    QJsonValue before; ///< What was there when the edit began.
    QJsonValue after;

    bool operator==(const Edit &) const = default;
};

} // namespace tenure
