#include "Writes.h"

namespace tenure::sandbox {

void addChange(QList<Write> &writes, Objects &objects, const QJsonObject &current, const QJsonObject &wanted)
{
    if (current != wanted)
        writes.append({&objects, current.isEmpty() ? "POST" : "PUT", wanted});
}

} // namespace tenure::sandbox
