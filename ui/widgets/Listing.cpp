#include "Listing.h"

#include "base/Tr.h"

namespace tenure::ui {

ListingTitles titlesOf(Listing listing)
{
    switch (listing) {
    case Listing::Tenants:
        return {Tr::tr("Loading tenants…"), Tr::tr("Cannot load tenants"), Tr::tr("You may not list tenants"),
                Tr::tr("No tenants here")};
    case Listing::Namespaces:
        return {Tr::tr("Loading namespaces…"), Tr::tr("Cannot load namespaces"), Tr::tr("You may not list namespaces"),
                Tr::tr("No namespaces here")};
    case Listing::Nodes:
        return {Tr::tr("Loading nodes…"), Tr::tr("Cannot load nodes"), Tr::tr("You may not list nodes"),
                Tr::tr("No HSM to ask for nodes")};
    case Listing::SlurmClusters:
        return {Tr::tr("Loading Slurm clusters…"), Tr::tr("Cannot load Slurm clusters"),
                Tr::tr("You may not list Slurm clusters"), Tr::tr("No Slurm clusters here")};
    case Listing::Queues:
        return {Tr::tr("Loading queues…"), Tr::tr("Cannot load queues"), Tr::tr("You may not list queues"),
                Tr::tr("No queues here")};
    case Listing::Pods:
        return {Tr::tr("Loading pods…"), Tr::tr("Cannot load pods"), Tr::tr("You may not list pods"),
                Tr::tr("No pods here")};
    case Listing::Objects:
        return {Tr::tr("Loading objects…"), Tr::tr("Cannot load objects"), Tr::tr("You may not list objects"),
                Tr::tr("No objects here")};
    case Listing::PropagatedTypes:
        return {Tr::tr("Loading propagated types…"), Tr::tr("Cannot load propagated types"),
                Tr::tr("You may not list propagated types"), Tr::tr("No propagated types here")};
    case Listing::Sources:
        return {Tr::tr("Loading sources…"), Tr::tr("Cannot load sources"), Tr::tr("You may not list sources"),
                Tr::tr("No sources here")};
    }
    return {};
}

} // namespace tenure::ui
