#include "State.h"

namespace tenure::hnc {
namespace {

constexpr auto anchorMissing = u"SubnamespaceAnchorMissing";

void setInForest(Forest &forest, const Target &target, const QJsonValue &value)
{
    const Forest::Node *found = forest.find(target.name);
    const TargetKind kind = kindOf(target);
    if (kind == TargetKind::Namespace && value.isNull())
        forest.remove(target.name);
    else if (kind == TargetKind::Namespace && !found)
        forest.put({Forest::Node::created(target.name, value.toString())});
    if (kind == TargetKind::Namespace || !found)
        return;

    Forest::Node node = *found;
    if (kind == TargetKind::Parent) {
        node.parent = node.hierarchy.parent = value.toString();
        node.hierarchy.conditions.clear();
    } else if (kind == TargetKind::Cascade) {
        node.hierarchy.allowsCascadingDeletion = value.toBool();
    } else if (node.subnamespaceOf == target.part) {
        node.hierarchy.conditions.removeIf([](const Condition &each) { return each.reason == anchorMissing; });
    }
    forest.put({node});
}

} // namespace

std::optional<ObjectType> Propagation::findType(const QString &id) const
{
    if (types->contains(id))
        return types->value(id).type;
    const auto found = std::ranges::find(served, id, &ObjectType::id);
    return found == served.end() ? std::nullopt : std::optional(*found);
}

QList<ObjectType> Propagation::propagating() const
{
    QList<ObjectType> enforced;
    QList<ObjectType> others;
    for (const SyncedType &each : types.value) {
        if (each.mode == mode::propagate && !each.type.version.isEmpty())
            (each.type.isEnforced() ? enforced : others).append(each.type);
    }
    return enforced + others;
}

bool Propagation::isLoading() const
{
    return types.isLoading() || failedAnchors.isLoading() || std::ranges::any_of(sources, &Availability::isLoading);
}

Target parentTarget(const QString &ns)
{
    return {"namespace-parent", ns, {}};
}

Target cascadeTarget(const QString &ns)
{
    return {"namespace-cascade", ns, {}};
}

Target anchorTarget(const QString &parent, const QString &name)
{
    return {"namespace-anchor", name, parent};
}

Target typeTarget(const QString &type)
{
    return {"hnc-type", type, {}};
}

Target exceptionTarget(const QString &type, const QString &ns, const QString &name)
{
    return {"hnc-exception", ns, type + u'/' + name};
}

TargetKind kindOf(const Target &target)
{
    static const QHash<QString, TargetKind> kinds{
        {namespaceTarget({}).kind, TargetKind::Namespace}, {parentTarget({}).kind, TargetKind::Parent},
        {cascadeTarget({}).kind, TargetKind::Cascade},     {anchorTarget({}, {}).kind, TargetKind::Anchor},
        {typeTarget({}).kind, TargetKind::Type},           {exceptionTarget({}, {}, {}).kind, TargetKind::Exception}};
    return kinds.value(target.kind, TargetKind::Other);
}

QString typeOf(const Target &target)
{
    if (kindOf(target) == TargetKind::Type)
        return target.name;
    return kindOf(target) == TargetKind::Exception ? target.part.section(u'/', 0, 0) : QString();
}

QString objectKeyOf(const Target &target)
{
    return target.name + u'/' + target.part.section(u'/', 1);
}

QJsonValue State::value(const Target &target) const
{
    const Forest::Node *node = forest.find(target.name);
    switch (kindOf(target)) {
    case TargetKind::Namespace:
        return node ? QJsonValue(node->subnamespaceOf) : QJsonValue();
    case TargetKind::Parent:
        return node ? QJsonValue(node->parent) : QJsonValue();
    case TargetKind::Cascade:
        return node ? QJsonValue(node->hierarchy.allowsCascadingDeletion) : QJsonValue();
    case TargetKind::Anchor:
        if (propagation.failedAnchors->contains(target.part + u'/' + target.name))
            return true;
        return node && node->subnamespaceOf == target.part && node->shownParent == target.part &&
                       !node->hierarchy.hasCondition(anchorMissing)
                   ? QJsonValue(true)
                   : QJsonValue();
    case TargetKind::Type:
        return propagation.types->contains(target.name) ? QJsonValue(propagation.types->value(target.name).mode)
                                                        : QJsonValue();
    case TargetKind::Exception:
        if (const Objects sources = propagation.sources[typeOf(target)].value; sources.contains(objectKeyOf(target)))
            return sources[objectKeyOf(target)].exception.value();
        break;
    case TargetKind::Other:
        break;
    }
    return {};
}

void State::set(const Target &target, const QJsonValue &value)
{
    const TargetKind kind = kindOf(target);
    if (kind == TargetKind::Type) {
        const std::optional<ObjectType> type = propagation.findType(target.name);
        if (value.isNull()) {
            propagation.types.value.remove(target.name);
        } else if (type) {
            propagation.types.value[target.name].type = *type;
            propagation.types.value[target.name].mode = value.toString();
        }
    } else if (kind == TargetKind::Exception) {
        if (!this->value(target).isNull())
            propagation.sources[typeOf(target)].value[objectKeyOf(target)].exception = Exception(value);
    } else if (kind != TargetKind::Other) {
        setInForest(forest, target, value);
    }
}

} // namespace tenure::hnc
