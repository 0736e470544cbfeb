#pragma once

#include "YamlTree.h"

#include <QStringList>

namespace tenure {

/// A value to be written, with its keys in order.
struct YamlFragment {
    /// Mappings list `keyOrder` first, and other keys alphabetically.
    static YamlFragment of(const QJsonValue &value, const QStringList &keyOrder = {});
    /// A copy that needs no anchor, with the node's spellings and quotes.
    static YamlFragment of(const YamlTree &tree, const YamlNode &node);
    static YamlFragment holding(YamlNode::Kind kind, YamlFragment child);

    YamlNode::Kind kind = YamlNode::Kind::Scalar;
    YamlNode::Style style = YamlNode::Style::Plain; ///< A wish; quotes are added where they are needed.
    QString text;                                   ///< A scalar's, or an alias's name.
    bool isString = false;                          ///< Otherwise `text` is written as it is.
    QString key;                                    ///< Under which its parent holds it.
    bool isMerge = false;                           ///< Its key is the merge key.
    /// In a block, these unindented lines are written in place of the whole entry.
    QStringList verbatim;
    std::vector<YamlFragment> children;
};

/// Writes fragments in the manner of one file. Strings that Helm would retype are quoted.
struct YamlWriter {
    /// Whether the fragment takes lines of its own in a block.
    bool needsLines(const YamlFragment &fragment) const;
    /// On one line. `inFlow` says that it will stand between brackets.
    QString oneLine(const YamlFragment &fragment, bool inFlow) const;
    /// "key: value" or "value", for between the brackets of a collection of that kind.
    QString flowEntry(YamlNode::Kind parent, const YamlFragment &child) const;
    /// What follows a colon or a dash on its own line: the value, "|" or nothing.
    QString head(const YamlFragment &fragment) const;
    /// The whole lines that follow head(), at `column`.
    QString lines(const YamlFragment &fragment, int column) const;
    /// By how much lines() are indented under a key.
    int indentFor(const YamlFragment &fragment) const;

    int indent = 2;
    int listIndent = 2; ///< Of a dash under its key.
    QString lineEnd = QStringLiteral("\n");
    bool usesLiterals = true;
    bool usesVerbatim = true;
    bool isJson = false; ///< Quotes all strings.
};

} // namespace tenure
