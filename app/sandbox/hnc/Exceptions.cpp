#include "Exceptions.h"

#include "Forest.h"
#include "kube/Syntax.h"

namespace tenure::sandbox {
namespace {

QString exceptionKey(const char *name)
{
    return QString("propagate.hnc.x-k8s.io/") + name;
}

Error badException(const QString &message)
{
    return {Error::Kind::Invalid, message};
}

} // namespace

Result<Exceptions> Exceptions::of(const QJsonObject &object)
{
    const QJsonObject annotations = annotationsOf(object);
    const QStringList known{exceptionKey("select"), exceptionKey("treeSelect"), exceptionKey("none")};
    for (const QString &key : annotations.keys()) {
        if (key.section(u'/', 0, 0).endsWith(".hnc.x-k8s.io") && !known.contains(key)) {
            return badException("invalid HNC exceptions annotation: " + key +
                                ", should be one of the following: " + known.join("; "));
        }
    }
    QStringList used = known;
    used.removeIf([&annotations](const QString &key) { return annotations[key].toString().isEmpty(); });
    if (used.size() > 1)
        return badException("cannot have more than one selector at the same time, but got multiple: " +
                            used.join(", "));

    Exceptions exceptions;
    const QString key = used.value(0);
    const QString value = annotations[key].toString();
    Status parsed = Ok();
    if (key == known[0]) {
        parsed = exceptions.addSelector(value);
    } else if (key == known[1]) {
        parsed = exceptions.addTreeSelector(value);
    } else if (key == known[2]) {
        exceptions.m_nowhere = QStringList{"1", "t", "T", "true", "True", "TRUE"}.contains(value);
        if (!exceptions.m_nowhere && !QStringList{"0", "f", "F", "false", "False", "FALSE"}.contains(value))
            parsed = badException("invalid " + key + " value: strconv.ParseBool: parsing " + quoted(value) +
                                  ": invalid syntax");
    }
    if (!parsed)
        return parsed.error();
    return exceptions;
}

Status Exceptions::addTreeSelector(const QString &names)
{
    const QString invalid = "invalid HNC " + quoted(exceptionKey("treeSelect")) + " value: ";
    QStringList positive;
    for (const QString &item : names.split(u',')) {
        const bool negated = item.trimmed().startsWith(u'!');
        const QString name = item.trimmed().mid(negated ? 1 : 0);
        if (!kube::isDnsLabel(name))
            return badException(invalid + quoted(name) + " is not a valid namespace name");
        if (!negated)
            positive.append(name);
        m_requirements.append({name + treeLabelSuffix, {}, negated});
    }
    if (positive.size() > 1)
        return badException(invalid + "should only have one non-negated namespace, but got multiple: [" +
                            positive.join(u' ') + u']');
    return Ok();
}

Status Exceptions::addSelector(const QString &selector)
{
    static const QRegularExpression outerComma(R"(,(?![^(]*\)))");
    static const QRegularExpression term(
        R"(\A\s*(?:(?<absent>!)\s*(?<without>[\w./-]+)|(?<key>[\w./-]+))"
        R"((?:\s*(?<sign>==?|!=)\s*(?<value>[\w.-]*)|\s+(?<set>in|notin)\s*\((?<values>[\w.,\s-]+)\))?)\s*\z)");
    for (const QString &text : selector.split(outerComma)) {
        const QRegularExpressionMatch match = term.match(text);
        if (!match.hasMatch())
            return badException("while parsing " + quoted(exceptionKey("select")) +
                                ": unable to parse requirement: " + quoted(text));
        Requirement requirement{match.captured("without") + match.captured("key"),
                                {},
                                match.hasCaptured("absent") || match.captured("sign") == "!=" ||
                                    match.captured("set") == "notin"};
        if (match.hasCaptured("sign") || match.hasCaptured("set"))
            requirement.values =
                (match.captured("value") + match.captured("values")).simplified().remove(u' ').split(u',');
        m_requirements.append(requirement);
    }
    return Ok();
}

bool Exceptions::reach(const QJsonObject &namespaceLabels) const
{
    return !m_nowhere && std::ranges::all_of(m_requirements, [&namespaceLabels](const Requirement &requirement) {
        const QJsonValue label = namespaceLabels[requirement.key];
        const bool met =
            label.isString() && (requirement.values.isEmpty() || requirement.values.contains(label.toString()));
        return met != requirement.negated;
    });
}

} // namespace tenure::sandbox
