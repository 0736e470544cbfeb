#include "Event.h"

#include <QSet>

namespace tenure::hnc {

Event Event::read(JsonView object)
{
    return {QDateTime::fromString(object["lastTimestamp"].text(), Qt::ISODate), object["reason"].text(),
            object["involvedObject"]["kind"].text() + u' ' + object["involvedObject"]["name"].text(),
            object["message"].text().trimmed()};
}

QList<Event> Event::latest(QList<Event> events)
{
    std::sort(events.begin(), events.end(), [](const Event &a, const Event &b) { return a.lastSeen > b.lastSeen; });
    QList<Event> distinct;
    QSet<QString> seen;
    for (const Event &event : std::as_const(events)) {
        if (!seen.contains(event.reason + event.object))
            distinct.append(event);
        seen.insert(event.reason + event.object);
    }
    return distinct;
}

} // namespace tenure::hnc
