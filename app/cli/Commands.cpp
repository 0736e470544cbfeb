#include "Commands.h"

#include "JournalCommands.h"
#include "LandlordCommands.h"
#include "ListCommands.h"
#include "QueueCommands.h"
#include "SlurmCommands.h"
#include "TenantCommands.h"
#include "base/Tr.h"

namespace tenure::cli {

QList<Command> commands()
{
    constexpr int any = Command::any;
    return {
        {"tree", "[NAMESPACE...]", Tr::tr("Print the namespace tree."), 0, any, printTree},
        {"get tenants", "", Tr::tr("List the tenants."), 0, 0, listTenants},
        {"get nodes", "[--free] [--tenant T]", Tr::tr("List the nodes."), 0, 0, listNodes},
        {"export", "TENANT", Tr::tr("Print a tenant's manifest."), 1, 1, exportTenant},
        {"assign", "TENANT NODES...", Tr::tr("Give a tenant nodes, moving those that have an owner."), 2, any, assign},
        {"release", "NODES...", Tr::tr("Take nodes from their tenants."), 1, any, release},
        {"apply", "-f FILE", Tr::tr("Create or update what the manifests describe."), 0, 0, applyFiles},
        {"delete tenant", "TENANT", Tr::tr("Delete a tenant with all that it has."), 1, 1, deleteTenant},
        {"slurm get", "CLUSTER [NAME]", Tr::tr("Print a Slurm configuration file as it is edited."), 1, 2,
         printSlurmFile},
        {"slurm put", "CLUSTER FILE...", Tr::tr("Replace or add files by base name, and roll them out."), 2, any,
         putSlurmFiles},
        {"slurm regenerate", "CLUSTER", Tr::tr("Give a Slurm cluster the nodes of its HSM group."), 1, 1,
         regenerateSlurm},
        {"check slurm", "FILE [--release V]", Tr::tr("Check a slurm.conf and the files beside it, with no cluster."), 1,
         1, checkSlurmFile},
        {"check queues", "FILE [--release V]", Tr::tr("Check a queues.yaml or its ConfigMap, with no cluster."), 1, 1,
         checkQueuesFile},
        {"explain", "CONFIGMAP PODS [--release V]", Tr::tr("Say where YuniKorn puts each pod, and why."), 2, 2,
         explainPods},
        {"check tenant", "FILE", Tr::tr("Check Tenant manifests, with no cluster."), 1, 1, checkTenantFile},
        {"check landlord", "FILE", Tr::tr("Check a Landlord values file, with no cluster."), 1, 1, checkValuesFile},
        {"landlord render", "FILE [--tenant T]", Tr::tr("Print the objects that a values file stands for."), 1, 1,
         renderValuesFile},
        {"landlord apply", "FILE", Tr::tr("Create those objects, on a cluster without the chart."), 1, 1,
         applyValuesFile},
        {"landlord who", "FILE HOST", Tr::tr("List the tenants that may use a host name."), 2, 2, findHostUsers},
        {"doctor", "", Tr::tr("Report every problem on the site."), 0, 0, doctor},
        {"history", "[ID] [--tenant T]", Tr::tr("List your changes to the site, or print one."), 0, 1, history},
        {"undo", "ID", Tr::tr("Reverse a change, keeping what was edited since."), 1, 1, undo},
        {"resume", "[ID] [--roll-back]", Tr::tr("Finish an unfinished change, or roll it back."), 0, 1, resume},
    };
}

void addOptions(QCommandLineParser &parser)
{
    site::ConnectOptions::addTo(parser);
    parser.addOptions({
        {{"o", "output"},
         Tr::tr(
             "The output's format: text, json, markdown or script. With the last two, a plan is printed and not run."),
         "FORMAT",
         "text"},
        {{"y", "yes"}, Tr::tr("Apply the plan without asking.")},
        {"dry-run", Tr::tr("Stop after printing the plan.")},
        {"allow-loss", Tr::tr("Accept a plan that destroys data, ends jobs or powers nodes off.")},
        {"end-jobs", Tr::tr("End the jobs on nodes that leave, instead of waiting for them.")},
        {"direct-edits", Tr::tr("What to do with edits in a Slurm cluster's generated files: carry or overwrite."),
         "HOW"},
        {"template", Tr::tr("Pass over placeholders in a slurm.conf.")},
        {"roll-back", Tr::tr("Reverse an unfinished change, instead of finishing it.")},
        {"timeout", Tr::tr("Bound each wait."), "SECONDS"},
        {{"f", "filename"}, Tr::tr("A file of manifests, or - for standard input. May be repeated."), "FILE"},
        {"free", Tr::tr("Only nodes that are in no tenant and no Slurm cluster.")},
        {"tenant", Tr::tr("Only this tenant's nodes, or changes."), "T"},
        {"release", Tr::tr("The release to check a file for."), "V"},
    });
}

} // namespace tenure::cli
