#include "Panes.h"

#include "base/Tr.h"
#include "ui/namespaces/NamespacesPane.h"
#include "ui/nodes/NodesPane.h"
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
        {"tenants", Tr::tr("Tenants"), {"tenant"}, makePane<TenantsPane>},
        {"namespaces", Tr::tr("Namespaces"), {"namespace", "hnc"}, makePane<NamespacesPane>},
        {"nodes", Tr::tr("Nodes"), {"node", "hsm"}, makePane<NodesPane>},
    };
}

QList<LocalFileKind> localFileKinds()
{
    return {};
}

} // namespace tenure::ui
