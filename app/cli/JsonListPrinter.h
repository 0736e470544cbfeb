#pragma once

#include <QJsonObject>
#include <QTextStream>

namespace tenure::cli {

/// Prints a JSON object with one long list, an item on each line. Going through Qt's JSON values takes several
/// times as long. The object is complete once the printer is destroyed.
class JsonListPrinter
{
public:
    /// `member` names the list, which follows the members of `others`.
    explicit JsonListPrinter(const char *member, const QJsonObject &others = {});
    ~JsonListPrinter();
    Q_DISABLE_COPY_MOVE(JsonListPrinter)

    /// Begins an object, to which the calls that follow add members.
    JsonListPrinter &item();
    JsonListPrinter &text(QStringView key, const QString &value);
    /// Null if it is empty.
    JsonListPrinter &textOrNull(QStringView key, const QString &value);
    JsonListPrinter &texts(QStringView key, const QStringList &values);
    JsonListPrinter &number(QStringView key, qint64 value);
    JsonListPrinter &flag(QStringView key, bool value);

private:
    QString &beginMember(QStringView key);
    void endItem(QStringView separator);

    QTextStream m_out{stdout};
    QString m_line; ///< The item under way; empty before the first.
};

} // namespace tenure::cli
