#include "Scheduling.h"

namespace tenure::landlord {
namespace {

/// Gt and Lt, which hold only between integers.
bool holdsBetweenIntegers(const QString &left, const QString &relation, const QString &right)
{
    bool leftFits = false;
    bool rightFits = false;
    const qint64 a = left.toLongLong(&leftFits);
    const qint64 b = right.toLongLong(&rightFits);
    return leftFits && rightFits && ((relation == u"Gt" && a > b) || (relation == u"Lt" && a < b));
}

} // namespace

const QStringList &taintEffects()
{
    static const QStringList words{"NoSchedule", "PreferNoSchedule", "NoExecute"};
    return words;
}

const QStringList &podOperators()
{
    static const QStringList words{"In", "NotIn", "Exists", "DoesNotExist"};
    return words;
}

const QStringList &nodeOperators()
{
    static const QStringList words = podOperators() + QStringList{"Gt", "Lt"};
    return words;
}

Node Node::read(JsonView object)
{
    const auto readTaint = [](JsonView taint) {
        return Taint{taint["key"].text(), taint["value"].text(), taint["effect"].text()};
    };
    Node node{object["metadata"]["name"].text(), object["metadata"]["labels"].textMap(),
              object["spec"]["taints"].map(readTaint)};
    if (object["spec"]["unschedulable"].flag())
        node.taints.append({"node.kubernetes.io/unschedulable", {}, "NoSchedule"});
    return node;
}

NodeRule::NodeRule(const Tenant &tenant)
{
    for (const QJsonValue &each : itemsOf(tenant.tolerations())) {
        m_tolerations.append({{scalarText(each["key"]), scalarText(each["value"]), each["effect"].toString()},
                              each["operator"].toString()});
    }
    const QJsonValue required = tenant.affinity().value("nodeAffinity")[requiredKey];
    if (!required.isObject())
        return;
    m_terms.emplace();
    for (const QJsonValue &term : itemsOf(required["nodeSelectorTerms"])) {
        QList<Requirement> &all = m_terms->emplace_back();
        for (const bool isField : {false, true}) {
            for (const QJsonValue &each : itemsOf(term[isField ? "matchFields" : "matchExpressions"]))
                all.append(
                    {isField, each["key"].toString(), each["operator"].toString(), toStringList(each["values"])});
        }
    }
}

bool NodeRule::Requirement::holdsFor(const Node &node) const
{
    const bool exists = isField ? key == u"metadata.name" : node.labels.contains(key);
    const QString value = isField ? node.name : node.labels.value(key);
    if (relation == u"In" || relation == u"NotIn")
        return (exists && values.contains(value)) == (relation == u"In");
    if (relation == u"Exists" || relation == u"DoesNotExist")
        return exists == (relation == u"Exists");
    return values.size() == 1 && holdsBetweenIntegers(value, relation, values.first());
}

bool NodeRule::matches(const Node &node) const
{
    return !m_terms || std::ranges::any_of(*m_terms, [&node](const QList<Requirement> &term) {
        return !term.isEmpty() &&
               std::ranges::all_of(term, [&node](const Requirement &each) { return each.holdsFor(node); });
    });
}

const Taint *NodeRule::untolerated(const Node &node) const
{
    for (const Taint &taint : node.taints) {
        const auto tolerates = [&taint](const Toleration &toleration) {
            const auto &[own, relation] = toleration;
            if ((!own.effect.isEmpty() && own.effect != taint.effect) || (!own.key.isEmpty() && own.key != taint.key))
                return false;
            if (relation.isEmpty() || relation == u"Equal")
                return own.value == taint.value;
            return relation == u"Exists" || holdsBetweenIntegers(taint.value, relation, own.value);
        };
        if (taint.effect != u"PreferNoSchedule" && std::ranges::none_of(m_tolerations, tolerates))
            return &taint;
    }
    return nullptr;
}

} // namespace tenure::landlord
