#include "SlurmSection.h"

#include "base/Tr.h"
#include "site/SlurmFindings.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

namespace tenure::ui {

SlurmSection::SlurmSection(site::Site &site, site::Draft &draft)
    : TenantSection(Tr::tr("Slurm"), site, draft), m_clusters(new LinkLabel)
{
    m_clusters->setMinimumHeight(3 * gap());
    setBody(column({m_clusters}));
    connect(m_clusters, &LinkLabel::activated, this, &TenantSection::linkActivated);
}

bool SlurmSection::isEdited() const
{
    return std::ranges::any_of(draft().edits(), [this](const Edit &edit) {
        return slurm::isSlurmTarget(edit.target) && snapshot().slurm->value(edit.target.name).tenant == tenant().name;
    });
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
    if (pieces.isEmpty()) {
        const Status known = snapshot().availability(site::Part::Slurm);
        pieces.append({known ? Tr::tr("No Slurm cluster") : known.error().summary, {}});
    }
    m_clusters->setPieces(pieces);
}

} // namespace tenure::ui
