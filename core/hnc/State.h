#pragma once

#include "Config.h"
#include "NameRule.h"
#include "Object.h"

namespace tenure::hnc {

/// What is known of HNC besides the tree.
struct Propagation {
    /// Nothing if the type is neither served nor listed.
    std::optional<ObjectType> findType(const QString &id) const;
    /// The served types whose mode is Propagate, role bindings first.
    QList<ObjectType> propagating() const;
    bool isLoading() const;

    Loaded<QMap<QString, SyncedType>> types; ///< By id.
    QList<ObjectType> served;
    QList<Condition> conditions;
    QMap<QString, kube::Collection<Object>> sources; ///< By type: the listed ones, and those being edited.
    kube::Collection<FailedAnchor> failedAnchors;
};

// What can be edited. An edit of namespaceTarget() holds the parent of a subnamespace, or "" for a full one.

/// Holds the parent of a full namespace, or "" for a root.
Target parentTarget(const QString &ns);
/// Holds whether the namespace allows cascading deletion.
Target cascadeTarget(const QString &ns);
/// Holds true while `parent` has an anchor of this name. It serves to repair: namespaceTarget() creates and deletes.
Target anchorTarget(const QString &parent, const QString &name);
/// Holds the mode of a type, by its id.
Target typeTarget(const QString &type);
/// Holds the Exception of a source object.
Target exceptionTarget(const QString &type, const QString &ns, const QString &name);

enum class TargetKind { Other, Namespace, Parent, Cascade, Anchor, Type, Exception };

TargetKind kindOf(const Target &target);
/// The id of the type that a target is about, or nothing.
QString typeOf(const Target &target);
/// The Object::key() in an exception's target.
QString objectKeyOf(const Target &target);

/// All that is known of HNC. Cheap to copy.
struct State {
    /// What an edit of the target would have as `before`.
    QJsonValue value(const Target &target) const;
    /// Becomes as it will be once the target holds `value`. Checks nothing.
    void set(const Target &target, const QJsonValue &value);

    Forest forest;
    NameRule nameRule;
    Propagation propagation;
};

} // namespace tenure::hnc
