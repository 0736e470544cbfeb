#pragma once

#include "Config.h"
#include "Settings.h"

namespace tenure::yunikorn {

/// The text of a local file: a bare queues.yaml, or manifests with the scheduler's ConfigMaps.
class ConfigFile
{
public:
    /// A text that is not manifests is taken for a queues.yaml, however faulty.
    static Result<ConfigFile> parse(const QString &text, Release release);
    static ConfigFile bare(const QString &text, Release release);

    const QString &text() const { return m_text; }
    const Settings &settings() const { return m_settings; }
    bool isBare() const { return m_maps.isEmpty(); }
    Config config() const;

    /// Gives problems from check() the file's name and its lines.
    Problems locate(Problems problems, const QString &fileName) const;
    /// The file with one setting changed, and all else as it was.
    Result<ConfigFile> with(const QString &key, const QString &value) const;

private:
    struct Stored {
        ConfigMap map;
        int document = 0;
        YamlPath path;
    };

    QString m_text;
    YamlTree m_tree;
    QList<Stored> m_maps; ///< The defaults first.
    Settings m_settings;
};

} // namespace tenure::yunikorn
