#pragma once

#include "Client.h"
#include "base/Loaded.h"

#include <QPointer>
#include <QSet>
#include <QTimer>

#include <any>

namespace tenure::kube {

class Feed;

/// Keeps up with one collection, or, if listing it is forbidden, with the pieces of it that the Client's
/// Reach names. Store gives the objects their type.
///
/// Changes arrive in order, but intermediate states may be skipped. Parsing runs on pool threads.
class Watcher : public QObject
{
    Q_OBJECT

public:
    /// Once lists and stops, for a program that will not live to see a change. Glance does so from the
    /// server's cache, which may lag a moment.
    enum class Mode { Follow, Once, Glance };

    void start(const Resource &resource, Mode mode = Mode::Follow);
    /// For a collection that cannot even be named, as when its API group is missing.
    void fail(const Error &error);

signals:
    /// The objects or the availability changed. `keys` names the objects added, changed or removed.
    void changed(const QStringList &keys);

protected:
    friend class Feed;
    struct Update {
        QString key;
        std::any value; ///< Empty when the object is gone or is of no interest.
    };
    using Read = std::function<std::any(JsonView)>;

    Watcher(Client &client, Read read);

    /// With `complete`, objects that are not among the updates are gone. Returns the keys that changed.
    virtual QStringList apply(std::vector<Update> &updates, bool complete) = 0;
    virtual Availability &availability() = 0;

private:
    struct Piece {
        Feed *feed = nullptr;
        QSet<QString> keys;
    };

    void takeWhole(std::vector<Update> &updates, bool complete);
    void narrow();
    void takePiece(const QString &path, std::vector<Update> &updates, bool complete);
    Availability ofPieces() const;
    void publish(const Availability &now, std::vector<Update> &updates, bool complete);
    void dropPieces();

    Client &m_client;
    Read m_read;
    Mode m_mode = Mode::Follow;
    Feed *m_whole = nullptr;
    std::optional<Error> m_refusal; ///< Set while the whole is forbidden.
    QMap<QString, Piece> m_pieces;  ///< By path.
    bool m_hasShownPieces = false;
};

} // namespace tenure::kube
