#include "Refusals.h"

namespace tenure::sandbox {
namespace {

QJsonObject refusalDetails(const Admission &admission, const QString &kind, const QString &name)
{
    QJsonObject details{{"name", name}, {"kind", kind}};
    putUnlessEmpty(details, "group", admission.group);
    return details;
}

QString subjectOf(const Admission &admission, const QString &kind, const QString &name)
{
    return ApiType::qualified(kind, admission.group) + u' ' + quoted(name);
}

} // namespace

Verdict forbidden(const Admission &admission, const QString &name, const QString &cause)
{
    return Verdict::denied(403, "Forbidden", subjectOf(admission, admission.resource, name) + " is forbidden: " + cause,
                           refusalDetails(admission, admission.resource, name));
}

Verdict conflicting(const Admission &admission, const QString &name, const QString &cause)
{
    return Verdict::denied(409, "Conflict",
                           "Operation cannot be fulfilled on " + subjectOf(admission, admission.resource, name) + ": " +
                               cause,
                           refusalDetails(admission, admission.resource, name));
}

Verdict invalid(const Admission &admission, const QList<std::pair<QString, QString>> &causes)
{
    QStringList texts;
    QJsonArray entries;
    for (const auto &[field, message] : causes) {
        texts.append(field + ": " + message);
        entries.append(QJsonObject{
            {"reason", "FieldValue" + message.section(u' ', 0, 0)}, {"message", message}, {"field", field}});
    }
    const QString kind = textAt(admission.object, "kind");
    QJsonObject details = refusalDetails(admission, kind, nameOf(admission.object));
    details["causes"] = entries;
    const QString all = texts.size() == 1 ? texts.first() : u'[' + texts.join(", ") + u']';
    return Verdict::denied(422, "Invalid", subjectOf(admission, kind, nameOf(admission.object)) + " is invalid: " + all,
                           details);
}

} // namespace tenure::sandbox
