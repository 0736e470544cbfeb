#pragma once

#include "Watcher.h"

#include <QSet>

namespace tenure::kube {

/// Objects by Meta::key().
template <typename T>
using Collection = Loaded<QMap<QString, T>>;

/// A live collection of typed values. T is comparable, so that a change to nothing it keeps goes unsaid.
template <typename T>
class Store : public Watcher // clazy:exclude=missing-qobject-macro
{
public:
    /// `read` runs on pool threads. It may return nothing for an object that is of no interest.
    explicit Store(Client &client, std::function<std::optional<T>(JsonView)> read = &T::read)
        : Watcher(client, [read = std::move(read)](JsonView object) {
              std::optional<T> value = read(object);
              return value ? std::any(std::move(*value)) : std::any();
          })
    {
    }

    const Collection<T> &current() const { return m_current; }

private:
    Availability &availability() override { return m_current; }

    QStringList apply(std::vector<Update> &updates, bool complete) override
    {
        QMap<QString, T> &objects = m_current.value;
        QStringList keys;
        if (complete && !objects.isEmpty()) {
            QSet<QString> gone(objects.keyBegin(), objects.keyEnd());
            for (const Update &update : updates)
                gone.remove(update.key);
            for (const QString &key : std::as_const(gone))
                updates.push_back({key, {}});
        }
        for (Update &update : updates) {
            const auto known = objects.constFind(update.key);
            T *value = std::any_cast<T>(&update.value);
            if (known == objects.cend() ? !value : value && *known == *value)
                continue;
            if (value)
                objects[update.key] = std::move(*value);
            else
                objects.remove(update.key);
            keys.append(update.key);
        }
        return keys;
    }

    Collection<T> m_current;
};

/// Follows a collection only to signal its changes.
inline std::shared_ptr<Watcher> watchForChanges(Client &client, const Resource &resource)
{
    const auto store = std::make_shared<Store<Meta>>(client);
    store->start(resource.metadataOnly());
    return store;
}

} // namespace tenure::kube
