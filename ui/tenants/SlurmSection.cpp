#include "SlurmSection.h"

#include "base/Tr.h"
#include "site/SlurmFindings.h"
#include "slurm/Manifest.h"
#include "slurm/NewCluster.h"
#include "ui/widgets/Layouts.h"

namespace tenure::ui {

SlurmSection::SlurmSection(site::Site &site, site::Draft &draft)
    : TenantSection(Tr::tr("Slurm"), site, draft), m_clusters(new LinkLabel)
{
    m_clusters->setMinimumHeight(3 * gap());
    setBody(column({m_clusters}));
    addCommand(
        Tr::tr("Create Its Slurm Cluster…"),
        [this] { emit linkActivated({.target = slurm::newClusterTarget(tenant().name)}); },
        [this] { return m_offersCluster; });
    connect(m_clusters, &LinkLabel::activated, this, &TenantSection::linkActivated);
}

bool SlurmSection::isEdited() const
{
    return std::ranges::any_of(draft().edits(), [this](const Edit &edit) {
        return slurm::isSlurmTarget(edit.target) && snapshot().slurm->value(edit.target.name).tenant == tenant().name;
    });
}

QList<LinkLabel::Piece> SlurmSection::describeAbsence() const
{
    if (const Status known = snapshot().availability(site::Part::Slurm); !known)
        return {{known.error().summary, {}}};
    for (const QString &name : draft().editedNames(slurm::clusterTarget({}).kind)) {
        const Target target = slurm::clusterTarget(name);
        if (slurm::fieldOf(draft().value(target), "spec.tapmsTenantName") == tenant().name)
            return {{name, target}, {" · " + Tr::tr("to be created"), {}}};
    }
    if (snapshot().slurm.isAbsent() || !draft().tenantSpec(tenant().name))
        return {{Tr::tr("No Slurm cluster"), {}}};
    if (tenant().spec.resourceOrNone("compute").xnames.isEmpty())
        return {{Tr::tr("No Slurm cluster. It can have one once it has compute nodes."), {}}};
    return {{Tr::tr("No Slurm cluster") + " · ", {}}, {Tr::tr("Create one…"), slurm::newClusterTarget(tenant().name)}};
}

void SlurmSection::refresh()
{
    QList<LinkLabel::Piece> pieces;
    for (const slurm::Cluster &cluster : snapshot().slurm.value) {
        if (cluster.tenant != tenant().name)
            continue;
        QStringList facts{QString(), Tr::tr("%Ln node(s)", nullptr, int(cluster.nodes.size()))};
        if (snapshot().hsm.hasValue())
            facts.append(site::nodesOutOfStep(snapshot(), cluster).isEmpty() ? Tr::tr("in step with HSM")
                                                                             : Tr::tr("out of step with HSM"));
        if (!pieces.isEmpty())
            pieces.emplaceBack(LinkLabel::Piece{"\n", {}});
        pieces += {{cluster.name, slurm::clusterTarget(cluster.name)}, {facts.join(" · "), {}}};
    }
    if (pieces.isEmpty())
        pieces = describeAbsence();
    m_offersCluster = pieces.constLast().target == slurm::newClusterTarget(tenant().name);
    m_clusters->setPieces(pieces);
}

} // namespace tenure::ui
