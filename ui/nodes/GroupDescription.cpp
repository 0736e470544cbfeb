#include "GroupDescription.h"

#include "base/Tr.h"
#include "ui/widgets/TextDialog.h"

namespace tenure::ui {

bool describeGroup(QWidget *parent, const site::Snapshot &snapshot, const Target &target)
{
    if (!hsm::groupOf(target))
        return false;
    const hsm::GroupId id = *hsm::groupOf(target);
    const hsm::Groups &groups = snapshot.hsm->groups;
    showText(parent, id.title(),
             groups.contains(id) ? groups[id].describe() : Tr::tr("There is no %1.").arg(id.title()));
    return true;
}

} // namespace tenure::ui
