#include "Settings.h"

#include <QScopeGuard>

#define ZLIB_CONST
#include <zlib.h>

namespace tenure::yunikorn {

namespace {

constexpr int gzipWindow = MAX_WBITS + 16;
/// Just past what the YAML reader takes, so that it refuses the text by name.
constexpr qsizetype mostUnpacked = (qsizetype(16) << 20) + 1;

z_stream streamFrom(const QByteArray &input)
{
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef *>(input.constData());
    stream.avail_in = uInt(input.size());
    return stream;
}

void makeRoom(z_stream &stream, QByteArray &output, qsizetype room)
{
    output.resize(output.size() + room);
    stream.next_out = reinterpret_cast<Bytef *>(output.data() + output.size() - room);
    stream.avail_out = uInt(room);
}

std::optional<QByteArray> gunzip(const QByteArray &input)
{
    z_stream stream = streamFrom(input);
    if (inflateInit2(&stream, gzipWindow) != Z_OK)
        return {};
    const auto end = qScopeGuard([&stream] { inflateEnd(&stream); });
    QByteArray output;
    while (output.size() < mostUnpacked) {
        makeRoom(stream, output, 1 << 16);
        const int status = inflate(&stream, Z_NO_FLUSH);
        output.chop(stream.avail_out);
        if (status == Z_STREAM_END && stream.avail_in == 0)
            break;
        if (status == Z_STREAM_END)
            inflateReset(&stream);
        else if (status != Z_OK)
            return {};
    }
    return output;
}

QString stemOf(const QString &key)
{
    return key.contains(u'.') ? key.section(u'.', 0, -2) : key;
}

std::optional<QByteArray> unpacked(const QString &key, const QString &base64, Release release)
{
    if (!key.endsWith(".gz", Qt::CaseInsensitive))
        return {};
    const QByteArray bytes = QByteArray::fromBase64(base64.toLatin1());
    return gunzip(release.compressesWithBase64() ? QByteArray::fromBase64(bytes) : bytes);
}

} // namespace

Target settingTarget(const QString &key)
{
    return {"queues", configsName, key};
}

bool isSettingTarget(const Target &target)
{
    return target == settingTarget(target.part);
}

ConfigMap ConfigMap::read(JsonView object)
{
    const kube::Meta meta = kube::Meta::read(object);
    return {meta.name, meta.ns, object["data"].textMap(), object["binaryData"].textMap()};
}

QString ConfigMap::packedKey(const QString &key) const
{
    const auto found = std::find_if(binaryData.keyBegin(), binaryData.keyEnd(),
                                    [&key](const QString &each) { return stemOf(each) == key; });
    return found == binaryData.keyEnd() ? QString() : *found;
}

Settings Settings::merge(const QList<ConfigMap> &maps, Release release)
{
    Settings settings{release};
    for (const ConfigMap &map : maps) {
        settings.values.insert(map.data);
        settings.unreadable.removeIf([&map](const QString &key) { return map.data.contains(key); });
        if (!release.readsCompressedKeys())
            continue;
        for (auto it = map.binaryData.begin(); it != map.binaryData.end(); ++it) {
            const QString key = stemOf(it.key());
            const std::optional<QByteArray> bytes = unpacked(it.key(), *it, release);
            settings.values.insert(key, QString::fromUtf8(bytes.value_or(QByteArray())));
            settings.unreadable.removeAll(key);
            if (!bytes)
                settings.unreadable.append(key);
        }
    }
    return settings;
}

QJsonValue Settings::valueOf(const QString &key) const
{
    return values.contains(key) ? values[key] : QJsonValue();
}

QString Settings::queuesKey() const
{
    return values.value("service.policyGroup", "queues") + ".yaml";
}

QString packed(const QString &text, Release release)
{
    const QByteArray input = text.toUtf8();
    z_stream stream = streamFrom(input);
    deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzipWindow, 8, Z_DEFAULT_STRATEGY);
    QByteArray output;
    makeRoom(stream, output, qsizetype(deflateBound(&stream, uLong(input.size()))));
    deflate(&stream, Z_FINISH);
    output.chop(stream.avail_out);
    deflateEnd(&stream);
    return QString::fromLatin1((release.compressesWithBase64() ? output.toBase64() : output).toBase64());
}

} // namespace tenure::yunikorn
