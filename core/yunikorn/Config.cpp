#include "Config.h"

namespace tenure::yunikorn {

bool Allowance::isEmpty() const
{
    const auto isBlank = [](const QMap<QString, Text> &map) {
        return std::ranges::all_of(map, [](const Text &text) { return text->isEmpty(); });
    };
    return maxApplications.value == 0 && isBlank(properties) && isBlank(guaranteed.written) && isBlank(max.written);
}

QString Config::builtInText()
{
    return "partitions:\n"
           "  - name: default\n"
           "    placementrules:\n"
           "      - name: tag\n"
           "        value: namespace\n"
           "        create: true\n"
           "    queues:\n"
           "      - name: root\n"
           "        submitacl: '*'\n";
}

const Partition *Config::defaultPartition() const
{
    const auto found =
        std::ranges::find_if(partitions, [](const Partition &each) { return each.name->toLower() == u"default"; });
    return found == partitions.end() ? nullptr : &*found;
}

void forEachQueue(const Queue &top, const std::function<void(const Queue &)> &visit)
{
    visit(top);
    for (const Queue &child : top.children)
        forEachQueue(child, visit);
}

QList<const Queue *> queuesAlong(const Queue &root, const QString &path)
{
    QList<const Queue *> along;
    const auto leadsThere = [&path](const Queue &queue) {
        return path.startsWith(queue.path) && (path.size() == queue.path.size() || path[queue.path.size()] == u'.');
    };
    for (const Queue *queue = leadsThere(root) ? &root : nullptr; queue;) {
        along.append(queue);
        const auto next = std::ranges::find_if(queue->children, leadsThere);
        queue = next == queue->children.end() ? nullptr : &*next;
    }
    return along;
}

QStringList valuesOf(const QList<Text> &texts)
{
    QStringList values;
    for (const Text &text : texts)
        values.append(text.value);
    return values;
}

} // namespace tenure::yunikorn
