#pragma once

#include <QString>

namespace tenure::ui {

/// What a view lists.
enum class Listing { Tenants, Namespaces, Nodes, SlurmClusters, Queues, Pods, Objects, PropagatedTypes, Sources };

/// The titles of a view that has nothing to list. Each is translated whole, since a noun changes with its sentence.
struct ListingTitles {
    QString loading;
    QString failed;
    QString forbidden;
    QString absent;
};

ListingTitles titlesOf(Listing listing);

} // namespace tenure::ui
