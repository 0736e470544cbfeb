#pragma once

#include "Forest.h"
#include "ObjectType.h"

namespace tenure::hnc {

/// What HNC does with the objects of a type. A type that it does not list has the empty mode.
namespace mode {
constexpr QLatin1StringView propagate("Propagate");
constexpr QLatin1StringView remove("Remove"); ///< Deletes the copies.
constexpr QLatin1StringView ignore("Ignore"); ///< Leaves the copies, unmanaged.
} // namespace mode

/// A type in HNC's configuration.
struct SyncedType {
    bool operator==(const SyncedType &) const = default;

    ObjectType type;
    QString mode;       ///< As the configuration asks.
    QString activeMode; ///< As HNC reports.
    std::optional<int> sources;
    std::optional<int> copies;
    QString entryGroup; ///< With `entryResource`, how the configuration spells the type, if it lists it.
    QString entryResource;
};

/// The HNCConfiguration.
struct Config {
    struct Entry {
        bool operator==(const Entry &) const = default;

        QString group;
        QString resource;
        QString mode;
        std::optional<int> sources;
        std::optional<int> copies;
    };

    static constexpr auto name = "config";
    static kube::Resource resource();
    static Config read(JsonView object);

    SyncedType find(const ObjectType &type) const;
    /// By id: the listed types, served or not, and those that HNC enforces.
    QMap<QString, SyncedType> resolve(const QList<ObjectType> &served) const;
    bool operator==(const Config &) const = default;

    QList<Entry> spec;
    QList<Entry> status;
    QList<Condition> conditions; ///< Without those that only sum up the namespaces'.
};

} // namespace tenure::hnc
