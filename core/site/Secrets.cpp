#include "Secrets.h"

#include "base/Json.h"
#include "journal/Record.h"
#include "slurmconf/Secrets.h"

#include <QRegularExpression>

namespace tenure::site {
namespace {

const QString keptSecret = QStringLiteral("‹hidden›");
const QString newSecret = QStringLiteral("‹hidden:new›");

using ChangeText = QString (*)(const QString &text, const QString &known, bool isSecretField);

/// Changes each string of `value`, given the one at the same place in `known`.
QJsonValue withTexts(const QJsonValue &value, const QJsonValue &known, ChangeText change, bool isSecretField = false)
{
    static const QRegularExpression secretKey("^(sssdConf|.*password|secret|token|client-?secret)$",
                                              QRegularExpression::CaseInsensitiveOption);
    if (value.isString())
        return change(value.toString(), known.toString(), isSecretField);
    if (value.isArray()) {
        QJsonArray items = value.toArray();
        for (qsizetype i = 0; i < items.size(); ++i) {
            // Long lists are of names, which have no room for a password.
            if (const QJsonValue item = items.at(i);
                !item.isString() || item.toString().contains(u'=') || item.toString().contains(u'@'))
                items[i] = withTexts(item, known[i], change);
        }
        return items;
    }
    if (!value.isObject())
        return value;
    QJsonObject members = value.toObject();
    for (auto it = members.begin(); it != members.end(); ++it) {
        const QJsonValue member = it.value();
        const QJsonValue changed =
            withTexts(member, known[it.key()], change, member.isString() && secretKey.match(it.key()).hasMatch());
        if (changed != member)
            it.value() = changed;
    }
    return members;
}

const QRegularExpression &urlPassword()
{
    static const QRegularExpression pattern(R"((://[^/\s:@]*:)([^/\s@]+)@)");
    return pattern;
}

QString hideText(const QString &text, const QString &known, bool isSecretField)
{
    if (isSecretField)
        return text.isEmpty() || text == keptSecret ? text : (text == known ? keptSecret : newSecret);
    if (!text.contains(u'=') && !text.contains(u'@'))
        return text;
    const bool isSameUrl = urlPassword().match(text).captured(2) == urlPassword().match(known).captured(2);
    return (text.contains(u'=') ? slurm::redacted(text, known) : QString(text))
        .replace(urlPassword(), "\\1" + (isSameUrl ? keptSecret : newSecret) + u'@');
}

QString revealText(const QString &text, const QString &known, bool isSecretField)
{
    if (!text.contains(keptSecret) || known.isEmpty())
        return text;
    if (isSecretField)
        return known;
    QString revealed = slurm::revealed(text, known);
    const auto url = urlPassword().match(known);
    return url.hasMatch() ? revealed.replace(url.captured(1) + keptSecret + u'@', url.captured()) : revealed;
}

} // namespace

QJsonValue withoutSecrets(const QJsonValue &value)
{
    return withTexts(value, value, hideText);
}

QList<Edit> withoutSecrets(QList<Edit> edits)
{
    for (Edit &edit : edits) {
        // A password that the edit changes is known on neither side once it is undone.
        const Edit original = edit;
        edit.before = withTexts(original.before, original.after.isNull() ? original.before : original.after, hideText);
        edit.after = withTexts(original.after, original.before, hideText);
    }
    return edits;
}

change::Progress withoutSecrets(change::Progress progress)
{
    progress.step = journal::stepFrom(withoutSecrets(QJsonValue(journal::toJson(progress.step))));
    progress.note = hideText(progress.note, progress.note, false);
    progress.log.clear();
    return progress;
}

Edit withSecretsFrom(Edit edit, const QJsonValue &current)
{
    // Whatever password the edit began from, it is about to replace today's.
    const ChangeText revealAny = [](const QString &text, const QString &known, bool isSecretField) {
        return revealText(QString(text).replace(newSecret, keptSecret), known, isSecretField);
    };
    edit.before = withTexts(edit.before, current, revealAny);
    edit.after = withTexts(edit.after, current, revealText);
    return edit;
}

bool lacksSecret(const QJsonValue &value)
{
    const QString text = QString::fromUtf8(compactJson({{"", value}}));
    return text.contains(keptSecret) || text.contains(newSecret);
}

} // namespace tenure::site
