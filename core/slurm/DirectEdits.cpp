#include "DirectEdits.h"

#include "ConfigMap.h"
#include "base/TextDiff.h"
#include "base/Tr.h"
#include "base/Xname.h"
#include "slurmconf/Template.h"

namespace tenure::slurm {
namespace {

/// Whether `draft` has each line that the edit added, and none that it removed.
bool hasEdit(const QString &draft, const QString &before, const QString &after)
{
    const NameSet present = toSet(draft.split(u'\n'));
    return std::ranges::all_of(diffLines(before, after, 0), [&present](const DiffLine &line) {
        return line.kind == DiffLine::Kind::Gap || present.contains(line.text) == (line.kind == DiffLine::Kind::Added);
    });
}

Edit overwritingEdit(const Cluster &cluster, bool carried)
{
    return {
        rolloutTarget(cluster.name), {}, QJsonObject{{"overwrite", digestOf(cluster.generated)}, {"carried", carried}}};
}

} // namespace

QStringList directlyEditedFiles(const Cluster &cluster, const Survey &survey, const Files &draft)
{
    // Files that are as the Job left them may differ from the templates too: those may be newer, or of a
    // syntax that we do not know.
    const qint64 lastGenerated = survey.jobRevision > 0 ? survey.jobRevision : cluster.filesRevision;
    if (cluster.layout != Cluster::Layout::Templates || cluster.generatedRevision < lastGenerated)
        return {};
    QStringList names;
    const Files carried = carriedOver(cluster.files, cluster.generated);
    for (const auto &[name, text] : carried.asKeyValueRange()) {
        if (!hasEdit(draft.value(name), cluster.files.value(name), text))
            names.append(name);
    }
    return names;
}

bool overwritesDirectEdits(const Cluster &cluster, const QList<Edit> &edits)
{
    const auto edit = std::ranges::find(edits, rolloutTarget(cluster.name), &Edit::target);
    return edit != edits.end() && edit->after["overwrite"] == digestOf(cluster.generated);
}

Fix carryFix(const Cluster &cluster)
{
    return {Tr::tr("Carry into the Template"),
            fileEdits(cluster.name, cluster.files, carriedOver(cluster.files, cluster.generated))
                << overwritingEdit(cluster, true)};
}

Fix overwriteFix(const Cluster &cluster)
{
    return {Tr::tr("Overwrite Them"), {overwritingEdit(cluster, false)}};
}

} // namespace tenure::slurm
