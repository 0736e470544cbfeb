#pragma once

#include "base/YamlWriter.h"

namespace tenure::yamledit {

/// Replaces the text from `begin` up to `end`.
struct Splice {
    int begin = 0;
    int end = 0;
    QString text;
};

/// They do not overlap, and all count in the original text.
using Splices = QList<Splice>;

/// The number of entries that are written in a collection, with merge keys and repeated keys.
int entryCount(const YamlNode &collection);
YamlEntry entryAt(const YamlNode &collection, int index);

/// Works out which characters an edit replaces. It knows the syntax, and nothing of what the values mean.
class Splicer
{
public:
    /// `writer` takes the indentation and the line ends of the text.
    Splicer(const YamlTree &tree, YamlWriter writer);

    /// The text after the splices. It ends in a line end, even if the original did not.
    QString spliced(Splices splices) const;
    const QString &lineEnd() const { return m_writer.lineEnd; }

    /// Writes another value in the node's place, with the given anchor.
    Splices replace(const YamlNode &node, YamlFragment value, const QString &anchor) const;
    Splices rename(const YamlNode &key, const QString &name) const;
    Splice dropAnchor(const YamlNode &node) const;
    /// Writes a document into a text that has none.
    Splices append(const YamlFragment &root) const;

    /// Adds the children of `entries`, so that the first has that index.
    Splices insert(const YamlNode &collection, int index, const YamlFragment &entries) const;
    Splices remove(const YamlNode &collection, int index, bool withComment) const;
    /// An entry's lines, unindented, after `changes` to them. Empty between brackets.
    QStringList copy(const YamlNode &collection, int index, bool withComment, Splices changes = {}) const;

    /// False for the `a: 1` in `[a: 1]`, which can take no other entry.
    bool canGrow(const YamlNode &collection) const;

private:
    void learnIndentation(const YamlNode &node, bool &knowsMappings, bool &knowsLists);

    /// Null outside the text.
    QChar at(int position) const;
    int lineBegin(int position) const;
    int nextLine(int position) const;
    int columnOf(int position) const { return position - lineBegin(position); }
    bool beginsLine(int position) const;
    bool endsLine(int position) const;
    int skipSpaces(int position) const;
    int skipBlank(int position) const;
    int wordEnd(int position) const;
    int propertiesEnd(const YamlNode &node) const;
    int contentBegin(const YamlNode &node) const { return skipBlank(propertiesEnd(node)); }

    int entryBegin(const YamlNode &collection, int index) const;
    int entryEnd(const YamlNode &collection, int index) const;
    int firstLineOf(const YamlNode &collection, int index, bool withComment) const;
    int lineAfter(const YamlNode &collection, int index) const;

    Splices replaceInBlock(const YamlNode &node, int index, const YamlFragment &value, const QString &anchor) const;
    Splices insertInFlow(const YamlNode &collection, int index, const YamlFragment &entries) const;
    Splices removeFromFlow(const YamlNode &collection, int index) const;

    QString m_text;
    YamlWriter m_writer;
};

} // namespace tenure::yamledit
