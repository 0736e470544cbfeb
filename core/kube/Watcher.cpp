#include "Watcher.h"

#include "Feed.h"
#include "Reach.h"
#include "base/Assign.h"

namespace tenure::kube {

Watcher::Watcher(Client &client, Read read) : m_client(client), m_read(std::move(read)) {}

void Watcher::start(const Resource &resource, Mode mode)
{
    dropPieces();
    if (m_whole)
        m_whole->retire();
    m_mode = mode;
    m_whole = new Feed(m_client, resource, m_read, mode, std::bind_front(&Watcher::takeWhole, this), this);
    if (m_client.reach())
        connect(m_client.reach(), &Reach::changed, this, &Watcher::narrow, Qt::UniqueConnection);
    m_whole->list();
}

void Watcher::fail(const Error &error)
{
    Availability now = availability();
    now.fail(error);
    std::vector<Update> none;
    publish(now, none, !now.hasValue());
}

void Watcher::takeWhole(std::vector<Update> &updates, bool complete)
{
    const Availability &whole = m_whole->availability();
    if (whole.state == Availability::State::Forbidden && m_client.reach()) {
        if (!std::exchange(m_refusal, whole.error) && availability().hasValue())
            publish({}, updates, true);
        narrow();
    } else if (whole.hasValue() || m_pieces.isEmpty()) {
        dropPieces();
        whole.hasValue() ? publish(whole, updates, complete) : fail(whole.error);
    }
}

void Watcher::narrow()
{
    const auto wanted = m_refusal ? m_client.reach()->piecesOf(m_whole->resource()) : std::nullopt;
    if (!wanted)
        return;
    QMap<QString, Piece> unwanted = std::exchange(m_pieces, {});
    QList<Feed *> added;
    for (const Resource &resource : *wanted) {
        const QString path = resource.listPath();
        Piece &piece = m_pieces[path] = unwanted.take(path);
        if (!piece.feed) {
            piece.feed =
                new Feed(m_client, resource, m_read, m_mode, std::bind_front(&Watcher::takePiece, this, path), this);
            added.append(piece.feed);
        }
    }
    std::vector<Update> gone;
    for (const Piece &piece : std::as_const(unwanted)) {
        for (const QString &key : piece.keys)
            gone.push_back({key, {}});
        piece.feed->retire();
    }
    for (Feed *feed : std::as_const(added))
        feed->list();
    publish(ofPieces(), gone, false);
}

void Watcher::takePiece(const QString &path, std::vector<Update> &updates, bool complete)
{
    QSet<QString> &keys = m_pieces[path].keys;
    QSet<QString> gone = complete ? std::exchange(keys, {}) : QSet<QString>();
    for (const Update &update : updates) {
        keys.insert(update.key);
        gone.remove(update.key);
    }
    for (const QString &key : std::as_const(gone))
        updates.push_back({key, {}});
    publish(ofPieces(), updates, false);
}

Availability Watcher::ofPieces() const
{
    using enum Availability::State;
    const auto first = [this](Availability::State state) -> const Availability * {
        for (const Piece &piece : m_pieces) {
            if (piece.feed->availability().state == state)
                return &piece.feed->availability();
        }
        return nullptr;
    };
    if (first(Loading) && !m_hasShownPieces)
        return {};
    const Availability *broken = first(Stale) ? first(Stale) : first(Failed);
    if (!first(Live) && !first(Stale))
        return broken ? *broken : Availability{Forbidden, *m_refusal};
    return broken ? Availability{Stale, broken->error, true} : Availability{Live, *m_refusal, true};
}

void Watcher::publish(const Availability &now, std::vector<Update> &updates, bool complete)
{
    m_hasShownPieces = m_refusal && !now.isLoading();
    const bool differs = assignIfDifferent(availability(), now);
    const QStringList keys = apply(updates, complete);
    if (differs || !keys.isEmpty())
        emit changed(keys);
}

void Watcher::dropPieces()
{
    m_refusal.reset();
    for (const Piece &piece : std::exchange(m_pieces, {}))
        piece.feed->retire();
}

} // namespace tenure::kube
