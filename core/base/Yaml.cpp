#include "Yaml.h"

#include "Tr.h"
#include "YamlWriter.h"

#include <QRegularExpression>
#include <QSet>

namespace tenure {
namespace {

/// Only aliases make more paths than this.
constexpr int maxNotedLines = 500'000;

void noteLines(const YamlTree &tree, const YamlNode &written, const QString &path, QHash<QString, int> &lines)
{
    const YamlNode &node = written.resolved();
    if (node.children.empty() || lines.size() > maxNotedLines)
        return;
    for (const YamlEntry &entry : tree.entries(node)) {
        const QString &key = entry.key->resolved().text;
        const QString memberPath = path.isEmpty() ? key : path + u'.' + key;
        lines.insert(memberPath, entry.key->line);
        noteLines(tree, *entry.value, memberPath, lines);
    }
    for (size_t i = 0; node.isList() && i < node.children.size(); ++i) {
        const QString itemPath = path + u'[' + QString::number(i) + u']';
        lines.insert(itemPath, node.children[i]->line);
        noteLines(tree, *node.children[i], itemPath, lines);
    }
}

const YamlNode *firstRepeatedKey(const YamlNode &node)
{
    QSet<QString> keys;
    for (size_t i = 0; i < node.children.size(); ++i) {
        const YamlNode *child = node.children[i];
        if (node.isMapping() && i % 2 == 0 && !child->isMergeKey()) {
            if (keys.contains(child->resolved().text))
                return child;
            keys.insert(child->resolved().text);
        } else if (const YamlNode *repeated = firstRepeatedKey(*child)) {
            return repeated;
        }
    }
    return nullptr;
}

} // namespace

int YamlDocument::lineOf(const QString &relativePath) const
{
    QString path = root + relativePath;
    while (!path.isEmpty() && !lines.contains(path))
        path.truncate(std::max(path.lastIndexOf(u'.'), path.lastIndexOf(u'[')));
    return lines.value(path);
}

Result<QList<YamlDocument>> parseYaml(const QString &text)
{
    const auto tree = YamlTree::parse(text);
    if (!tree)
        return tree.error();
    QList<YamlDocument> documents;
    for (const YamlNode *root : tree->documents()) {
        if (const YamlNode *key = firstRepeatedKey(*root))
            return unreadableYaml(key->line, Tr::tr("the key “%1” is given twice").arg(key->resolved().text));
        YamlDocument document{tree->value(*root), {{QString(), root->line}}};
        noteLines(*tree, *root, {}, document.lines);
        if (!document.value.isNull())
            documents.append(document);
    }
    return documents;
}

int yamlErrorLine(const Error &error)
{
    static const QRegularExpression leadingLine(R"(^\D*(\d+): )");
    return leadingLine.match(error.summary).captured(1).toInt();
}

QString toYaml(const QJsonValue &value)
{
    const YamlFragment fragment = YamlFragment::of(value);
    const YamlWriter writer;
    return fragment.children.empty() ? writer.oneLine(fragment, false) + u'\n' : writer.lines(fragment, 0);
}

} // namespace tenure
