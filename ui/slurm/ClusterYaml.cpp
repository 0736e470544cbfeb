#include "ClusterYaml.h"

#include "base/Tr.h"
#include "base/Yaml.h"
#include "slurm/Manifest.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/CodeEditor.h"
#include "ui/widgets/Layouts.h"

namespace tenure::ui {
namespace {

Result<QJsonObject> parseCluster(const QString &text)
{
    const auto documents = parseYaml(text);
    if (!documents)
        return documents.error();
    if (documents->size() != 1 || documents->first().value["kind"] != "SlurmCluster")
        return Error(Error::Kind::Invalid, Tr::tr("The text must hold exactly one SlurmCluster."));
    return slurm::cleanManifest(documents->first().value.toObject());
}

} // namespace

ClusterYaml::ClusterYaml(site::Draft &draft)
    : m_draft(draft), m_editor(new CodeEditor(Tr::tr("SlurmCluster YAML"), "YAML")), m_banner(new Banner)
{
    setLayout(column({Grow{m_editor}, m_banner}, 0, 0));
    connect(m_editor, &CodeEditor::edited, this, &ClusterYaml::takeText);
}

void ClusterYaml::display(const QString &cluster)
{
    m_editor->flush();
    m_cluster = cluster;
    const Target target = slurm::clusterTarget(cluster);
    const QJsonValue manifest = m_draft.value(target);
    Typed &typed = m_typed[cluster];
    if (typed.fault.isEmpty() && typed.meant != manifest)
        typed = {toYaml(manifest), manifest, {}};
    m_editor->open(cluster, typed.text);
    m_editor->setBaseline(toYaml(m_draft.snapshot().currentValue(target)));

    m_banner->hide();
    if (typed.fault.isEmpty())
        return;
    m_banner->showMessage(Tone::Bad, Tr::tr("%1 This text is not in the draft yet.").arg(typed.fault));
    m_banner->addButton(Tr::tr("Revert Text"), [this] {
        m_typed.remove(m_cluster);
        display(m_cluster);
    });
}

void ClusterYaml::takeText()
{
    const Typed old = m_typed.value(m_cluster);
    const QString text = m_editor->text();
    const auto manifest = parseCluster(text);
    Status taken = statusOf(manifest);
    if (manifest) {
        m_typed[m_cluster] = {text, *manifest, {}};
        // As a fix, so that it merges with what changed while the text did not parse.
        taken = m_draft.apply({{}, {{slurm::clusterTarget(m_cluster), old.meant, *manifest}}});
    }
    if (!taken)
        m_typed[m_cluster] = {text, old.meant, taken.error().summary};
    display(m_cluster);
}

QStringList ClusterYaml::unfinished() const
{
    QStringList names = m_typed.keys();
    names.removeIf([this](const QString &name) { return m_typed[name].fault.isEmpty(); });
    return names;
}

} // namespace tenure::ui
