#include "Hosts.h"
#include "Inspection.h"
#include "Scheduling.h"
#include "base/Tr.h"
#include "kube/Resource.h"
#include "kube/Syntax.h"

#include <QRegularExpression>

namespace tenure::landlord {
namespace {

enum class Matches { NodeLabels, NodeFields, PodLabels };

void inspectLabelKey(Inspection &inspection, const Spot &spot, const QString &key)
{
    if (!kube::isLabelKey(key)) {
        inspection.error(
            spot, "landlord.bad-label-key",
            key.isEmpty() ? Tr::tr("The label's key is missing.")
                          : Tr::tr("“%1” is not a label key. After an optional DNS name and “/”, use 1 to 63 letters, "
                                   "digits, “-”, “_” and “.”, with a letter or digit at each end.")
                                .arg(key));
    }
}

void requireLabelKey(Inspection &inspection, const Spot &spot)
{
    if (const auto key = inspection.require(spot) ? inspection.text(spot) : std::nullopt)
        inspectLabelKey(inspection, spot, *key);
}

void inspectLabelValue(Inspection &inspection, const Spot &spot)
{
    if (const auto value = inspection.text(spot); value && !kube::isLabelValue(*value)) {
        inspection.error(spot, "landlord.bad-label-value",
                         Tr::tr("“%1” is not a label value. Use up to 63 letters, digits, “-”, “_” and “.”, with a "
                                "letter or digit at each end.")
                             .arg(*value));
    }
}

void inspectIntegerText(Inspection &inspection, const Spot &spot, const QString &relation)
{
    const auto text = inspection.text(spot);
    static const QRegularExpression integer(R"(^[-+]?[0-9]{1,18}\z)");
    if (text && !integer.match(*text).hasMatch())
        inspection.error(spot, "landlord.bad-values",
                         Tr::tr("%1 compares integers, and “%2” is not one.").arg(relation, *text));
}

Repair setting(const Spot &spot, const QString &word)
{
    return {Tr::tr("Use %1").arg(word),
            [path = spot.path, word](yamledit::Document &document) { return document.set(path, word); }};
}

void inspectToleration(Inspection &inspection, const Spot &item)
{
    const auto at = [&](const char *key) { return inspection.at(item, key); };
    const auto key = inspection.text(at("key"));
    const auto relation =
        inspection.word(at("operator"), {"Equal", "Exists", "Gt", "Lt"}, "landlord.bad-operator", "Equal");
    const auto effect = inspection.word(at("effect"), taintEffects(), "landlord.bad-effect", QString());
    const bool hasValue = at("value").isSet() && inspection.value(at("value")) != "";

    if (key && !key->isEmpty()) {
        inspectLabelKey(inspection, at("key"), *key);
    } else if ((key || !at("key").isSet()) && relation && relation != "Exists") {
        inspection.error(
            at("operator"), "landlord.bad-toleration",
            Tr::tr("A toleration without a key needs the operator Exists, and then tolerates every taint."),
            hasValue ? Repair() : setting(at("operator"), "Exists"));
    }
    if (relation == "Exists" && hasValue) {
        inspection.error(at("value"), "landlord.bad-toleration", Tr::tr("A toleration with Exists takes no value."),
                         Inspection::removal(at("value")));
    } else if (relation == "Gt" || relation == "Lt") {
        inspection.warn(at("operator"), "landlord.gated-operator",
                        Tr::tr("%1 in a toleration needs Kubernetes 1.35 with a feature gate. Elsewhere, all the "
                               "tenant's pods are refused.")
                            .arg(*relation));
        if (inspection.require(at("value")))
            inspectIntegerText(inspection, at("value"), *relation);
    } else {
        inspectLabelValue(inspection, at("value"));
    }
    if (inspection.integer(at("tolerationSeconds")) && effect && effect != "NoExecute") {
        inspection.error(at("tolerationSeconds"), "landlord.bad-toleration",
                         Tr::tr("“tolerationSeconds” needs the effect NoExecute."),
                         Inspection::removal(at("tolerationSeconds")));
    }
}

void inspectRequirement(Inspection &inspection, const Spot &item, Matches matches)
{
    if (!inspection.mapping(item, {"key", "operator", "values"}))
        return;
    const Spot key = inspection.at(item, "key");
    QStringList relations = matches == Matches::NodeLabels ? nodeOperators() : podOperators();
    if (matches == Matches::NodeFields) {
        inspection.word(key, {"metadata.name"}, "landlord.bad-field", std::nullopt);
        relations = QStringList{"In", "NotIn"};
    } else {
        requireLabelKey(inspection, key);
    }
    const auto relation =
        inspection.word(inspection.at(item, "operator"), relations, "landlord.bad-operator", std::nullopt);
    const Spot values = inspection.at(item, "values");
    const QList<Spot> items = inspection.list(values);
    if (!relation || (values.isSet() && !inspection.value(values).isArray()))
        return;

    const bool comparesIntegers = relation == "Gt" || relation == "Lt";
    if (relation->contains(u"Exist")) {
        if (!items.isEmpty())
            inspection.error(values, "landlord.bad-values", Tr::tr("%1 takes no values.").arg(*relation),
                             Inspection::removal(values));
        return;
    }
    if ((comparesIntegers || matches == Matches::NodeFields) && items.size() != 1)
        inspection.error(values, "landlord.bad-values", Tr::tr("%1 takes exactly one value here.").arg(*relation));
    else if (items.isEmpty())
        inspection.error(values, "landlord.bad-values", Tr::tr("%1 needs at least one value.").arg(*relation));
    for (const Spot &value : items) {
        if (comparesIntegers)
            inspectIntegerText(inspection, value, *relation);
        else if (matches != Matches::NodeFields)
            inspectLabelValue(inspection, value);
        else if (const auto name = inspection.text(value); name && !isHostName(*name))
            inspection.error(value, "landlord.bad-values", Tr::tr("“%1” is not the name of a node.").arg(*name));
    }
}

qsizetype inspectRequirements(Inspection &inspection, const Spot &list, Matches matches)
{
    const QList<Spot> items = inspection.list(list);
    for (const Spot &item : items)
        inspectRequirement(inspection, item, matches);
    return items.size();
}

void inspectNodeTerm(Inspection &inspection, const Spot &term)
{
    if (!inspection.mapping(term, {"matchExpressions", "matchFields"}))
        return;
    qsizetype count = inspectRequirements(inspection, inspection.at(term, "matchExpressions"), Matches::NodeLabels);
    count += inspectRequirements(inspection, inspection.at(term, "matchFields"), Matches::NodeFields);
    if (count == 0)
        inspection.warn(term, "landlord.empty-term", Tr::tr("A term without conditions matches no node."));
}

void inspectSelector(Inspection &inspection, const Spot &selector)
{
    if (!inspection.mapping(selector, {"matchLabels", "matchExpressions"}))
        return;
    inspectRequirements(inspection, inspection.at(selector, "matchExpressions"), Matches::PodLabels);
    const Spot labels = inspection.at(selector, "matchLabels");
    for (const Spot &label : inspection.mapping(labels, {}) ? inspection.members(labels) : QList<Spot>()) {
        inspectLabelKey(inspection, Inspection::keyOf(label), label.path.last().name);
        inspectLabelValue(inspection, label);
    }
}

void inspectPodTerm(Inspection &inspection, const Spot &term)
{
    if (!inspection.mapping(term, {"labelSelector", "namespaces", "namespaceSelector", "topologyKey", "matchLabelKeys",
                                   "mismatchLabelKeys"}))
        return;
    requireLabelKey(inspection, inspection.at(term, "topologyKey"));
    inspectSelector(inspection, inspection.at(term, "labelSelector"));
    inspectSelector(inspection, inspection.at(term, "namespaceSelector"));
    for (const char *keys : {"matchLabelKeys", "mismatchLabelKeys"}) {
        for (const Spot &key : inspection.list(inspection.at(term, keys)))
            requireLabelKey(inspection, key);
    }
    for (const Spot &item : inspection.list(inspection.at(term, "namespaces"))) {
        if (const auto name = inspection.text(item); name && !kube::isDnsLabel(*name))
            inspection.error(item, "landlord.bad-values", Tr::tr("“%1” is not the name of a namespace.").arg(*name));
    }
}

void inspectPreferences(Inspection &inspection, const Spot &parent, const char *termKey,
                        void (*inspectTerm)(Inspection &, const Spot &))
{
    for (const Spot &item : inspection.list(inspection.at(parent, preferredKey))) {
        if (!inspection.mapping(item, {"weight", termKey}))
            continue;
        const Spot spot = inspection.at(item, "weight");
        const auto weight = inspection.require(spot) ? inspection.integer(spot) : std::nullopt;
        if (weight && (weight < 1 || weight > 100)) {
            inspection.error(spot, "landlord.bad-weight", Tr::tr("A weight is from 1 to 100."),
                             Inspection::changeTo(spot, std::clamp<qint64>(*weight, 1, 100)));
        }
        if (const Spot term = inspection.at(item, termKey); inspection.require(term))
            inspectTerm(inspection, term);
    }
}

void inspectNodeAffinity(Inspection &inspection, const Spot &node)
{
    if (!inspection.mapping(node, {requiredKey, preferredKey}))
        return;
    inspectPreferences(inspection, node, "preference", inspectNodeTerm);
    const Spot required = inspection.at(node, requiredKey);
    if (!inspection.mapping(required, {"nodeSelectorTerms"}))
        return;
    const Spot terms = inspection.at(required, "nodeSelectorTerms");
    for (const Spot &term : inspection.list(terms))
        inspectNodeTerm(inspection, term);
    if (!terms.isSet() || inspection.value(terms) == QJsonValue(QJsonArray())) {
        inspection.error(terms, "landlord.no-terms", Tr::tr("A required node affinity needs at least one term."),
                         inspection.value(required).toObject().size() > (terms.entry ? 1 : 0)
                             ? Repair()
                             : Inspection::removal(required));
    }
}

} // namespace

void inspectTolerations(Inspection &inspection, const Spot &tolerations)
{
    for (const Spot &item : inspection.list(tolerations)) {
        if (inspection.mapping(item, {"key", "operator", "value", "effect", "tolerationSeconds"}))
            inspectToleration(inspection, item);
    }
}

void inspectAffinity(Inspection &inspection, const Spot &affinity)
{
    if (!inspection.mapping(affinity, {"nodeAffinity", "podAffinity", "podAntiAffinity"}))
        return;
    inspectNodeAffinity(inspection, inspection.at(affinity, "nodeAffinity"));
    for (const char *key : {"podAffinity", "podAntiAffinity"}) {
        const Spot pods = inspection.at(affinity, key);
        if (!inspection.mapping(pods, {requiredKey, preferredKey}))
            continue;
        for (const Spot &term : inspection.list(inspection.at(pods, requiredKey)))
            inspectPodTerm(inspection, term);
        inspectPreferences(inspection, pods, "podAffinityTerm", inspectPodTerm);
    }
}

} // namespace tenure::landlord
