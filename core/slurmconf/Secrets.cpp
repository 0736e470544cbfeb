#include "Secrets.h"

#include <QHash>
#include <QRegularExpression>

namespace tenure::slurm {
namespace {

constexpr QStringView keptToken = u"‹hidden›";
constexpr QStringView newToken = u"‹hidden:new›";

/// Matches passwords in comments too. Its groups are the key and the value.
const QRegularExpression &passwordPattern()
{
    static const QRegularExpression pattern(
        R"(\b(\w{0,40}(?:Pass|Password|authtok|IPMIk_g))[ \t]*[-+*/]?=[ \t]*("[^"\n]*"(?=\s|$)|\S+))",
        QRegularExpression::CaseInsensitiveOption);
    return pattern;
}

/// Calls `change` with each password and the one that `known` has in its place.
template <typename Change>
QString withPasswords(const QString &text, const QString &known, Change change)
{
    QHash<QString, QStringList> knownValues;
    for (auto matches = passwordPattern().globalMatch(known); matches.hasNext();) {
        const auto match = matches.next();
        knownValues[match.captured(1).toLower()].append(match.captured(2));
    }
    QString result;
    qsizetype copied = 0;
    for (auto matches = passwordPattern().globalMatch(text); matches.hasNext();) {
        const auto match = matches.next();
        QStringList &values = knownValues[match.captured(1).toLower()];
        result.append(QStringView(text).sliced(copied, match.capturedStart(2) - copied));
        result.append(change(match.captured(2), values.isEmpty() ? QString() : values.takeFirst()));
        copied = match.capturedEnd(2);
    }
    return result.append(QStringView(text).sliced(copied));
}

} // namespace

QString concealed(const QString &text, const QString &known)
{
    return withPasswords(text, known, [](const QString &value, const QString &old) {
        return value == old ? keptToken.toString() : value;
    });
}

QString revealed(const QString &text, const QString &known)
{
    return withPasswords(text, known, [](const QString &value, const QString &old) {
        return value == keptToken && !old.isEmpty() ? old : value;
    });
}

QString redacted(const QString &text, const QString &known)
{
    return withPasswords(text, known, [](const QString &value, const QString &old) {
        return (value == old ? keptToken : newToken).toString();
    });
}

} // namespace tenure::slurm
