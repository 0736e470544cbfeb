#include "RandomEdit.h"

#include <QJsonArray>
#include <QJsonObject>

namespace tenure::test {
namespace {

void collectPaths(const QJsonValue &value, const YamlPath &path, QList<YamlPath> &paths)
{
    for (const QString &key : value.toObject().keys())
        collectPaths(value[key], paths.emplace_back(path + YamlPath{key}) + YamlPath(), paths);
    for (int i = 0; i < value.toArray().size(); ++i)
        collectPaths(value[i], paths.emplace_back(path + YamlPath{i}) + YamlPath(), paths);
}

/// Sets, inserts, or with an undefined value removes.
QJsonValue edited(const QJsonValue &root, const YamlPath &path, const QJsonValue &value, bool inserts = false)
{
    const YamlKey &key = path.first();
    const QJsonValue old = key.isIndex() ? root[key.index] : root[key.name];
    const QJsonValue child = path.size() == 1 ? value : edited(old, path.sliced(1), value, inserts);
    QJsonObject object = root.toObject();
    QJsonArray array = root.toArray();
    if (!key.isIndex()) {
        object.insert(key.name, child);
        return object;
    }
    if (!inserts || path.size() > 1)
        array.removeAt(key.index);
    if (!child.isUndefined())
        array.insert(key.index, child);
    return array;
}

} // namespace

Trial editAtRandom(yamledit::Document &document, RandomYaml &random)
{
    const QJsonValue before = document.value();
    QList<YamlPath> paths;
    collectPaths(before, {}, paths);
    const YamlPath path = paths[random.below(paths.size())];
    const YamlPath parent = path.first(path.size() - 1);
    const QJsonValue old = document.value(path);
    const QJsonValue value = random.value();
    const QJsonValue without = edited(before, path, QJsonValue::Undefined);
    const QString name = pathText(path);
    const QString key = random.freshKey();
    const bool isItem = path.last().isIndex();

    switch (random.below(6)) {
    case 0:
        return {"remove " + name, document.remove(path), without, {path}};
    case 1:
        if (isItem)
            return {"insert " + name, document.insert(path, value), edited(before, path, value, true), {}};
        return {"rename " + name, document.rename(path, key), edited(without, parent + YamlPath{key}, old), {path}};
    case 2: {
        const YamlPath added = parent + YamlPath{isItem ? YamlKey(document.value(parent).toArray().size()) : key};
        return {"add beside " + name, document.set(added, value), edited(before, added, value, true), {}};
    }
    case 3: {
        if (!isItem) {
            return {
                "duplicate " + name, document.duplicate(path, key), edited(before, parent + YamlPath{key}, old), {}};
        }
        // A list that comes earlier keeps its path.
        paths.resize(paths.indexOf(path) + 1);
        paths.removeIf([](const YamlPath &each) { return !each.last().isIndex(); });
        const YamlPath to = random.oneIn(2) ? paths[random.below(paths.size())]
                                            : parent + YamlPath{random.below(document.value(parent).toArray().size())};
        return {"move " + name + " to " + pathText(to),
                document.move(path, to),
                edited(without, to, old, true),
                {path, to}};
    }
    default:
        return {"set " + name, document.set(path, value), edited(before, path, value), {path}};
    }
}

} // namespace tenure::test
