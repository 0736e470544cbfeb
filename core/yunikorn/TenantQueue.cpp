#include "TenantQueue.h"

#include "Acl.h"
#include "base/Tr.h"

#include <QJsonArray>
#include <QJsonObject>

namespace tenure::yunikorn {

namespace {

Status addTenantQueues(yamledit::Document &document, const Partition &partition, const QString &tenant,
                       const QStringList &namespaces)
{
    const Queue &root = partition.root;
    const QString path = "root." + tenant;
    const QList<const Queue *> along = queuesAlong(root, path);
    if (along.size() == 1) {
        QJsonArray leaves;
        for (const QString &ns : namespaces)
            leaves.append(childOf(root, {{"name", ns}}));
        QJsonObject queue{{"name", tenant}, {"parent", true}, {"queues", leaves}};
        // An ACL cannot name service accounts, which submit most pods.
        if (!Acl::parse(root.submitAcl.value).admitsAll && !Acl::parse(root.adminAcl.value).admitsAll)
            queue["submitacl"] = "*";
        return addQueue(document, partition, along, queue);
    }
    if (along.last()->isLeaf()) {
        return Error(Error::Kind::Refused, Tr::tr("%1 is already a leaf queue, which pods may be using.").arg(path),
                     Tr::tr("Make it a parent or rename it first."));
    }
    for (const QString &ns : namespaces) {
        if (queuesAlong(root, path + u'.' + ns).size() > along.size())
            continue;
        if (const Status added = addQueue(document, partition, along, {{"name", ns}}); !added)
            return added;
    }
    return along.last()->isParent ? Ok() : document.set(pathOf(partition, along) << "parent", true);
}

Status addTenantRule(yamledit::Document &document, const Partition &partition, const QString &path)
{
    const auto isThere = [&path](const Rule &rule) {
        return rule.kind == Rule::Kind::Tag && rule.parent && rule.parent->value->toLower() == path;
    };
    if (std::ranges::any_of(partition.rules, isThere))
        return Ok();
    const QJsonObject rule{
        {"name", "tag"}, {"value", "namespace"}, {"parent", QJsonObject{{"name", "fixed"}, {"value", path}}}};
    YamlPath list = pathOf(partition) << "placementrules";
    // Having no rules means having this one, which the first rule written would end.
    if (partition.rules.isEmpty())
        return document.set(list, QJsonArray{QJsonObject{{"name", "provided"}}, rule});
    const auto later =
        std::ranges::find_if(partition.rules, [](const Rule &each) { return each.kind != Rule::Kind::Provided; });
    return document.insert(list << (later == partition.rules.end() ? partition.rules.last().index + 1 : later->index),
                           rule);
}

} // namespace

Status addTenantQueue(yamledit::Document &document, Release release, const QString &tenant,
                      const QStringList &namespaces)
{
    const Config config = Config::read(document.tree(), release);
    const Partition *partition = config.defaultPartition();
    if (!partition)
        return Error(Error::Kind::Invalid, Tr::tr("There is no partition named default."), Tr::tr("Add it first."));
    const Status added = addTenantQueues(document, *partition, tenant, namespaces);
    return added ? addTenantRule(document, *partition, "root." + tenant) : added;
}

} // namespace tenure::yunikorn
