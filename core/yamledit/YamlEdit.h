#pragma once

#include "base/YamlTree.h"

namespace tenure::yamledit {

/// A YAML text that is edited in place, as in `document.set({"queues", 0, "name"}, "root")`.
///
/// An edit changes only its own lines: comments, order, anchors, merge keys, quoting, block or flow style
/// and line ends stay. It is checked by parsing again, and one that fails leaves the text as it was.
///
/// An edit changes the value at its path and no other. What the path inherits through an alias or a merge key
/// is overridden there. If other places share the edited value, its anchor passes to the first of them, with
/// the old value. Copies are cheap and may go to other threads.
class Document
{
public:
    /// Edits the stream's document number `index`, counting those that are not empty. An empty text will do.
    static Result<Document> parse(const QString &text, int index = 0, MergeRule rule = MergeRule::OwnKeysWin);

    const QString &text() const { return m_tree.text(); }
    const YamlTree &tree() const { return m_tree; }
    /// Null in an empty text.
    const YamlNode *root() const { return m_tree.documents().value(m_index); }
    /// Undefined if there is nothing at the path.
    QJsonValue value(const YamlPath &path = {}) const;

    /// New mappings list these keys first, in this order, and the others alphabetically.
    void setKeyOrder(const QStringList &keys) { m_keyOrder = keys; }

    /// Makes what is missing on the way. Of a mapping or list that is there, only what differs is rewritten.
    /// Text of several lines is written as a literal block. An undefined value removes.
    Status set(const YamlPath &path, const QJsonValue &value);
    /// Adds a list item at the index that ends the path, which may be the list's size. Makes a missing list.
    Status insert(const YamlPath &path, const QJsonValue &value);
    /// Removes a key or an item; a comment above it stays. The last one leaves `{}` or `[]`.
    Status remove(const YamlPath &path);
    /// Gives the key that ends the path another name, which must be free.
    Status rename(const YamlPath &path, const QString &key);
    /// Moves a list item with its comments, within its list or to another. Both paths are read as the document
    /// is now, but the index that ends `to` is the one that the item will have.
    Status move(const YamlPath &from, const YamlPath &to);
    /// Repeats a mapping's entry below itself, under a key that must be free.
    Status duplicate(const YamlPath &path, const QString &key);
    /// Of a key that is given several times, removes all but the last, which is the one that counts.
    Status removeRepeats(const YamlPath &path);
    /// Rewrites one scalar of tree(), key or value, where it is written. All that share it see the change.
    Status respell(const YamlNode &scalar, const QJsonValue &value);

private:
    friend class Editor;

    YamlTree m_tree;
    QJsonValue m_value;
    int m_index = 0;
    QStringList m_keyOrder;
};

} // namespace tenure::yamledit
