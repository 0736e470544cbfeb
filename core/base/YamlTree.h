#pragma once

#include "Result.h"

#include <QJsonValue>
#include <QList>

#include <memory>
#include <vector>

namespace tenure {

/// A mapping's key or a list's index.
struct YamlKey {
    YamlKey(QString key) : name(std::move(key)) {}
    YamlKey(const char *key) : name(QString::fromUtf8(key)) {}
    YamlKey(int item) : index(item) {}
    YamlKey(qsizetype item) : index(int(item)) {}

    bool isIndex() const { return index >= 0; }
    bool operator==(const YamlKey &) const = default;

    QString name;
    int index = -1;
};

using YamlPath = QList<YamlKey>;

/// "tenants.blue.rbac[0].group"
QString pathText(const YamlPath &path);

/// Which counts where a mapping both has a key and inherits it through `<<`.
enum class MergeRule {
    OwnKeysWin, ///< As the standard says, and as YuniKorn reads.
    LaterWins,  ///< As Helm and kubectl read: a `<<` overrides the keys above it.
};

/// A value as it is written. It lives as long as any copy of its YamlTree.
struct YamlNode {
    enum class Kind { Scalar, Mapping, List, Alias };
    enum class Style { Plain, SingleQuoted, DoubleQuoted, Literal, Folded, Block, Flow };

    bool isMapping() const { return kind == Kind::Mapping; }
    bool isList() const { return kind == Kind::List; }
    bool isMergeKey() const { return style == Style::Plain && kind == Kind::Scalar && text == u"<<"; }
    /// What an alias stands for; otherwise the node itself.
    const YamlNode &resolved() const { return target ? *target : *this; }

    Kind kind = Kind::Scalar;
    Style style = Style::Plain;
    QString text; ///< A scalar's, without quotes or escapes, and not yet typed.
    QString anchor;
    QString tag;
    /// A list's items; a mapping's keys and values in turn, with repeated keys and merge keys.
    std::vector<const YamlNode *> children;
    const YamlNode *parent = nullptr;
    const YamlNode *target = nullptr; ///< Of an alias.
    int begin = 0;                    ///< In the tree's text, at the anchor or tag if there is one.
    int end = 0;                      ///< After the last character that is neither blank nor comment.
    int line = 0;                     ///< Of `begin`, from 1.
    int column = 0;                   ///< Of `begin`, from 1.
};

/// A mapping's key with its value, or a list's item without a key. False if there is none.
struct YamlEntry {
    explicit operator bool() const { return value != nullptr; }

    const YamlNode *key = nullptr;
    const YamlNode *value = nullptr;
};

/// A YAML stream with the place of everything in it. Immutable and cheap to copy.
///
/// It is read by libyaml, of which the parser in Helm, kubectl and YuniKorn is a port.
class YamlTree
{
public:
    /// Refuses more than 16 MiB, 100 levels, or 2,000,000 values after aliases.
    /// An error begins "Line N: " where the line is known.
    static Result<YamlTree> parse(const QString &text, MergeRule rule = MergeRule::OwnKeysWin);

    const QString &text() const { return m_text; }
    MergeRule mergeRule() const { return m_rule; }
    /// The roots of the documents that are not empty.
    const QList<const YamlNode *> &documents() const { return m_documents; }
    /// In the order of the text.
    const QList<const YamlNode *> &aliases() const { return m_aliases; }

    /// The entries of a mapping that count, inherited ones too, in the order of the text. Of a repeated key,
    /// the last counts.
    QList<YamlEntry> entries(const YamlNode &mapping) const;
    /// The entry that counts for a key or index, through aliases and merge keys.
    YamlEntry find(const YamlNode &collection, const YamlKey &key) const;
    /// The entry at the path, or at its nearest ancestor that is there.
    YamlEntry nearest(const YamlNode &root, const YamlPath &path) const;
    /// With aliases and merge keys expanded, and scalars typed by plainScalar().
    QJsonValue value(const YamlNode &node) const;

private:
    friend class YamlTreeBuilder;

    QString m_text;
    MergeRule m_rule = MergeRule::OwnKeysWin;
    std::shared_ptr<const void> m_nodes;
    QList<const YamlNode *> m_documents;
    QList<const YamlNode *> m_aliases;
};

/// "Line N: the YAML cannot be read: why."
Error unreadableYaml(qsizetype line, const QString &why);

/// What Helm and kubectl make of unquoted text: `no` is false, `010` is 8, `1e3` is 1000.
QJsonValue plainScalar(const QString &text);

} // namespace tenure
