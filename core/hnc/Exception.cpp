#include "Exception.h"

#include "Forest.h"
#include "base/Tr.h"
#include "kube/Syntax.h"

namespace tenure::hnc {
namespace {

constexpr std::string_view exceptionPrefix = "propagate.hnc.x-k8s.io/";
constexpr auto noneKey = "none";
constexpr auto treeKey = "treeSelect";
constexpr auto selectKey = "select";

/// The label selector that a list of subtrees stands for.
Result<QString> selectorOfSubtrees(const QString &list)
{
    QStringList requirements;
    QStringList chosen;
    for (const QString &part : list.split(u',')) {
        const QString entry = part.trimmed();
        const QString name = entry.startsWith(u'!') ? entry.sliced(1) : entry;
        if (!kube::isDnsLabel(name))
            return Error(Error::Kind::Invalid, Tr::tr("“%1” cannot be the name of a namespace.").arg(name));
        if (name == entry)
            chosen.append(name);
        requirements.append(depthLabel(entry));
    }
    if (chosen.size() > 1) {
        return Error(Error::Kind::Invalid, Tr::tr("HNC copies to one chosen subtree, not to %1.").arg(listed(chosen)),
                     Tr::tr("Choose their common ancestor, and leave out the others."));
    }
    return requirements.join(u',');
}

} // namespace

Exception Exception::read(JsonView annotations)
{
    Exception exception;
    annotations.forEachMember([&exception](std::string_view key, JsonView value) {
        if (key.starts_with(exceptionPrefix))
            exception.m_value[QString::fromUtf8(QByteArrayView(key).sliced(exceptionPrefix.size()))] = value.text();
    });
    return exception;
}

Exception Exception::of(Kind kind, const QString &text)
{
    if (kind == Kind::Nowhere)
        return Exception(QJsonObject{{noneKey, "true"}});
    if (kind == Kind::Everywhere || text.isEmpty())
        return Exception();
    return Exception(QJsonObject{{kind == Kind::Subtrees ? treeKey : selectKey, text}});
}

QJsonObject Exception::annotations() const
{
    QJsonObject annotations;
    for (auto it = m_value.begin(); it != m_value.end(); ++it)
        annotations[QLatin1StringView(exceptionPrefix) + it.key()] = it.value();
    return annotations;
}

Exception::Kind Exception::kind() const
{
    if (kube::parseTruth(m_value[noneKey].toString()).value_or(false))
        return Kind::Nowhere;
    if (!m_value[treeKey].toString().isEmpty())
        return Kind::Subtrees;
    return m_value[selectKey].toString().isEmpty() ? Kind::Everywhere : Kind::Labels;
}

QString Exception::text() const
{
    return m_value[kind() == Kind::Subtrees ? treeKey : selectKey].toString();
}

QString Exception::summary() const
{
    switch (kind()) {
    case Kind::Everywhere:
        return Tr::tr("Everywhere");
    case Kind::Nowhere:
        return Tr::tr("Nowhere");
    case Kind::Subtrees:
        return Tr::tr("Subtrees: %1").arg(text());
    case Kind::Labels:
        break;
    }
    return Tr::tr("Selector: %1").arg(text());
}

Result<Selector> Exception::parse() const
{
    static const QStringList falseInGo{"", "0", "f", "F", "false", "False", "FALSE"};
    if (const QString none = m_value[noneKey].toString(); kind() != Kind::Nowhere && !falseInGo.contains(none))
        return Error(Error::Kind::Invalid, Tr::tr("“%1” is neither true nor false.").arg(none));
    QStringList parts{m_value[selectKey].toString().trimmed()};
    if (kind() == Kind::Subtrees) {
        const auto subtrees = selectorOfSubtrees(text());
        if (!subtrees)
            return subtrees.error();
        parts.append(*subtrees);
    }
    parts.removeAll(QString());
    return Selector::parse(parts.join(u','));
}

Status Exception::check() const
{
    if (m_value.size() > 1)
        return Error(Error::Kind::Invalid, Tr::tr("HNC takes one exception, not %1.").arg(listed(m_value.keys())));
    return statusOf(parse());
}

std::optional<Selector> Exception::selector() const
{
    const auto selector = parse();
    return selector && kind() != Kind::Nowhere ? std::optional(*selector) : std::nullopt;
}

Exception Exception::excluding(const QStringList &namespaces) const
{
    if (kind() == Kind::Nowhere)
        return *this;
    const bool byLabels = kind() == Kind::Labels;
    QStringList parts = kind() == Kind::Everywhere ? QStringList() : QStringList(text());
    for (const QString &ns : namespaces)
        parts.append(u'!' + (byLabels ? depthLabel(ns) : ns));
    return of(byLabels ? Kind::Labels : Kind::Subtrees, parts.join(", "));
}

} // namespace tenure::hnc
