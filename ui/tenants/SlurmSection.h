#pragma once

#include "TenantSection.h"

namespace tenure::ui {

class LinkLabel;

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

    LinkLabel *m_clusters;
};

} // namespace tenure::ui
