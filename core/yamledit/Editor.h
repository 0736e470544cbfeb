#pragma once

#include "Splicer.h"
#include "YamlEdit.h"

namespace tenure::yamledit {

/// Breaks Document's edits down into single splices, each of which is checked against the value it should give.
/// After a failure, the document may hold some of them.
class Editor
{
public:
    explicit Editor(Document &document) : m_document(document) {}

    bool set(const YamlPath &path, const QJsonValue &value);
    bool insert(const YamlPath &path, const QJsonValue &value);
    bool remove(const YamlPath &path, bool withComment = false);
    bool rename(const YamlPath &path, const QString &key);
    bool move(const YamlPath &from, const YamlPath &to);
    bool duplicate(const YamlPath &path, const QString &key);
    bool removeRepeats(const YamlPath &path);

private:
    /// Is given the node at the path.
    using Change = std::function<Splices(const Splicer &, const YamlNode &)>;

    const YamlTree &tree() const { return m_document.tree(); }
    const YamlNode &node(const YamlPath &path) const { return *tree().nearest(*m_document.root(), path).value; }
    YamlFragment fragment(const QJsonValue &value) const { return YamlFragment::of(value, m_document.m_keyOrder); }
    /// The written entry with that key that comes last, or -1.
    int ownIndex(const YamlPath &path) const;

    bool attempt(const std::function<Splices(const Splicer &)> &splices, const QJsonValue &expected);
    bool change(const YamlPath &path, const QJsonValue &expected, const Change &splices, int lostEntry = -1);
    bool handOverAnchor(const YamlNode &changed, int lostEntry);
    bool own(const YamlPath &path);
    bool ownKey(const YamlPath &path);

    bool put(const YamlPath &path, const YamlFragment &written, const QJsonValue &value);
    bool replace(const YamlPath &path, const YamlFragment &written, const QJsonValue &value);
    bool insertItem(const YamlPath &path, const YamlFragment &written, const QJsonValue &value);
    bool addEntry(const YamlPath &path, YamlFragment written, const QJsonValue &value, int index = -1);
    bool removeEntry(const YamlPath &collection, int index, const QJsonValue &expected, bool withComment = false);
    bool setMembers(const YamlPath &path, const QJsonObject &before, const QJsonObject &after);
    bool setItems(const YamlPath &path, const QJsonArray &before, const QJsonArray &after);

    Document &m_document;
};

/// The path without its last key.
YamlPath parentOf(const YamlPath &path);

} // namespace tenure::yamledit
