#include "Edits.h"

#include "change/LocalFile.h"

#include <QJsonArray>
#include <QJsonObject>

namespace tenure::yunikorn {

Target fileTarget(const QString &path)
{
    return change::localFileTarget("queues", path);
}

Target tenantQueueTarget(const QString &tenant)
{
    return {"queues-for-tenant", tenant, {}};
}

Result<yamledit::Document> editable(const QString &text)
{
    auto document = yamledit::Document::parse(text.isEmpty() ? Config::builtInText() : text);
    if (document) {
        document->setKeyOrder({"name", "limit", "type", "value", "create", "parent", "users", "groups", "submitacl",
                               "adminacl", "maxapplications", "resources", "guaranteed", "max", "placementrules"});
    }
    return document;
}

YamlPath pathOf(const Partition &partition)
{
    return {"partitions", partition.index};
}

YamlPath pathOf(const Partition &partition, const QList<const Queue *> &along)
{
    YamlPath path = pathOf(partition);
    for (const Queue *queue : along) {
        if (queue->index >= 0)
            path << "queues" << queue->index;
    }
    return path;
}

QString unusedQueueName(const Queue &parent, const QString &stem)
{
    QString name = stem;
    for (int suffix = 2; queuesAlong(parent, parent.path + u'.' + name).size() > 1; ++suffix)
        name = stem + u'-' + QString::number(suffix);
    return name;
}

QJsonObject childOf(const Queue &parent, QJsonObject queue)
{
    if (const quint64 applications = parent.own.maxApplications.value; applications > 0)
        queue["maxapplications"] = qint64(std::min(applications, quint64(std::numeric_limits<qint64>::max())));
    return queue;
}

Status addQueue(yamledit::Document &document, const Partition &partition, const QList<const Queue *> &along,
                const QJsonObject &queue)
{
    const YamlPath list = pathOf(partition, along) << "queues";
    return document.insert(YamlPath(list) << document.value(list).toArray().size(), childOf(*along.last(), queue));
}

} // namespace tenure::yunikorn
