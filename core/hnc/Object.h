#pragma once

#include "Exception.h"
#include "ObjectType.h"
#include "kube/Store.h"

namespace tenure::hnc {

/// The label of a copy, which holds the namespace of its source.
constexpr auto inheritedLabel = "hnc.x-k8s.io/inherited-from";

/// What its metadata tells about an object of a type that HNC may propagate. Its content is never asked for.
struct Object {
    /// Why HNC copies it nowhere, whatever its exception.
    enum class Bar { None, Finalizers, Token, Reserved };

    /// One request's worth of the objects of a type.
    struct Listing {
        Object read(JsonView object) const;

        kube::Resource resource;
        QString kind;
        Bar bar = Bar::None;
    };

    /// Which objects of a type are wanted. What is empty does not narrow them.
    struct Query {
        static Query sourcesOf(const ObjectType &type) { return {type, {}, {}, QString("!") + inheritedLabel}; }
        /// Together they hold each object once.
        QList<Listing> listings() const;

        ObjectType type;
        QString ns;
        QString name;
        QString labels;
    };

    QString key() const { return ns + u'/' + name; }
    /// "Secret tenants/registry".
    QString title() const { return kind + u' ' + key(); }
    /// A sentence; empty without a bar.
    QString whyBarred() const;
    bool operator==(const Object &) const = default;

    QString kind;
    QString ns;
    QString name;
    QString inheritedFrom; ///< Empty for a source.
    Exception exception;
    Bar bar = Bar::None;
};

/// By Object::key().
using Objects = QMap<QString, Object>;

/// Lists a collection once, parsing it in the background. The keys are those of kube::Meta.
template <typename T, typename Read>
Task<Result<QMap<QString, T>>> listOnce(kube::Client &client, kube::Resource resource, Read read)
{
    net::Request request("GET", resource.listPath());
    request.accept = resource.accept("PartialObjectMetadataList");
    const auto body = co_await client.send(request);
    if (!body)
        co_return body.error();
    const auto parse = [bytes = *body, read]() -> Result<QMap<QString, T>> {
        const auto list = JsonText::parse(bytes);
        if (!list)
            return list.error();
        QMap<QString, T> values;
        for (const JsonView &item : list->root()["items"].items())
            values.insert(kube::Meta::read(item).key(), read(item));
        return values;
    };
    co_return co_await client.scope().inBackground<QMap<QString, T>>(parse);
}

Task<Result<Objects>> listObjects(kube::Client &client, Object::Query query);

/// Follows the objects that a query selects.
class ObjectStore : public QObject
{
    Q_OBJECT

public:
    ObjectStore(kube::Client &client, const Object::Query &query, kube::Watcher::Mode mode);

    kube::Collection<Object> current() const;

signals:
    void changed();

private:
    std::vector<std::unique_ptr<kube::Store<Object>>> m_stores;
};

} // namespace tenure::hnc
