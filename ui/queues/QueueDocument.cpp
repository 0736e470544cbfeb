#include "QueueDocument.h"

#include "base/Assign.h"
#include "base/Tr.h"
#include "site/Rights.h"
#include "ui/pane/Permit.h"
#include "ui/pane/Typing.h"
#include "yunikorn/Checks.h"
#include "yunikorn/Decoder.h"
#include "yunikorn/Planner.h"

namespace tenure::ui {

using namespace yunikorn;

QueueDocument::QueueDocument(site::Site &site, site::Draft &draft)
    : m_site(site), m_draft(draft),
      m_check(
          [this] {
              return [config = m_config, settings = m_settings, file = m_file, path = m_path] {
                  const Problems problems = check(config, settings);
                  return file ? file->locate(problems, path) : problems;
              };
          },
          [this](const Problems &problems) {
              m_problems = problems;
              emit problemsChanged();
          }),
      m_simulation(
          [this] {
              return [pods = workload(), settings = m_site.snapshot().queues.installation->settings] {
                  return pods.pods.isEmpty()
                             ? Simulation()
                             : simulate(Config::read(settings.queuesText(), settings.release), settings, pods);
              };
          },
          [this](const Simulation &simulation) {
              m_live = simulation;
              emit liveChanged();
          },
          std::chrono::milliseconds(100))
{
    connect(&site, &site::Site::changed, this, [this](site::Parts parts) {
        if (parts & (site::Part::Queues | site::Part::QueuePods))
            m_simulation.request();
    });
    m_simulation.request();
}

void QueueDocument::open(const QString &path)
{
    if (!path.isEmpty() && !succeeded(m_site.files().open(path)))
        return;
    if (assignIfDifferent(m_path, path)) {
        m_file.reset();
        m_isRead = false;
        m_partition = 0;
        m_simulation.request();
    }
    refresh();
}

Settings QueueDocument::draftedSettings()
{
    const Loaded<Installation> &installation = m_site.snapshot().queues.installation;
    if (m_path.isEmpty()) {
        m_availability = installation;
        QList<Edit> edits;
        for (const Target &target : editedTargets())
            edits.append({target, {}, m_draft.value(target)});
        return edited(installation->settings, edits);
    }
    m_availability.succeed();
    const Release release = installation->settings.release;
    const QString drafted = m_draft.value(fileTarget(m_path)).toString();
    if (m_file && m_file->text() == drafted && m_file->settings().release == release)
        return m_file->settings();
    // Manifests without the ConfigMap are shown as the faulty queues.yaml that they are.
    const auto file = ConfigFile::parse(drafted, release);
    m_file = file ? *file : ConfigFile::bare(drafted, release);
    m_isRead = false;
    return m_file->settings();
}

void QueueDocument::refresh()
{
    const Settings settings = draftedSettings();
    if (m_isRead && settings == m_settings)
        return;
    m_isRead = true;
    m_settings = settings;
    m_config = m_file ? m_file->config() : Config::read(settings.queuesText(), settings.release);
    m_check.request();
    emit changed();
}

QList<Target> QueueDocument::editedTargets() const
{
    QList<Target> targets;
    for (const Edit &edit : m_draft.edits()) {
        if (m_path.isEmpty() ? isSettingTarget(edit.target) : edit.target == fileTarget(m_path))
            targets.append(edit.target);
    }
    return targets;
}

QString QueueDocument::whyLocked() const
{
    if (!m_path.isEmpty() || !m_availability.hasValue())
        return {};
    const QString lack = whyForbidden(m_site, Write::Change, yunikorn::settingTarget({}));
    return lack.isEmpty() ? lack : Tr::tr("You can read these queues, but not edit them. %1").arg(lack);
}

const Partition *QueueDocument::partition() const
{
    const QList<Partition> &all = m_config.partitions;
    return all.isEmpty() ? nullptr : &all.at(m_partition < all.size() ? m_partition : 0);
}

void QueueDocument::choosePartition(int index)
{
    m_partition = index;
    emit changed();
}

const YamlNode *QueueDocument::nodeAt(const YamlPath &where) const
{
    const YamlNode *node = m_config.yaml.documents().value(0);
    for (const YamlKey &key : where)
        node = node ? m_config.yaml.find(*node, key).value : nullptr;
    return givenValue(node);
}

QString QueueDocument::text() const
{
    if (m_file)
        return m_file->text();
    return m_settings.values.value(m_settings.queuesKey(), Config::builtInText());
}

QString QueueDocument::writtenText() const
{
    return m_site.snapshot().currentValue(textTarget()).toString(Config::builtInText());
}

Target QueueDocument::textTarget() const
{
    return m_file ? fileTarget(m_path) : settingTarget(m_settings.queuesKey());
}

bool QueueDocument::lacksPods() const
{
    const Availability &pods = m_site.snapshot().queues.workload;
    return m_path.isEmpty() && (pods.isPartial || !(pods.hasValue() || pods.isLoading()));
}

Workload QueueDocument::workload() const
{
    return m_path.isEmpty() ? m_site.snapshot().queues.workload.value : Workload();
}

bool QueueDocument::succeeded(const Status &status)
{
    if (!status)
        emit failed(status.error());
    return bool(status);
}

bool QueueDocument::edit(const Change &change)
{
    auto document = editable(m_settings.queuesText());
    return succeeded(document ? change(*document) : document.error()) &&
           setSetting(m_settings.queuesKey(), document->text());
}

bool QueueDocument::setValue(const YamlPath &where, const QJsonValue &value)
{
    YamlPath path = where;
    const auto holdsOnlyThat = [this](const YamlPath &parent) {
        const YamlNode *node = nodeAt(parent);
        return node && !parent.last().isIndex() && node->children.size() == (node->isList() ? 1 : 2) &&
               !node->children.front()->isMergeKey();
    };
    while (value.isUndefined() && nodeAt(path) && holdsOnlyThat(path.first(path.size() - 1)))
        path.removeLast();
    return edit([&](yamledit::Document &document) { return document.set(path, value); });
}

bool QueueDocument::setSetting(const QString &key, const QString &value)
{
    if (!m_file) {
        m_draft.set(settingTarget(key), value);
    } else if (const auto file = m_file->with(key, value); succeeded(statusOf(file))) {
        m_draft.set(fileTarget(m_path), file->text());
    } else {
        return false;
    }
    refresh();
    return true;
}

void QueueDocument::setText(const QJsonValue &before, const QString &text)
{
    takeTyped(m_draft, {textTarget(), before, text});
    refresh();
}

void QueueDocument::apply(const Fix &fix)
{
    if (!m_file) {
        const QString reason = whyLocked();
        succeeded(reason.isEmpty() ? m_draft.apply(fix) : Error(Error::Kind::Forbidden, reason));
        return;
    }
    for (const Edit &each : fix.edits) {
        if (!setSetting(each.target.part, each.after.toString()))
            return;
    }
}

void QueueDocument::discard()
{
    const site::Draft::Batch batch(m_draft);
    for (const Target &target : editedTargets())
        m_draft.discard(target);
}

} // namespace tenure::ui
