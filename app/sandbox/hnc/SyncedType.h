#pragma once

#include "Discovery.h"
#include "Exceptions.h"
#include "Forest.h"
#include "Writes.h"

namespace tenure::sandbox {

constexpr auto inheritedLabel = "hnc.x-k8s.io/inherited-from";

/// The namespace that an object was copied from; empty for a source.
QString inheritedFrom(const QJsonObject &object);
/// What HNC copies of an object, and compares.
QJsonObject essenceOf(const QJsonObject &object);

/// An object of a namespace's own, and an ancestor's that would replace it.
struct Clash {
    QString name;
    QString source;
    QString target;
};

/// The live objects of one type that HNC propagates, or once did.
class SyncedType
{
public:
    SyncedType(kube::Client &client, const ApiType &apiType);

    /// The writes that its mode calls for. A copy replaces whatever has its name, without a word.
    QList<Write> writes(const Forest &forest);
    /// The clashes in `targets` if they inherited from `sources`, or from their present ancestors if that is empty.
    QList<Clash> clashes(const Forest &forest, const QStringList &targets, const QStringList &sources = {}) const;
    /// The sources that have finalizers, which are therefore not copied.
    QList<QJsonObject> blockedSources(const Forest &forest) const;
    /// Its mode and counts, as in an HNCConfiguration's status.
    QJsonObject status(const Forest &forest) const;

    ApiType type;
    QString mode = "Ignore";
    Objects objects;

private:
    struct Source {
        QJsonObject copy;
        Exceptions exceptions;
    };
    using SourcesByName = QMap<QString, Source>;

    QHash<QString, SourcesByName> sourcesByNamespace() const;
};

} // namespace tenure::sandbox
