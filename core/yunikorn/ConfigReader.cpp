#include "Config.h"
#include "Decoder.h"
#include "base/Tr.h"
#include "base/Yaml.h"

namespace tenure::yunikorn {

namespace {

class ConfigReader
{
public:
    ConfigReader(const YamlTree &tree, Report &report, Release release)
        : m_in(tree, report), m_report(report), m_release(release)
    {
    }

    QList<Partition> partitions(const YamlNode *top)
    {
        const Object file = object({top, top ? top->line : 0, u"queues.yaml"}, {u"partitions", u"checksum"});
        m_in.text(file[u"checksum"]);
        return list(file[u"partitions"], &ConfigReader::partition);
    }

private:
    using Entry = Decoder::Entry;
    using Object = Decoder::Object;

    Object object(const Entry &entry, std::initializer_list<QStringView> keys) { return m_in.object(entry, keys); }

    template <typename T>
    QList<T> list(const Entry &entry, T (ConfigReader::*read)(const Entry &))
    {
        QList<T> items;
        m_in.forEachItem(entry, [&](const Entry &item, int index) {
            items.append((this->*read)(item));
            items.last().index = index;
            if (!item.isMapping())
                items.removeLast();
        });
        return items;
    }

    /// A missing name is blamed on the item's first line.
    Text nameOf(const Object &item, const Entry &entry)
    {
        const Text name = m_in.text(item[u"name"]);
        return {name.value, name.line > 0 ? name.line : entry.line};
    }

    Amounts amounts(const Entry &entry)
    {
        Amounts read{m_in.textMap(entry), {}, entry.isMapping() ? entry.line : 0};
        for (auto it = read.written.cbegin(); it != read.written.cend(); ++it) {
            if (const auto amount = parseAmount(it.key(), it->value))
                read.values.insert(it.key(), *amount);
        }
        return read;
    }

    Allowance allowance(const Object &owner)
    {
        const Object resources = object(owner[u"resources"], {u"guaranteed", u"max"});
        return {amounts(resources[u"guaranteed"]), amounts(resources[u"max"]), m_in.count(owner[u"maxapplications"]),
                m_in.textMap(owner[u"properties"])};
    }

    Limit limit(const Entry &entry)
    {
        const qsizetype known = m_report.problems.size();
        const Object item = object(entry, {u"limit", u"users", u"groups", u"maxresources", u"maxapplications"});
        return {m_in.text(item[u"limit"]).value,  m_in.texts(item[u"users"]),           m_in.texts(item[u"groups"]),
                amounts(item[u"maxresources"]),   m_in.count(item[u"maxapplications"]), entry.line,
                m_report.problems.size() == known};
    }

    Queue queue(const Entry &entry)
    {
        const Object item = object(entry, {u"name", u"parent", u"resources", u"maxapplications", u"properties",
                                           u"submitacl", u"adminacl", u"childtemplate", u"queues", u"limits"});
        const Entry pattern = item[u"childtemplate"];
        return {.name = nameOf(item, entry),
                .isParent = m_in.flag(item[u"parent"]),
                .own = allowance(item),
                .childTemplate = {allowance(object(pattern, {u"maxapplications", u"properties", u"resources"})),
                                  pattern.line},
                .submitAcl = m_in.text(item[u"submitacl"]),
                .adminAcl = m_in.text(item[u"adminacl"]),
                .limits = list(item[u"limits"], &ConfigReader::limit),
                .children = list(item[u"queues"], &ConfigReader::queue)};
    }

    Rule rule(const Entry &entry)
    {
        static const QStringList kinds{"provided", "user", "tag", "fixed"};
        const Object item = object(entry, {u"name", u"value", u"create", u"parent", u"filter"});
        const Object filter = object(item[u"filter"], {u"type", u"users", u"groups"});
        Rule read{.name = nameOf(item, entry),
                  .value = m_in.text(item[u"value"]),
                  .creates = m_in.flag(item[u"create"]),
                  .filter = {m_in.text(filter[u"type"]), m_in.texts(filter[u"users"]), m_in.texts(filter[u"groups"])}};
        if (const qsizetype kind = kinds.indexOf(read.name->toLower()); kind >= 0)
            read.kind = Rule::Kind(kind);
        if (const Entry parent = item[u"parent"]; parent.isMapping())
            read.parent = std::make_shared<const Rule>(rule(parent));
        else
            object(parent, {});
        return read;
    }

