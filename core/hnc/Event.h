#pragma once

#include "kube/Resource.h"

#include <QDateTime>

namespace tenure::hnc {

/// An Event that HNC has recorded about an object.
struct Event {
    static kube::Resource resource() { return kube::Resource("v1", "events").withFields("source=hnc.x-k8s.io"); }
    static Event read(JsonView object);
    /// The latest of each reason and object, newest first.
    static QList<Event> latest(QList<Event> events);
    bool operator==(const Event &) const = default;

    QDateTime lastSeen;
    QString reason;
    QString object; ///< "Secret registry".
    QString message;
};

} // namespace tenure::hnc
