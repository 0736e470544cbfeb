#include "Json.h"

#include "Tr.h"

#include <QJsonDocument>

#include <simdjson.h>

#include <bit>

namespace tenure {

struct JsonAccess {
    static JsonView view(simdjson::dom::element element)
    {
        JsonView view;
        view.m_element = std::bit_cast<decltype(view.m_element)>(element);
        view.m_exists = !element.is_null();
        return view;
    }

    template <typename T>
    static bool read(const JsonView &view, T &value)
    {
        return view.m_exists && element(view).get(value) == simdjson::SUCCESS;
    }

    static simdjson::dom::element element(const JsonView &view)
    {
        return std::bit_cast<simdjson::dom::element>(view.m_element);
    }
};

JsonView JsonView::operator[](std::string_view key) const
{
    simdjson::dom::element member;
    if (!m_exists || JsonAccess::element(*this).at_key(key).get(member) != simdjson::SUCCESS)
        return {};
    return JsonAccess::view(member);
}

bool JsonView::isList() const
{
    return m_exists && JsonAccess::element(*this).is_array();
}

std::string_view JsonView::bytes() const
{
    std::string_view value;
    return JsonAccess::read(*this, value) ? value : std::string_view();
}

QString JsonView::text() const
{
    return QString::fromUtf8(QByteArrayView(bytes()));
}

qint64 JsonView::integer() const
{
    std::int64_t value = 0;
    return JsonAccess::read(*this, value) ? value : 0;
}

bool JsonView::flag(bool fallback) const
{
    bool value = false;
    return JsonAccess::read(*this, value) ? value : fallback;
}

QStringList JsonView::texts() const
{
    return map([](JsonView item) { return item.text(); });
}

QMap<QString, QString> JsonView::textMap() const
{
    QMap<QString, QString> texts;
    forEachMember([&texts](std::string_view key, JsonView value) {
        texts.insert(QString::fromUtf8(QByteArrayView(key)), value.text());
    });
    return texts;
}

std::vector<JsonView> JsonView::items() const
{
    std::vector<JsonView> views;
    simdjson::dom::array array;
    if (!JsonAccess::read(*this, array))
        return views;
    views.reserve(array.size());
    for (const simdjson::dom::element item : array)
        views.push_back(JsonAccess::view(item));
    return views;
}

void JsonView::forEachMember(const std::function<void(std::string_view, JsonView)> &visit) const
{
    simdjson::dom::object object;
    if (!JsonAccess::read(*this, object))
        return;
    for (const auto member : object)
        visit(member.key, JsonAccess::view(member.value));
}

QByteArray JsonView::serialized() const
{
    return m_exists ? QByteArray::fromStdString(simdjson::minify(JsonAccess::element(*this))) : QByteArray();
}

QJsonObject JsonView::toObject() const
{
    return QJsonDocument::fromJson(serialized()).object();
}

Result<JsonText> JsonText::parse(const QByteArray &bytes)
{
    auto document = std::make_shared<simdjson::dom::document>();
    // Making a parser costs more than reading a small text; keeping one that has read a large text wastes memory.
    thread_local simdjson::dom::parser kept;
    simdjson::dom::parser fresh;
    simdjson::dom::parser &parser = bytes.size() < 1 << 16 ? kept : fresh;
    simdjson::dom::element root;
    const auto error = parser.parse_into_document(*document, bytes.constData(), size_t(bytes.size())).get(root);
    if (error != simdjson::SUCCESS)
        return Error(Error::Kind::Invalid, Tr::tr("It is not JSON: %1").arg(simdjson::error_message(error)));
    JsonText text;
    text.m_document = std::move(document);
    text.m_root = JsonAccess::view(root);
    return text;
}

JsonText JsonText::of(const QJsonObject &object)
{
    const auto text = parse(compactJson(object));
    return text ? *text : JsonText();
}

QByteArray compactJson(const QJsonObject &object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QList<QJsonValue> itemsOf(const QJsonValue &array)
{
    const QJsonArray items = array.toArray();
    return {items.begin(), items.end()};
}

QStringList toStringList(const QJsonValue &array)
{
    QStringList texts;
    const QJsonArray items = array.toArray();
    for (const auto &item : items)
        texts.append(item.toString());
    return texts;
}

QJsonObject mergePatch(const QJsonObject &before, const QJsonObject &after)
{
    QJsonObject patch;
    for (auto it = before.begin(); it != before.end(); ++it) {
        if (!after.contains(it.key()))
            patch.insert(it.key(), QJsonValue::Null);
    }
    for (auto it = after.begin(); it != after.end(); ++it) {
        const QJsonValue old = before.value(it.key());
        if (old.isObject() && it->isObject() && old != it.value())
            patch.insert(it.key(), mergePatch(old.toObject(), it->toObject()));
        else if (old != it.value())
            patch.insert(it.key(), it.value());
    }
    return patch;
}

} // namespace tenure
