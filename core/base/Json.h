#pragma once

#include "Result.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QMap>
#include <QStringList>

#include <array>
#include <functional>
#include <memory>

namespace tenure {

/// A value inside a JsonText, valid while that lives. What is missing or of another type reads as empty.
class JsonView
{
public:
    JsonView operator[](std::string_view key) const;
    bool exists() const { return m_exists; }
    bool isList() const;

    QString text() const;
    /// The UTF-8 bytes of a string, for comparing without a copy.
    std::string_view bytes() const;
    qint64 integer() const;
    bool flag(bool fallback = false) const;
    QStringList texts() const;
    QMap<QString, QString> textMap() const;

    std::vector<JsonView> items() const;
    void forEachMember(const std::function<void(std::string_view key, JsonView value)> &visit) const;

    /// Reads each item of a list with `read`.
    template <typename Read>
    auto map(Read read) const
    {
        QList<std::invoke_result_t<Read, JsonView>> values;
        const std::vector<JsonView> all = items();
        values.reserve(qsizetype(all.size()));
        for (const JsonView &item : all)
            values.append(read(item));
        return values;
    }

    QByteArray serialized() const;
    QJsonObject toObject() const;

private:
    friend struct JsonAccess;
    // Holds simdjson's element, whose header is too slow to compile everywhere.
    std::array<quintptr, 2> m_element{};
    bool m_exists = false;
};

/// A document parsed by simdjson, for large replies.
class JsonText
{
public:
    static Result<JsonText> parse(const QByteArray &bytes);
    /// Lets one reader of JsonViews serve Qt's values too.
    static JsonText of(const QJsonObject &object);

    JsonView root() const { return m_root; }

private:
    std::shared_ptr<void> m_document;
    JsonView m_root;
};

QByteArray compactJson(const QJsonObject &object);
QStringList toStringList(const QJsonValue &array);
/// A list's items as plain values, which can be indexed further; none for anything else.
QList<QJsonValue> itemsOf(const QJsonValue &array);

/// The JSON merge patch (RFC 7386) that turns `before` into `after`.
QJsonObject mergePatch(const QJsonObject &before, const QJsonObject &after);

} // namespace tenure
