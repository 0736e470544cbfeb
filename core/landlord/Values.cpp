#include "Values.h"

#include "base/Tr.h"
#include "base/Xname.h"
#include "change/LocalFile.h"
#include "kube/Resource.h"
#include "kube/Syntax.h"

namespace tenure::landlord {

Result<Values> Values::parse(const QString &text)
{
    auto document = yamledit::Document::parse(text, 0, MergeRule::LaterWins);
    if (!document)
        return document.error();
    document->setKeyOrder(tenantKeys() +
                          QStringList{"group", "weight", "key", "operator", "value", "values", "effect"});
    return Values(*document);
}

QStringList Values::names() const
{
    return m_document.value({"tenants"}).toObject().keys();
}

bool Values::has(const QString &name) const
{
    return !m_document.value(tenantPath(name)).isUndefined();
}

Tenant Values::tenant(const QString &name) const
{
    return {name, m_document.value(tenantPath(name)).toObject(), settings()};
}

QList<Tenant> Values::tenants() const
{
    const Settings common = settings();
    const QJsonObject all = m_document.value({"tenants"}).toObject();
    QList<Tenant> tenants;
    for (auto it = all.begin(); it != all.end(); ++it)
        tenants.append({it.key(), it.value().toObject(), common});
    return tenants;
}

YamlPath Values::hostPrefixPath() const
{
    const YamlPath global{"global", "tenantHostPrefix"};
    const YamlPath config{"config", "tenantHostPrefix"};
    return m_document.value(config).isString() && !m_document.value(global).isString() ? config : global;
}

QStringList Values::sharingWith(const QString &name) const
{
    const YamlTree &tree = m_document.tree();
    if (tree.aliases().isEmpty() || !has(name))
        return {};
    QHash<const YamlNode *, QString> bodies;
    for (const auto &[key, body] : tree.entries(*tree.find(*m_document.root(), "tenants").value))
        bodies.insert(body, key->resolved().text);
    const auto tenantAround = [&bodies](const YamlNode *node) {
        while (node && !bodies.contains(node))
            node = node->parent;
        return bodies.value(node);
    };
    QSet<const YamlNode *> anchors;
    for (const YamlNode *alias : tree.aliases()) {
        if (tenantAround(alias) == name || tenantAround(alias->target) == name)
            anchors.insert(alias->target);
    }
    NameSet others;
    for (const YamlNode *alias : tree.aliases()) {
        if (anchors.contains(alias->target))
            others << tenantAround(alias) << tenantAround(alias->target);
    }
    return sorted(others - NameSet{name, QString()});
}

YamlPath tenantPath(const QString &name)
{
    return {"tenants", name};
}

QString emptyValuesText()
{
    return QStringLiteral("tenants: {}\n");
}

Target fileTarget(const QString &path)
{
    return change::localFileTarget("landlord", path);
}

bool isFileTarget(const Target &target)
{
    return change::isLocalFile(target) && target.kind.startsWith(u"landlord");
}

QString whyBadName(const QString &name)
{
    if (!kube::isDnsLabel(name)) {
        return Tr::tr("“%1” cannot name a namespace. Use 1 to 63 lowercase letters, digits and hyphens, with a letter "
                      "or digit at each end.")
            .arg(name);
    }
    if (const QJsonValue typed = plainScalar(name); !typed.isString()) {
        return Tr::tr("The chart prints names without quotes, so Helm would read “%1” as %2, not as text. Choose "
                      "another name.")
            .arg(name, typed.isNull() ? "null" : scalarText(typed));
    }
    if (name == u"default" || name.startsWith(u"kube-"))
        return Tr::tr("The namespace “%1” is reserved for Kubernetes. Choose another name.").arg(name);
    return {};
}

Status removeAndPrune(yamledit::Document &document, YamlPath path)
{
    if (document.value(path).isUndefined())
        return Ok();
    const qsizetype shortest = path.first() == YamlKey("tenants") ? 3 : 1;
    while (path.size() > shortest && !path[path.size() - 2].isIndex()) {
        const QJsonValue parent = document.value(path.first(path.size() - 1));
        if (parent.toObject().size() + parent.toArray().size() > 1)
            break;
        path.removeLast();
    }
    return document.remove(path);
}

} // namespace tenure::landlord
