#include "ConfigFile.h"

#include "Edits.h"
#include "Manifests.h"
#include "base/Tr.h"

namespace tenure::yunikorn {

ConfigFile ConfigFile::bare(const QString &text, Release release)
{
    ConfigFile file;
    file.m_text = text;
    file.m_settings = {release, {{"queues.yaml", text}}};
    return file;
}

Result<ConfigFile> ConfigFile::parse(const QString &text, Release release)
{
    ConfigFile file = bare(text, release);
    const auto tree = YamlTree::parse(text);
    if (!tree)
        return file;
    file.m_tree = *tree;
    if (tree->documents().isEmpty() || !tree->find(*tree->documents().first(), "kind"))
        return file;

    for (const Manifest &manifest : manifestsIn(*tree)) {
        if (const JsonText json = manifest.json(); json.root()["kind"].bytes() == "ConfigMap")
            file.m_maps.append({ConfigMap::read(json.root()), manifest.document, manifest.path});
    }
    // One on its own is meant, whatever its name.
    if (file.m_maps.size() > 1)
        file.m_maps.removeIf(
            [](const Stored &each) { return each.map.name != configsName && each.map.name != defaultsName; });
    if (file.m_maps.isEmpty()) {
        return Error(Error::Kind::Invalid, Tr::tr("These manifests have no ConfigMap named %1.").arg(configsName),
                     Tr::tr("Give that ConfigMap, or a queues.yaml."));
    }
    std::ranges::sort(file.m_maps, {},
                      [](const Stored &each) { return std::pair(each.map.name != defaultsName, each.document); });
    QList<ConfigMap> maps;
    std::ranges::transform(file.m_maps, std::back_inserter(maps), &Stored::map);
    file.m_settings = Settings::merge(maps, release);
    return file;
}

Config ConfigFile::config() const
{
    const bool isParsed = isBare() && !m_tree.text().isEmpty();
    return isParsed ? Config::read(m_tree, m_settings.release)
                    : Config::read(m_settings.queuesText(), m_settings.release);
}

Problems ConfigFile::locate(Problems problems, const QString &fileName) const
{
    for (Problem &problem : problems) {
        const QString key = problem.place.target.part;
        Place place{.file = fileName, .field = problem.place.field, .line = isBare() ? problem.place.line : 0};
        const auto stored = std::find_if(m_maps.crbegin(), m_maps.crend(), [&key](const Stored &each) {
            return each.map.data.contains(key) || !each.map.packedKey(key).isEmpty();
        });
        if (stored != m_maps.crend()) {
            const QString packedKey = stored->map.packedKey(key);
            const YamlPath path = packedKey.isEmpty() ? YamlPath{"data", key} : YamlPath{"binaryData", packedKey};
            const YamlEntry entry = m_tree.nearest(*m_tree.documents().at(stored->document), stored->path + path);
            const bool keepsLines = packedKey.isEmpty() && entry.value->style == YamlNode::Style::Literal;
            place.line = keepsLines ? entry.value->line + problem.place.line : entry.key->line;
            if (!keepsLines && problem.place.line > 0)
                problem.message =
                    Tr::tr("In line %1 of %2: %3").arg(QString::number(problem.place.line), key, problem.message);
        }
        problem.place = place;
    }
    return problems;
}

Result<ConfigFile> ConfigFile::with(const QString &key, const QString &value) const
{
    const Release release = m_settings.release;
    if (isBare() && key == m_settings.queuesKey())
        return bare(value, release);
    if (isBare()) {
        return Error(Error::Kind::Invalid, Tr::tr("A bare queues.yaml has no place for %1.").arg(key),
                     Tr::tr("Set it in the ConfigMap %1.").arg(configsName));
    }
    const Stored &stored = m_maps.last();
    auto document = yamledit::Document::parse(m_text, stored.document);
    if (!document)
        return document.error();
    const QString packedKey = release.readsCompressedKeys() ? stored.map.packedKey(key) : QString();
    const Status set = packedKey.isEmpty()
                           ? document->set(stored.path + YamlPath{"data", key}, value)
                           : document->set(stored.path + YamlPath{"binaryData", packedKey}, packed(value, release));
    return set ? parse(document->text(), release) : set.error();
}

} // namespace tenure::yunikorn
