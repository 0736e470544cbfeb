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
    using enum site::Part;
    return {
        {"tenants", Tr::tr("Tenants"), {"tenant"}, Tenants | TenantRules, makePane<TenantsPane>, Tr::tr("&Tenant…")},
        {"namespaces", Tr::tr("Namespaces"), {"namespace", "hnc"}, NamespaceList, makePane<NamespacesPane>},
        {"nodes", Tr::tr("Nodes"), {"node", "hsm"}, Nodes | Hardware, makePane<NodesPane>},
        {"slurm", Tr::tr("Slurm"), {"slurm"}, Slurm, makePane<SlurmPane>, Tr::tr("&Slurm Cluster…")},
        {"queues", Tr::tr("Queues"), {"queues"}, Queues, makePane<QueuesPane>},
        {"landlord", Tr::tr("Landlord"), {"landlord"}, Landlord, makePane<LandlordPane>},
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
