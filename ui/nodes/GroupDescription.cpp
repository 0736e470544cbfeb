#include "GroupDescription.h"

#include "base/Tr.h"
#include "ui/widgets/TextDialog.h"

namespace tenure::ui {

Target groupTarget(const hsm::GroupId &id)
{
    return {id.isPartition ? "hsm-partition" : "hsm-group", id.name, {}};
}

bool describeGroup(QWidget *parent, const site::Snapshot &snapshot, const Target &target)
{
    const hsm::GroupId id{target.kind == u"hsm-partition", target.name};
    if (target != groupTarget(id))
        return false;
    const hsm::Groups &groups = snapshot.hsm->groups;
    showText(parent, id.title(),
             groups.contains(id) ? groups[id].describe() : Tr::tr("There is no %1.").arg(id.title()));
    return true;
}

} // namespace tenure::ui
