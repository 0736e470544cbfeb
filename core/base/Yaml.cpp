#include "Yaml.h"

#include "Tr.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QSet>

#include <yaml-cpp/yaml.h>

namespace tenure {
namespace {

constexpr qsizetype maxYamlSize = qsizetype(16) << 20;
constexpr int maxYamlDepth = 100;
constexpr int maxYamlValues = 2'000'000;

QJsonValue plainScalar(const QString &text)
{
    static const QSet<QString> yes{"y", "Y", "yes", "Yes", "YES", "true", "True", "TRUE", "on", "On", "ON"};
    static const QSet<QString> no{"n", "N", "no", "No", "NO", "false", "False", "FALSE", "off", "Off", "OFF"};
    static const QSet<QString> null{"", "~", "null", "Null", "NULL"};
    static const QRegularExpression real(R"(^[-+]?(\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?$)");
    if (yes.contains(text) || no.contains(text))
        return yes.contains(text);
    if (null.contains(text))
        return QJsonValue::Null;
    if (text.front().isLetter() || text.front() == u'_')
        return text;
    const QString digits = QString(text).remove(u'_');
    bool isInteger = false;
    const qint64 integer = digits.toLongLong(&isInteger, 0);
    if (isInteger)
        return integer;
    return real.match(digits).hasMatch() ? QJsonValue(digits.toDouble()) : QJsonValue(text);
}

/// Converts yaml-cpp's nodes. Like yaml-cpp, it throws.
class YamlReader
{
public:
    YamlDocument read(const YAML::Node &root)
    {
        m_lines = {{QString(), root.Mark().line + 1}};
        const QJsonValue value = convert(root, {}, 0);
        return {value, m_lines};
    }

private:
    [[noreturn]] static void refuse(const YAML::Node &node, const QString &why)
    {
        throw YAML::ParserException(node.Mark(), why.toStdString());
    }

    QJsonValue convert(const YAML::Node &node, const QString &path, int depth)
    {
        if (depth > maxYamlDepth)
            refuse(node, Tr::tr("it nests more than %1 levels deep").arg(maxYamlDepth));
        if (++m_values > maxYamlValues)
            refuse(node, Tr::tr("its aliases expand to more than %L1 values").arg(maxYamlValues));
        if (node.IsMap())
            return convertMap(node, path, depth);
        if (node.IsScalar()) {
            const QString text = QString::fromStdString(node.Scalar());
            return node.Tag() == "?" ? plainScalar(text) : text;
        }
        if (!node.IsSequence())
            return QJsonValue::Null;
        QJsonArray array;
        for (const auto &item : node) {
            const QString itemPath = path + u'[' + QString::number(array.size()) + u']';
            note(itemPath, item);
            array.append(convert(item, itemPath, depth + 1));
        }
        return array;
    }

    QJsonObject convertMap(const YAML::Node &node, const QString &path, int depth)
    {
        QJsonObject object;
        QJsonArray merged;
        for (const auto &pair : node) {
            const QString key = QString::fromStdString(pair.first.Scalar());
            if (key == "<<") {
                const QJsonValue value = convert(pair.second, path, depth + 1);
                merged = value.isArray() ? value.toArray() : QJsonArray{value};
                continue;
            }
            if (object.contains(key))
                refuse(pair.first, Tr::tr("the key “%1” is given twice").arg(key));
            const QString memberPath = path.isEmpty() ? key : path + u'.' + key;
            note(memberPath, pair.first);
            object.insert(key, convert(pair.second, memberPath, depth + 1));
        }
        for (const auto &source : std::as_const(merged)) {
            const QJsonObject defaults = source.toObject();
            for (auto it = defaults.begin(); it != defaults.end(); ++it) {
                if (!object.contains(it.key()))
                    object.insert(it.key(), it.value());
            }
        }
        return object;
    }

    void note(const QString &path, const YAML::Node &node)
    {
        // Only aliases make this many values; refusing them should not wait for a huge table.
        if (m_lines.size() < maxYamlValues / 20)
            m_lines.insert(path, node.Mark().line + 1);
    }

    QHash<QString, int> m_lines;
    int m_values = 0;
};

void emitText(YAML::Emitter &out, const QString &text)
{
    if (!plainScalar(text).isString())
        out << YAML::DoubleQuoted;
    out << text.toStdString();
}

void emitValue(YAML::Emitter &out, const QJsonValue &value)
{
    if (value.isObject()) {
        const QJsonObject object = value.toObject();
        out << (object.isEmpty() ? YAML::Flow : YAML::Block) << YAML::BeginMap;
        for (auto it = object.begin(); it != object.end(); ++it) {
            emitText(out, it.key());
            emitValue(out, it.value());
        }
        out << YAML::EndMap;
    } else if (value.isArray()) {
        const QJsonArray array = value.toArray();
        out << (array.isEmpty() ? YAML::Flow : YAML::Block) << YAML::BeginSeq;
        for (const auto &item : array)
            emitValue(out, item);
        out << YAML::EndSeq;
    } else if (value.isString()) {
        emitText(out, value.toString());
    } else if (value.isBool() || value.isDouble()) {
        out << value.toVariant().toString().toStdString();
    } else {
        out << YAML::Null;
    }
}

} // namespace

int YamlDocument::lineOf(const QString &relativePath) const
{
    QString path = root + relativePath;
    while (!path.isEmpty() && !lines.contains(path))
        path.truncate(std::max(path.lastIndexOf(u'.'), path.lastIndexOf(u'[')));
    return lines.value(path);
}

Result<QList<YamlDocument>> parseYaml(const QString &text)
{
    if (text.size() > maxYamlSize)
        return Error(Error::Kind::Invalid, Tr::tr("The text is larger than the limit of 16 MiB."));
    try {
        QList<YamlDocument> documents;
        YamlReader reader;
        for (const YAML::Node &root : YAML::LoadAll(text.toStdString())) {
            if (!root.IsNull())
                documents.append(reader.read(root));
        }
        return documents;
    } catch (const YAML::Exception &failure) {
        return Error(Error::Kind::Invalid, Tr::tr("Line %1: the YAML cannot be read: %2.")
                                               .arg(failure.mark.line + 1)
                                               .arg(QString::fromStdString(failure.msg)));
    }
}

int yamlErrorLine(const Error &error)
{
    static const QRegularExpression leadingLine(R"(^\D*(\d+): )");
    return leadingLine.match(error.summary).captured(1).toInt();
}

QString toYaml(const QJsonValue &value)
{
    YAML::Emitter out;
    emitValue(out, value);
    return QString::fromUtf8(out.c_str()) + u'\n';
}

} // namespace tenure
