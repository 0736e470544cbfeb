#include "Object.h"

#include "base/Tr.h"

namespace tenure::hnc {

Object Object::Listing::read(JsonView object) const
{
    const JsonView metadata = object["metadata"];
    Object read{kind,
                metadata["namespace"].text(),
                metadata["name"].text(),
                metadata["labels"][inheritedLabel].text(),
                Exception::read(metadata["annotations"]),
                bar};
    const bool isRootCertificate =
        kind == u"ConfigMap" && (read.name == u"kube-root-ca.crt" || read.name == u"istio-ca-root-cert");
    if (isRootCertificate || metadata["labels"]["cattle.io/creator"].bytes() == "norman" ||
        metadata["annotations"]["openshift.io/description"].exists())
        read.bar = Bar::Reserved;
    else if (!metadata["finalizers"].items().empty())
        read.bar = Bar::Finalizers;
    return read;
}

QList<Object::Listing> Object::Query::listings() const
{
    const auto listing = [this](QStringList fields, Bar barred) {
        if (!name.isEmpty()) {
            static const QRegularExpression special(R"(([\\,=]))");
            fields.append("metadata.name=" + QString(name).replace(special, R"(\\1)"));
        }
        return Listing{type.resource().in(ns).labelled(labels).withFields(fields.join(u',')).metadataOnly(), type.kind,
                       barred};
    };
    if (type.id() != u"secrets")
        return {listing({}, Bar::None)};
    // A Secret's type is not among its metadata, but the server can select by it.
    return {listing({"type!=kubernetes.io/service-account-token"}, Bar::None),
            listing({"type=kubernetes.io/service-account-token"}, Bar::Token)};
}

QString Object::whyBarred() const
{
    switch (bar) {
    case Bar::None:
        return {};
    case Bar::Finalizers:
        return Tr::tr("HNC does not copy an object that has finalizers.");
    case Bar::Token:
        return Tr::tr("HNC does not copy the token of a service account.");
    case Bar::Reserved:
        break;
    }
    return Tr::tr("HNC does not copy an object that the platform makes for each namespace.");
}

Task<Result<Objects>> listObjects(kube::Client &client, Object::Query query)
{
    Objects objects;
    const QList<Object::Listing> listings = query.listings();
    for (const Object::Listing &listing : listings) {
        const auto read = std::bind_front(&Object::Listing::read, listing);
        const auto found = co_await listOnce<Object>(client, listing.resource, read);
        if (!found)
            co_return found.error();
        objects.insert(*found);
    }
    co_return objects;
}

ObjectStore::ObjectStore(kube::Client &client, const Object::Query &query, kube::Watcher::Mode mode)
{
    for (const Object::Listing &listing : query.listings()) {
        m_stores.push_back(
            std::make_unique<kube::Store<Object>>(client, std::bind_front(&Object::Listing::read, listing)));
        connect(m_stores.back().get(), &kube::Watcher::changed, this, &ObjectStore::changed);
        m_stores.back()->start(listing.resource, mode);
    }
}

kube::Collection<Object> ObjectStore::current() const
{
    kube::Collection<Object> all = m_stores.front()->current();
    for (size_t i = 1; i < m_stores.size(); ++i) {
        const kube::Collection<Object> &part = m_stores[i]->current();
        if (all.hasValue() && !part.isLive())
            static_cast<Availability &>(all) = part;
        all.value.insert(part.value);
    }
    return all;
}

} // namespace tenure::hnc
