#pragma once

#include "Config.h"
#include "base/Edit.h"
#include "yamledit/YamlEdit.h"

namespace tenure::yunikorn {

/// A local queues.yaml, or manifests with the ConfigMap.
Target fileTarget(const QString &path);

/// For a link that asks the Queues pane to give this tenant a queue.
Target tenantQueueTarget(const QString &tenant);

/// A queues.yaml to edit in place, which writes new keys in YuniKorn's usual order.
Result<yamledit::Document> editable(const QString &text);

YamlPath pathOf(const Partition &partition);
/// Where the last of these queues is written. For a root that the file does not have, the partition, which
/// holds its `queues` and `limits`.
YamlPath pathOf(const Partition &partition, const QList<const Queue *> &along);

/// `stem`, with a number if the parent has a child of that name.
QString unusedQueueName(const Queue &parent, const QString &stem);
/// A new queue with the `maxapplications` that its parent makes it need.
QJsonObject childOf(const Queue &parent, QJsonObject queue);
/// Adds such a child to the last of these queues.
Status addQueue(yamledit::Document &document, const Partition &partition, const QList<const Queue *> &along,
                const QJsonObject &queue);

} // namespace tenure::yunikorn
