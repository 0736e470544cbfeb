#include "Replay.h"

#include "base/TextFile.h"
#include "sandbox/common/Api.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace tenure::test {
namespace {

QJsonValue withSortedLists(const QJsonValue &value)
{
    if (value.isObject()) {
        QJsonObject members;
        for (const QString &key : value.toObject().keys())
            members[key] = withSortedLists(value[key]);
        return members;
    }
    if (!value.isArray())
        return value;
    QMultiMap<QString, QJsonValue> byText;
    for (const auto &item : value.toArray())
        byText.insert(shownUnordered(item), withSortedLists(item));
    QJsonArray items;
    for (const QJsonValue &item : std::as_const(byText))
        items.append(item);
    return items;
}

QString answerText(int status, const QJsonValue &reply)
{
    static const QRegularExpression address(R"((https://)?127\.0\.0\.1:\d+[^" ]*)");
    return QString("%1 %2 %3")
        .arg(QString::number(status), textAt(reply, "reason"), textAt(reply, "message"))
        .remove(address);
}

} // namespace

QList<QJsonObject> recording(const QString &name)
{
    const Result<QString> text = readTextFile(sharedPath("recorded/" + name));
    if (!text)
        qFatal("%s", qPrintable(text.error().text()));
    QList<QJsonObject> lines;
    for (const QString &line : text->split(u'\n', Qt::SkipEmptyParts))
        lines.append(parsed(line.toUtf8()).toObject());
    return lines;
}

QJsonValue parsed(const QByteArray &body)
{
    const QJsonDocument document = QJsonDocument::fromJson(body);
    if (document.isNull())
        return QString::fromUtf8(body);
    return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
}

QString shown(const QJsonValue &value)
{
    return QString::fromUtf8(QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1));
}

QString shownUnordered(const QJsonValue &value)
{
    return shown(withSortedLists(value));
}

QString replayed(Sandbox &sandbox, const QJsonObject &exchange)
{
    const net::Response response = sandbox.api(textAt(exchange, "method").toUtf8(), textAt(exchange, "path"),
                                               exchange["body"].toObject(), textAt(exchange, "contentType").toUtf8());
    return answerText(response.status, parsed(response.body));
}

QString recordedAnswer(const QJsonObject &exchange)
{
    return answerText(exchange["status"].toInt(), exchange["reply"]);
}

int create(Sandbox &sandbox, const QString &yaml, const sandbox::Substitutions &values)
{
    const QJsonObject object = manifest(yaml, values);
    return sandbox.api("POST", sandbox::collectionOf(object).path(), object).status;
}

} // namespace tenure::test
