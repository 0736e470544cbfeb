#include "JsonListPrinter.h"

#include "base/Json.h"
#include "base/JsonString.h"

namespace tenure::cli {

JsonListPrinter::JsonListPrinter(const char *member, const QJsonObject &others)
{
    m_out << compactJson(others).chopped(1) << (others.isEmpty() ? "\"" : ", \"") << member << "\": [\n";
}

JsonListPrinter::~JsonListPrinter()
{
    endItem(u"\n");
    m_out << "]}\n";
}

void JsonListPrinter::endItem(QStringView separator)
{
    if (!m_line.isEmpty())
        m_out << m_line << '}' << separator;
    m_line.resize(0);
}

JsonListPrinter &JsonListPrinter::item()
{
    endItem(u",\n");
    m_line += u'{';
    return *this;
}

QString &JsonListPrinter::beginMember(QStringView key)
{
    return m_line.append(QStringView(m_line.size() > 1 ? u", \"" : u"\"")).append(key).append(QStringView(u"\": "));
}

JsonListPrinter &JsonListPrinter::text(QStringView key, const QString &value)
{
    appendJsonText(value, beginMember(key));
    return *this;
}

JsonListPrinter &JsonListPrinter::textOrNull(QStringView key, const QString &value)
{
    if (!value.isEmpty())
        return text(key, value);
    beginMember(key) += u"null";
    return *this;
}

JsonListPrinter &JsonListPrinter::texts(QStringView key, const QStringList &values)
{
    beginMember(key) += u'[';
    for (qsizetype i = 0; i < values.size(); ++i)
        appendJsonText(values[i], m_line += QStringView(i == 0 ? u"" : u", "));
    m_line += u']';
    return *this;
}

JsonListPrinter &JsonListPrinter::number(QStringView key, qint64 value)
{
    beginMember(key) += QString::number(value);
    return *this;
}

JsonListPrinter &JsonListPrinter::flag(QStringView key, bool value)
{
    beginMember(key) += QStringView(value ? u"true" : u"false");
    return *this;
}

} // namespace tenure::cli
