#include "LocalTarget.h"

#include "change/LocalFile.h"

namespace tenure::slurm {

Target localTarget(const QString &path)
{
    return change::localFileTarget("slurm", path);
}

bool isLocalTarget(const Target &target)
{
    static const QString kind = localTarget({}).kind;
    return target.kind == kind;
}

void planLocalFiles(const QList<Edit> &edits, change::Plan &plan)
{
    for (const Edit &edit : edits) {
        if (!isLocalTarget(edit.target))
            continue;
        plan.steps.append(change::saveFileStep(edit));
        plan.steps.last().arguments.insert("markIsText", true);
    }
}

} // namespace tenure::slurm
