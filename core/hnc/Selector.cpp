#include "Selector.h"

#include "base/Tr.h"
#include "kube/Syntax.h"

#include <QRegularExpression>

namespace tenure::hnc {

Result<Selector::Requirement> Selector::parseRequirement(const QString &text)
{
    static const QRegularExpression shape(QRegularExpression::anchoredPattern(
        R"((?<not>!\s*)?(?<key>[^\s!=<>(),]+))"
        R"((?:\s*(?<sign>==|=|!=)\s*(?<value>[^\s,]*)|\s+(?<set>in|notin)\s*\((?<values>[^()]*)\))?)"));
    const QRegularExpressionMatch match = shape.match(text);
    const bool hasValues = match.hasCaptured(u"sign") || match.hasCaptured(u"set");
    if (!match.hasMatch() || (hasValues && match.hasCaptured(u"not"))) {
        return Error(Error::Kind::Invalid, Tr::tr("“%1” is no part of a label selector.").arg(text),
                     Tr::tr("Write key, !key, key=value, key in (a, b) or key notin (a, b), with commas between."));
    }
    Requirement requirement{match.captured("key"),
                            {},
                            match.hasCaptured(u"not") || match.captured("set") == u"notin",
                            match.hasCaptured(u"sign")};
    if (match.captured("sign") == u"!=") {
        return Error(Error::Kind::Invalid, Tr::tr("HNC does not take != in a selector."),
                     Tr::tr("Write “%1 notin (%2)”.").arg(requirement.key, match.captured("value")));
    }
    if (!kube::isLabelKey(requirement.key))
        return Error(Error::Kind::Invalid, Tr::tr("“%1” cannot be the key of a label.").arg(requirement.key));
    if (hasValues)
        requirement.values = (match.captured("value") + match.captured("values")).split(u',');
    for (QString &value : requirement.values) {
        value = value.trimmed();
        if (!kube::isLabelValue(value))
            return Error(Error::Kind::Invalid, Tr::tr("“%1” cannot be the value of a label.").arg(value));
    }
    return requirement;
}

Result<Selector> Selector::parse(const QString &text)
{
    Selector selector;
    if (text.trimmed().isEmpty())
        return selector;
    static const QRegularExpression commaOutsideBrackets(R"(,(?![^()]*\)))");
    for (const QString &part : text.split(commaOutsideBrackets)) {
        const auto requirement = parseRequirement(part.trimmed());
        if (!requirement)
            return requirement.error();
        // HNC keeps equations in a map, so that the last one for a key wins.
        selector.m_requirements.removeIf([&requirement](const Requirement &earlier) {
            return earlier.isEquation && requirement->isEquation && earlier.key == requirement->key;
        });
        selector.m_requirements.append(*requirement);
    }
    return selector;
}

bool Selector::matches(const QMap<QString, QString> &labels) const
{
    return std::ranges::all_of(m_requirements, [&labels](const Requirement &each) {
        const auto label = labels.constFind(each.key);
        return each.negated != (label != labels.cend() && (each.values.isEmpty() || each.values.contains(*label)));
    });
}

} // namespace tenure::hnc
