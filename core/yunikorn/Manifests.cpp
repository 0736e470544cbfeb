#include "Manifests.h"

#include "Decoder.h"
#include "base/JsonString.h"

namespace tenure::yunikorn {

namespace {

/// Several times as quick as going through a QJsonValue, which would also retype the scalars.
void appendJson(const YamlTree &tree, const YamlNode *written, QString &out)
{
    const YamlNode *node = givenValue(written);
    if (!node) {
        out += u"null";
        return;
    }
    if (node->kind == YamlNode::Kind::Scalar) {
        appendJsonText(node->text, out);
        return;
    }
    const auto append = [&](const YamlNode *key, const YamlNode *value) {
        if (key) {
            appendJsonText(key->resolved().text, out);
            out += u':';
        }
        appendJson(tree, value, out);
        out += u',';
    };
    out += node->isList() ? u'[' : u'{';
    if (node->isList()) {
        for (const YamlNode *item : node->children)
            append(nullptr, item);
    } else if (std::ranges::any_of(node->children, &YamlNode::isMergeKey)) {
        for (const YamlEntry &entry : tree.entries(*node))
            append(entry.key, entry.value);
    } else {
        // Of a repeated key the last counts, and a JsonView finds the first.
        for (size_t i = node->children.size(); i > 0; i -= 2)
            append(node->children[i - 2], node->children[i - 1]);
    }
    if (out.back() == u',')
        out.chop(1);
    out += node->isList() ? u']' : u'}';
}

} // namespace

JsonText Manifest::json() const
{
    QString text;
    text.reserve(node->end - node->begin);
    appendJson(*tree, node, text);
    const auto parsed = JsonText::parse(text.toUtf8());
    return parsed ? *parsed : JsonText();
}

QList<Manifest> manifestsIn(const YamlTree &tree)
{
    QList<Manifest> all;
    int document = 0;
    for (const YamlNode *root : tree.documents()) {
        const YamlNode *items = givenValue(tree.find(*root, QStringLiteral("items")).value);
        if (items && items->isList()) {
            for (int i = 0; i < int(items->children.size()); ++i)
                all.append({&tree, &items->children[size_t(i)]->resolved(), document, {"items", i}});
        } else {
            all.append({&tree, root, document, {}});
        }
        ++document;
    }
    return all;
}

} // namespace tenure::yunikorn
