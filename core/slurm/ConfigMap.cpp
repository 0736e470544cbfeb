#include "ConfigMap.h"

#include "base/Tr.h"
#include "slurmconf/Secrets.h"

#include <QCryptographicHash>
#include <QStringDecoder>

namespace tenure::slurm {

ConfigMap ConfigMap::read(JsonView object)
{
    ConfigMap map{.meta = kube::Meta::read(object)};
    object["data"].forEachMember([&map](std::string_view name, JsonView text) {
        // A byte order mark matters: Slurm refuses it.
        QStringDecoder decode(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom);
        map.files.insert(QString::fromUtf8(name.data(), qsizetype(name.size())), decode(QByteArrayView(text.bytes())));
    });
    for (const QLatin1String note : {rolloutNote, faultsNote, jobNote, markNote}) {
        if (const JsonView value = object["metadata"]["annotations"][note.data()]; value.exists())
            map.notes.insert(note, value.text());
    }
    return map;
}

Task<Result<ConfigMap>> ConfigMap::fetch(kube::Client &client, ObjectName name)
{
    const net::Request request("GET", kube::Resource("v1", "configmaps").in(name.ns).path(name.name));
    const auto body = co_await client.send(request);
    if (!body)
        co_return body.error();
    const auto json = JsonText::parse(*body);
    if (!json)
        co_return client.http().refusal(502, Tr::tr("its answer is not JSON"));
    co_return read(json->root());
}

Task<Status> ConfigMap::patch(kube::Client &client, QJsonObject data, QJsonObject annotations) const
{
    const QJsonObject metadata{{"resourceVersion", meta.resourceVersion}, {"annotations", annotations}};
    const QJsonObject changes{{"metadata", metadata}, {"data", data}};
    const kube::Resource maps = kube::Resource("v1", "configmaps").in(meta.ns);
    const auto reply = co_await client.patch(maps, meta.name, changes);
    co_return statusOf(reply);
}

QString digestOf(const Files &files)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const auto &[name, text] : files.asKeyValueRange())
        hash.addData(QString(name + QChar::Null + concealed(text, text) + QChar::Null).toUtf8());
    return QString::fromLatin1(hash.result().toHex().first(24));
}

} // namespace tenure::slurm
