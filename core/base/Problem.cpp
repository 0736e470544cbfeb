#include "Problem.h"

#include <QJsonArray>

#include <algorithm>

namespace tenure {

QString Problem::location() const
{
    // A file that is not a part of the target is the user's own, and says enough.
    const bool isOwnFile = !place.file.isEmpty() && place.target.part.isEmpty() && place.line > 0;
    QStringList parts{isOwnFile ? QString() : place.target.name, place.file};
    parts.removeAll(QString());
    const QString where = parts.join(u'/');
    return place.line > 0 ? where + u':' + QString::number(place.line) : where;
}

QJsonObject Problem::toJson() const
{
    QJsonObject json{{"severity", isError() ? "error" : "warning"}, {"code", code}, {"message", message}};
    const auto addText = [&json](const char *key, const QString &value) {
        if (!value.isEmpty())
            json[key] = value;
    };
    addText("object", place.target.name);
    addText("file", place.file);
    addText("field", place.field);
    addText("fix", fix.label);
    if (place.line > 0)
        json["line"] = place.line;
    if (!xnames.isEmpty())
        json["xnames"] = QJsonArray::fromStringList(xnames);
    return json;
}

bool hasErrors(const Problems &problems)
{
    return std::ranges::any_of(problems, &Problem::isError);
}

} // namespace tenure
