#pragma once

#include "TenantSection.h"
#include "ui/widgets/Labels.h"

namespace tenure::ui {

/// The tenant's Slurm clusters, and whether they list its nodes.
class SlurmSection : public TenantSection
{
    Q_OBJECT

public:
    SlurmSection(site::Site &site, site::Draft &draft);

    bool hasField(const QString & /*field*/) const override { return false; }

private:
    void refresh() override;
    bool isEdited() const override;

    /// For a tenant without a cluster: why, and the next step.
    QList<LinkLabel::Piece> describeAbsence() const;

    LinkLabel *m_clusters;
    bool m_offersCluster = false;
};

} // namespace tenure::ui
