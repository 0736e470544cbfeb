#pragma once

#include "site/Draft.h"
#include "yunikorn/ConfigFile.h"
#include "yunikorn/Edits.h"
#include "yunikorn/Simulation.h"

namespace tenure::ui {

/// The settings that the Queues pane shows, as the draft has them: the cluster's, or those of a local file.
///
/// config() always matches the draft, so its paths are safe to edit by. Problems and use follow in the background.
class QueueDocument : public QObject
{
    Q_OBJECT

public:
    using Change = std::function<Status(yamledit::Document &)>;

    QueueDocument(site::Site &site, site::Draft &draft);

    /// An empty path turns to the cluster.
    void open(const QString &path);
    const QString &path() const { return m_path; }
    /// Takes up what has changed in the site and the draft.
    void refresh();

    const Availability &availability() const { return m_availability; }
    const yunikorn::Settings &settings() const { return m_settings; }
    const yunikorn::Config &config() const { return m_config; }
    /// Whether the text is only a queues.yaml, which has no other settings.
    bool isBare() const { return m_file && m_file->isBare(); }
    bool isEdited() const { return !editedTargets().isEmpty(); }
    /// Why the user may not edit these settings, or nothing.
    QString whyLocked() const;
    /// The partition that the forms show; null if there is none.
    const yunikorn::Partition *partition() const;
    void choosePartition(int index);
    /// Null for what is missing or null in queues.yaml.
    const YamlNode *nodeAt(const YamlPath &where) const;

    /// The whole file, or else the cluster's queues.yaml. The problems' lines are its lines.
    QString text() const;
    /// The same without the draft's edits.
    QString writtenText() const;
    /// The draft's value for text(), which is null while that comes from elsewhere.
    QJsonValue textValue() const { return m_draft.value(textTarget()); }
    const Problems &problems() const { return m_problems; }
    /// The cluster's pods under the settings as they are written; none for a file.
    const yunikorn::Simulation &live() const { return m_live; }
    yunikorn::Workload workload() const;
    /// Whether the cluster may have pods that workload() lacks.
    bool lacksPods() const;

    /// These tell of a failure through failed().
    bool edit(const Change &change);
    /// Sets a value of queues.yaml. An undefined one removes it, with the mappings that this empties.
    bool setValue(const YamlPath &where, const QJsonValue &value);
    bool setSetting(const QString &key, const QString &value);
    /// Drafts text that was typed over `before`, an earlier textValue(), and merges in what has changed since.
    void setText(const QJsonValue &before, const QString &text);
    void apply(const Fix &fix);
    void discard();

signals:
    void changed();
    void problemsChanged();
    void liveChanged();
    void failed(const tenure::Error &error);

private:
    Target textTarget() const;
    QList<Target> editedTargets() const;
    yunikorn::Settings draftedSettings();
    bool succeeded(const Status &status);

    site::Site &m_site;
    site::Draft &m_draft;
    QString m_path;
    std::optional<yunikorn::ConfigFile> m_file;
    Availability m_availability;
    yunikorn::Settings m_settings;
    yunikorn::Config m_config;
    bool m_isRead = false;
    int m_partition = 0;
    Problems m_problems;
    yunikorn::Simulation m_live;
    LatestWork<Problems> m_check;
    LatestWork<yunikorn::Simulation> m_simulation;
};

} // namespace tenure::ui
