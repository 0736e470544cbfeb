#include "Panes.h"

#include "base/Tr.h"
#include "slurm/LocalTarget.h"
#include "ui/landlord/LandlordPane.h"
#include "ui/namespaces/NamespacesPane.h"
#include "ui/nodes/NodesPane.h"
#include "ui/queues/QueuesPane.h"
#include "ui/slurm/FilesView.h"
#include "ui/slurm/SlurmPane.h"
#include "ui/tenants/TenantsPane.h"

namespace tenure::ui {
namespace {

template <typename T>
Pane *makePane(site::Site &site, site::Draft &draft)
{
    return new T(site, draft);
}

} // namespace

QList<PaneInfo> panes()
{
    return {
        {"tenants", Tr::tr("Tenants"), {"tenant"}, makePane<TenantsPane>, Tr::tr("&Tenant…")},
        {"namespaces", Tr::tr("Namespaces"), {"namespace", "hnc"}, makePane<NamespacesPane>},
        {"nodes", Tr::tr("Nodes"), {"node", "hsm"}, makePane<NodesPane>},
        {"slurm", Tr::tr("Slurm"), {"slurm"}, makePane<SlurmPane>, Tr::tr("&Slurm Cluster…")},
        {"queues", Tr::tr("Queues"), {"queues"}, makePane<QueuesPane>},
        {"landlord", Tr::tr("Landlord"), {"landlord"}, makePane<LandlordPane>},
    };
}

QList<LocalFileKind> localFileKinds()
{
    return {
        {Tr::tr("&Slurm File…"), slurmFileFilter(), slurm::localTarget({}).kind},
        {Tr::tr("&YuniKorn Queues…"), queuesFileFilter(), yunikorn::fileTarget({}).kind},
        {Tr::tr("&Landlord Values…"), valuesFileFilter(), landlord::fileTarget({}).kind},
        {Tr::tr("&New Landlord Values…"), valuesFileFilter(), landlord::fileTarget({}).kind, true},
    };
}

} // namespace tenure::ui