    Partition partition(const Entry &entry)
    {
        std::vector<QStringView> keys{u"name",   u"queues",     u"placementrules",
                                      u"limits", u"preemption", u"nodesortpolicy"};
        if (m_release.hasGroupResolver())
            keys.emplace_back(u"usergroupresolver");
        if (m_release.hasStateDumpPath())
            keys.emplace_back(u"statedumpfilepath");
        const Object item = m_in.object(entry, keys);

        Partition read{.name = nameOf(item, entry),
                       .hasQueues = item[u"queues"].node != nullptr,
                       .rules = list(item[u"placementrules"], &ConfigReader::rule),
                       .limits = list(item[u"limits"], &ConfigReader::limit)};
        if (read.name->isEmpty())
            read.name.value = "default";
        readPolicies(item, read);

        QList<Queue> top = list(item[u"queues"], &ConfigReader::queue);
        if (top.size() == 1 && top.first().name->toLower() == u"root")
            read.root = top.takeFirst();
        else
            read.root = {.name = {"root", read.name.line}, .children = std::move(top)};
        read.root.isParent = true;
        read.rootTakesLimits = m_release.hasMatureLimits() && read.root.limits.isEmpty() && !read.limits.isEmpty();
        if (read.rootTakesLimits)
            read.root.limits = read.limits;
        assignPaths(read.root, {});
        return read;
    }

    void readPolicies(const Object &item, Partition &read)
    {
        const Object preemption = m_release.hasGroupResolver()
                                      ? object(item[u"preemption"], {u"enabled", u"quotapreemptionenabled"})
                                      : object(item[u"preemption"], {u"enabled"});
        m_in.flag(preemption[u"enabled"]);
        m_in.flag(preemption[u"quotapreemptionenabled"]);
        m_in.text(object(item[u"usergroupresolver"], {u"type"})[u"type"]);
        const Object sorting = object(item[u"nodesortpolicy"], {u"type", u"resourceweights"});
        read.nodeSort = m_in.text(sorting[u"type"]);
        for (const Entry &weight : m_in.pairs(sorting[u"resourceweights"]))
            read.weights.insert(weight.key.toString(), {m_in.number(weight), weight.line});
    }

    static void assignPaths(Queue &queue, const QString &prefix)
    {
        queue.path = prefix + queue.name->toLower();
        for (Queue &child : queue.children)
            assignPaths(child, queue.path + u'.');
    }

    Decoder m_in;
    const Report &m_report;
    Release m_release;
};

} // namespace

Config Config::read(const YamlTree &tree, Release release)
{
    Report report;
    // YuniKorn reads only the first document.
    const YamlNode *top = givenValue(tree.documents().value(0));
    const QList<Partition> partitions = ConfigReader(tree, report, release).partitions(top);
    if (tree.documents().size() > 1) {
        report.warning("later-document", tree.documents().at(1)->line,
                       Tr::tr("YuniKorn reads only the first document, and ignores everything after “---”."));
    }
    return {release, tree, true, partitions, report.problems};
}

Config Config::read(const QString &text, Release release)
{
    const auto tree = YamlTree::parse(text.isEmpty() ? builtInText() : text);
    if (tree)
        return read(*tree, release);
    // The line may be shown elsewhere, as when the text is a part of a ConfigMap.
    const int line = yamlErrorLine(tree.error());
    const QString message = line > 0 ? tree.error().text().section(": ", 1) : tree.error().text();
    Report report;
    report.error("yaml", line, message.left(1).toUpper() + message.mid(1));
    return {release, {}, false, {}, report.problems};
}

} // namespace tenure::yunikorn
