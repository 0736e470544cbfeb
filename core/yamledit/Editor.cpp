#include "Editor.h"

#include <QJsonArray>
#include <QJsonObject>

namespace tenure::yamledit {
namespace {

using Kind = YamlNode::Kind;

/// `root` with `value` at the path, which is there but for its last key. An undefined value removes.
QJsonValue with(const QJsonValue &root, const YamlPath &path, const QJsonValue &value)
{
    if (path.isEmpty())
        return value;
    const YamlKey &key = path.first();
    if (!key.isIndex()) {
        QJsonObject object = root.toObject();
        object.insert(key.name, with(root[key.name], path.sliced(1), value));
        return object;
    }
    QJsonArray array = root.toArray();
    if (const QJsonValue item = with(root[key.index], path.sliced(1), value); item.isUndefined())
        array.removeAt(key.index);
    else
        array.replace(key.index, item);
    return array;
}

bool isWithin(const YamlNode *node, const YamlNode *ancestor)
{
    while (node && node != ancestor)
        node = node->parent;
    return node != nullptr;
}

void collectAnchored(const YamlNode &node, QList<const YamlNode *> &anchored)
{
    if (!node.anchor.isEmpty())
        anchored.append(&node);
    for (const YamlNode *child : node.children)
        collectAnchored(*child, anchored);
}

int mergeKeyIndex(const YamlNode &mapping)
{
    for (int i = 0; i < entryCount(mapping); ++i) {
        if (entryAt(mapping, i).key->isMergeKey())
            return i;
    }
    return -1;
}

QList<int> indexesOfKey(const YamlNode &mapping, const QString &name)
{
    QList<int> indexes;
    for (int i = 0; mapping.isMapping() && i < entryCount(mapping); ++i) {
        const YamlNode *key = entryAt(mapping, i).key;
        if (!key->isMergeKey() && key->resolved().text == name)
            indexes.append(i);
    }
    return indexes;
}

bool mergesKey(const YamlTree &tree, const YamlNode &mapping, const YamlKey &key)
{
    const auto has = [&](const YamlNode *source) { return bool(tree.find(*source, key)); };
    for (int i = 0; i < entryCount(mapping); ++i) {
        const auto [name, value] = entryAt(mapping, i);
        if (name->isMergeKey() && (has(value) || (value->isList() && std::ranges::any_of(value->children, has))))
            return true;
    }
    return false;
}

/// In place of an index: the change deletes all that the node holds.
constexpr int everyEntry = -2;

} // namespace

YamlPath parentOf(const YamlPath &path)
{
    return path.first(path.size() - 1);
}

int Editor::ownIndex(const YamlPath &path) const
{
    if (path.last().isIndex())
        return path.last().index;
    const QList<int> indexes = indexesOfKey(node(parentOf(path)), path.last().name);
    return indexes.isEmpty() ? -1 : indexes.last();
}

/// Keeps the first way of writing the splices that parses to the expected value.
bool Editor::attempt(const std::function<Splices(const Splicer &)> &splices, const QJsonValue &expected)
{
    const bool endsOpen = !tree().text().isEmpty() && !tree().text().endsWith(u'\n');
    QStringList tried;
    for (const bool plainly : {false, true}) {
        const Splicer splicer(tree(), {.usesLiterals = !plainly, .usesVerbatim = !plainly});
        const QString closed = splicer.spliced(splices(splicer));
        const QString open = closed.endsWith(splicer.lineEnd()) ? closed.chopped(splicer.lineEnd().size()) : closed;
        for (const QString &text : {endsOpen ? open : closed, closed}) {
            if (tried.contains(text))
                continue;
            tried.append(text);
            auto edited = Document::parse(text, m_document.m_index, tree().mergeRule());
            if (edited && edited->m_value == expected &&
                edited->tree().documents().size() == std::max<qsizetype>(tree().documents().size(), 1)) {
                edited->m_keyOrder = m_document.m_keyOrder;
                m_document = *edited;
                return true;
            }
        }
    }
    return false;
}

/// Splices at the path's node, whose value becomes `expected`. `lostEntry` is what the splices delete of it.
bool Editor::change(const YamlPath &path, const QJsonValue &expected, const Change &splices, int lostEntry)
{
    const QJsonValue whole = with(m_document.m_value, path, expected);
    while (!attempt([&](const Splicer &splicer) { return splices(splicer, node(path)); }, whole)) {
        if (!handOverAnchor(node(path), lostEntry))
            return false;
    }
    return true;
}

/// Moves one anchor that the change would affect to its first alias. No value changes.
bool Editor::handOverAnchor(const YamlNode &changed, int lostEntry)
{
    const YamlEntry lost = lostEntry >= 0 ? entryAt(changed, lostEntry) : YamlEntry();
    const auto isAffected = [&](const YamlNode *alias) {
        return isWithin(&changed, alias->target) || alias->target == lost.key ||
               isWithin(alias->target, lostEntry == everyEntry ? &changed : lost.value);
    };
    const auto found = std::ranges::find_if(tree().aliases(), isAffected);
    if (found == tree().aliases().end())
        return false;
    const YamlNode &alias = **found;
    const YamlFragment copy = YamlFragment::of(tree(), alias);
    const auto splices = [&](const Splicer &splicer) {
        return splicer.replace(alias, copy, alias.target->anchor) << splicer.dropAnchor(*alias.target);
    };
    return attempt(splices, m_document.m_value);
}

/// Sees to it that the collection at the path, and those above it, are written there. No value changes.
bool Editor::own(const YamlPath &path)
{
    if (path.isEmpty())
        return true;
    if (!own(parentOf(path)))
        return false;
    const YamlNode &parent = node(parentOf(path));
    const auto [key, value] = tree().find(parent, path.last());
    if (key && key->parent != &parent)
        return addEntry(path, YamlFragment::of(tree(), *value), m_document.value(path)) && removeRepeats(path);
    if (value->target && value->target->isMapping()) {
        const YamlFragment merge{.kind = Kind::Alias, .text = value->target->anchor, .isMerge = true};
        return replace(path, YamlFragment::holding(Kind::Mapping, merge), m_document.value(path));
    }
    if (value->target || !Splicer(tree(), {}).canGrow(*value))
        return replace(path, YamlFragment::of(tree(), *value), m_document.value(path));
    return true;
}

/// Sees to it that the path's key is written once, and that nothing would show from under it. No value changes.
bool Editor::ownKey(const YamlPath &path)
{
    const YamlPath parent = parentOf(path);
    if (!own(parent))
        return false;
    if (path.last().isIndex() || !mergesKey(tree(), node(parent), path.last()))
        return removeRepeats(path);

    const YamlTree before = tree();
    const YamlNode &mapping = node(parent);
    for (const auto &[key, value] : before.entries(mapping)) {
        const YamlPath member = parent + YamlPath{key->resolved().text};
        if (key->parent != &mapping &&
            !(addEntry(member, YamlFragment::of(before, *value), before.value(*value)) && removeRepeats(member)))
            return false;
    }
    for (int index = mergeKeyIndex(node(parent)); index >= 0; index = mergeKeyIndex(node(parent))) {
        if (!removeEntry(parent, index, m_document.value(parent)))
            return false;
    }
    return removeRepeats(path);
}

bool Editor::replace(const YamlPath &path, const YamlFragment &written, const QJsonValue &value)
{
    if (!m_document.root())
        return attempt([&](const Splicer &splicer) { return splicer.append(written); }, value);
    const auto splices = [&](const Splicer &splicer, const YamlNode &old) {
        return splicer.replace(old, written, old.anchor);
    };
    return change(path, value, splices, everyEntry);
}

/// Adds to a collection that is owned: at the end of a mapping, unless `index` says where.
bool Editor::addEntry(const YamlPath &path, YamlFragment written, const QJsonValue &value, int index)
{
    const YamlKey &key = path.last();
    QJsonValue expected = m_document.value(parentOf(path));
    if (key.isIndex()) {
        QJsonArray items = expected.toArray();
        items.insert(key.index, value);
        expected = items;
        index = key.index;
    } else {
        expected = with(expected, {key}, value);
        written.key = key.name;
    }
    const YamlFragment entries = YamlFragment::holding(key.isIndex() ? Kind::List : Kind::Mapping, written);
    return change(parentOf(path), expected, [&](const Splicer &splicer, const YamlNode &collection) {
        return splicer.insert(collection, index < 0 ? entryCount(collection) : index, entries);
    });
}

bool Editor::removeEntry(const YamlPath &collection, int index, const QJsonValue &expected, bool withComment)
{
    const auto splices = [&](const Splicer &splicer, const YamlNode &at) {
        return splicer.remove(at, index, withComment);
    };
    return change(collection, expected, splices, index);
}

/// Writes the whole value at the path, and what is missing above it.
bool Editor::put(const YamlPath &path, const YamlFragment &written, const QJsonValue &value)
{
    if (path.isEmpty())
        return replace(path, written, value);
    const YamlKey &key = path.last();
    const YamlPath parent = parentOf(path);
    const QJsonValue container = m_document.value(parent);
    if (container.isUndefined() || container.isNull()) {
        YamlFragment child = written;
        child.key = key.name;
        if (!key.isIndex())
            return put(parent, YamlFragment::holding(Kind::Mapping, child), QJsonObject{{key.name, value}});
        return key.index == 0 && put(parent, YamlFragment::holding(Kind::List, child), QJsonArray() << value);
    }
    if (key.isIndex() ? !container.isArray() || key.index > container.toArray().size() : !container.isObject())
        return false;
    if (!own(parent))
        return false;
    const YamlEntry entry = tree().find(node(parent), key);
    if (entry && entry.value->parent == &node(parent))
        return replace(path, written, value);
    return addEntry(path, written, value) && removeRepeats(path);
}

bool Editor::set(const YamlPath &path, const QJsonValue &value)
{
    const QJsonValue old = m_document.value(path);
    if (old == value)
        return true;
    if (value.isUndefined())
        return remove(path);
    if (!old.toObject().isEmpty() && value.isObject())
        return setMembers(path, old.toObject(), value.toObject());
    if (!old.toArray().isEmpty() && value.isArray())
        return setItems(path, old.toArray(), value.toArray());
    return put(path, fragment(value), value);
}

bool Editor::setMembers(const YamlPath &path, const QJsonObject &before, const QJsonObject &after)
{
    QStringList keys = m_document.m_keyOrder + after.keys();
    keys.removeIf([&after](const QString &key) { return !after.contains(key); });
    keys += before.keys();
    keys.removeDuplicates();
    return std::ranges::all_of(keys, [&](const QString &key) { return set(path + YamlPath{key}, after[key]); });
}

bool Editor::setItems(const YamlPath &path, const QJsonArray &before, const QJsonArray &after)
{
    // Equal items at either end stay where they are; `set` passes over those at the front.
    qsizetype oldEnd = before.size();
    qsizetype newEnd = after.size();
    for (; oldEnd > 0 && newEnd > 0 && before[oldEnd - 1] == after[newEnd - 1]; --newEnd)
        --oldEnd;
    for (qsizetype i = 0; i < newEnd; ++i) {
        if (!(i < oldEnd ? set(path + YamlPath{i}, after[i]) : insert(path + YamlPath{i}, after[i])))
            return false;
    }
    for (qsizetype i = oldEnd - 1; i >= newEnd; --i) {
        if (!remove(path + YamlPath{i}))
            return false;
    }
    return true;
}

bool Editor::insertItem(const YamlPath &path, const YamlFragment &written, const QJsonValue &value)
{
    if (m_document.value(path).isUndefined())
        return put(path, written, value);
    return own(parentOf(path)) && addEntry(path, written, value);
}

bool Editor::insert(const YamlPath &path, const QJsonValue &value)
{
    return insertItem(path, fragment(value), value);
}

bool Editor::remove(const YamlPath &path, bool withComment)
{
    const QJsonValue rest = with(m_document.value(parentOf(path)), {path.last()}, QJsonValue::Undefined);
    return ownKey(path) && removeEntry(parentOf(path), ownIndex(path), rest, withComment);
}

bool Editor::removeRepeats(const YamlPath &path)
{
    const YamlPath parent = parentOf(path);
    while (true) {
        const QList<int> indexes = indexesOfKey(node(parent), path.last().name);
        if (indexes.size() < 2)
            return true;
        if (!removeEntry(parent, indexes.first(), m_document.value(parent)))
            return false;
    }
}

bool Editor::rename(const YamlPath &path, const QString &key)
{
    QJsonObject renamed = m_document.value(parentOf(path)).toObject();
    renamed.insert(key, renamed.take(path.last().name));
    return ownKey(path) && change(parentOf(path), renamed, [&](const Splicer &splicer, const YamlNode &mapping) {
               return splicer.rename(*entryAt(mapping, ownIndex(path)).key, key);
           });
}

bool Editor::duplicate(const YamlPath &path, const QString &key)
{
    const YamlPath parent = parentOf(path);
    if (!own(parent))
        return false;
    const YamlNode &mapping = node(parent);
    const YamlEntry entry = tree().find(mapping, path.last());
    YamlFragment copy = YamlFragment::of(tree(), *entry.value);
    const int index = entry.key->parent == &mapping ? ownIndex(path) : -1;
    if (index >= 0 && entry.key->anchor.isEmpty()) {
        const Splicer splicer(tree(), {});
        Splices changes = splicer.rename(*entry.key, key);
        QList<const YamlNode *> anchored;
        collectAnchored(*entry.value, anchored);
        for (const YamlNode *each : std::as_const(anchored))
            changes.append(splicer.dropAnchor(*each));
        copy.verbatim = splicer.copy(mapping, index, false, changes);
    }
    return addEntry(parent + YamlPath{key}, copy, m_document.value(path), index < 0 ? index : index + 1);
}

bool Editor::move(const YamlPath &from, const YamlPath &to)
{
    const YamlPath source = parentOf(from);
    if (!own(source))
        return false;
    const int index = from.last().index;
    const QJsonValue value = m_document.value(from);
    const YamlNode &list = node(source);
    const Splicer original(tree(), {});
    YamlFragment item = YamlFragment::of(tree(), node(from));

    // In one splice, anchors travel with the item, unless that takes one past its alias.
    item.verbatim = original.copy(list, index, true);
    QJsonArray items = m_document.value(source).toArray();
    if (const int place = to.last().index;
        parentOf(to) == source && place < items.size() && list.style == YamlNode::Style::Block) {
        items.removeAt(index);
        items.insert(place, value);
        const auto splices = [&](const Splicer &splicer) {
            return splicer.remove(list, index, true) +
                   splicer.insert(list, place > index ? place + 1 : place, YamlFragment::holding(Kind::List, item));
        };
        if (attempt(splices, with(m_document.m_value, source, items)))
            return true;
    }

    QList<const YamlNode *> anchored;
    collectAnchored(node(from), anchored);
    Splices changes;
    for (const YamlNode *each : std::as_const(anchored)) {
        if (std::ranges::find(tree().aliases(), each, &YamlNode::target) != tree().aliases().end())
            changes.append(original.dropAnchor(*each));
    }
    item.verbatim = original.copy(list, index, true, changes);

    YamlPath destination = to;
    if (to.size() > from.size() && to.first(source.size()) == source && to[source.size()].index > index)
        --destination[source.size()].index;
    return remove(from, true) && insertItem(destination, item, value);
}

} // namespace tenure::yamledit
