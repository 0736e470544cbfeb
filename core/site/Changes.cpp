#include "Changes.h"

#include "Secrets.h"
#include "base/Assign.h"
#include "base/Merge.h"
#include "base/Tr.h"
#include "change/LocalFile.h"
#include "change/Restoring.h"

#include <QCryptographicHash>
#include <QLocale>
#include <QSysInfo>
#include <QUuid>

namespace tenure::site {
namespace {

using journal::Entry;
using journal::Marker;

/// Tunnels give different sites one address, and sites may share an authority; both together tell them apart.
QString siteKey(const Connection &connection)
{
    const net::Endpoint &server = connection.kubernetes;
    const auto authorities = server.tls.caCertificates();
    const bool hasOwn = !connection.isOffline() && !authorities.isEmpty() && authorities.size() < 10;
    return server.base.toString(QUrl::RemoveUserInfo | QUrl::StripTrailingSlash) + u' ' +
           (hasOwn ? authorities.first().digest(QCryptographicHash::Sha256).toHex().first(16) : QByteArray());
}

/// Tells this user's journal from all others, so that a marker can be matched with a lock on this machine.
QString journalIdentity()
{
    const QString place = QSysInfo::machineHostName() + journal::Journal::defaultFolder();
    return QCryptographicHash::hash(place.toUtf8(), QCryptographicHash::Sha256).toHex().first(12);
}

QString personOf(const Connection &connection)
{
    const QString login = qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME"));
    const QString person = (login.isEmpty() ? QString() : login + u'@') + QSysInfo::machineHostName();
    return connection.user.isEmpty() ? person : Tr::tr("%1 as %2").arg(person, connection.user);
}

/// Whether `edits` want all that `earlier` did.
bool includes(const QList<Edit> &edits, const QList<Edit> &earlier)
{
    return !earlier.isEmpty() && std::ranges::all_of(earlier, [&edits](const Edit &old) {
        const auto now = std::ranges::find(edits, old.target, &Edit::target);
        return now != edits.end() &&
               (now->after == old.after || mergeThreeWays(old.before, old.after, now->after) == now->after);
    });
}

bool sharesTarget(const QList<Edit> &some, const QList<Edit> &others)
{
    return std::ranges::any_of(
        some, [&others](const Edit &edit) { return std::ranges::count(others, edit.target, &Edit::target) > 0; });
}

enum class Relation { None, Overlaps, Continues, Reverses };

Relation relationOf(const QList<Edit> &edits, const OpenChange &open)
{
    const Marker &marker = open.marker;
    if (marker.hasValues && includes(edits, marker.edits))
        return Relation::Continues;
    if (marker.hasValues && includes(edits, journal::reversed(marker.edits)))
        return Relation::Reverses;
    return sharesTarget(edits, marker.edits) ? Relation::Overlaps : Relation::None;
}

bool isTakenUp(Relation relation)
{
    return relation == Relation::Continues || relation == Relation::Reverses;
}

constexpr auto closingKind = "change.close";

Task<Result<change::Observation>> observeNothing(change::Context & /*context*/)
{
    co_return change::Observation::done();
}

Entry::State endOf(const change::Run &run)
{
    if (run.state == change::Run::State::Verified)
        return run.isConfirmed ? Entry::State::Verified : Entry::State::Unconfirmed;
    if (run.state == change::Run::State::Refused)
        return Entry::State::Refused;
    return change::isRestored(run) ? Entry::State::RolledBack : Entry::State::Unfinished;
}

/// Files on this machine are nobody else's business.
bool touchesCluster(const QList<Edit> &edits)
{
    return !std::ranges::all_of(edits, change::isLocalFile, &Edit::target);
}

} // namespace

QString OpenChange::description() const
{
    const QString since = QLocale().toString(marker.since.toLocalTime(), QLocale::ShortFormat);
    const QString sentence = isRunning ? Tr::tr("%1 has been applying “%2” since %3, and is at “%4”.")
                                       : Tr::tr("%1 began “%2” on %3, and it stopped at “%4”.");
    return sentence.arg(marker.who, marker.summary, since, marker.step);
}

Problems problemsOf(const QList<OpenChange> &open)
{
    Problems problems;
    for (const OpenChange &change : open) {
        if (!change.isRunning) {
            problems.append(
                {.code = "change.unfinished",
                 .message =
                     Tr::tr("%1 Finish it or roll it back, or its changes stay half made.").arg(change.description()),
                 .place = {.target = change.marker.edits.value(0).target}});
        }
    }
    return problems;
}

Changes::Changes(const Connection &connection, kube::Client &client, change::Runner &runner)
    : m_connection(connection), m_client(client), m_markers(client), m_lease(client)
{
    runner.setKeeper(this);
    runner.setHandler(closingKind, {.observe = observeNothing});
    connect(&m_lease, &journal::MarkerLease::lost, &runner, [&runner] {
        runner.cancel({Error::Kind::Cancelled, Tr::tr("Someone else has taken this change over, so it stops here.")});
    });
    connect(&m_markers, &kube::Watcher::changed, this, &Changes::refresh);
    m_poll.callOnTimeout(this, [this] {
        // A holder's death shows only as time passes.
        if (!m_open.isEmpty() || (m_journal && m_journal->foreignVersion() != m_journalVersion))
            refresh();
    });
}

void Changes::follow()
{
    if (m_poll.isActive())
        return;
    m_markers.start(Marker::resource());
    m_poll.start(std::chrono::seconds(2));
}

Result<std::shared_ptr<journal::Journal>> Changes::journal()
{
    if (m_journal)
        return m_journal;
    const auto opened = journal::Journal::open(journal::Journal::defaultFolder(), siteKey(m_connection));
    if (opened)
        m_journal = *opened;
    return opened;
}

Result<QList<Entry>> Changes::history()
{
    const auto book = journal();
    auto entries = book ? (*book)->entries() : book.error();
    for (qsizetype i = 0; entries && i < entries->size(); ++i) {
        if (Entry &entry = (*entries)[i]; entry.state == Entry::State::Running && m_journal->lock(entry.run))
            entry.state = Entry::State::Unfinished;
    }
    return entries;
}

Result<journal::Record> Changes::record(qint64 id)
{
    const auto book = journal();
    auto found = book ? (*book)->record(id) : book.error();
    if (found && found->state == Entry::State::Running && m_journal->lock(found->run))
        found->state = Entry::State::Unfinished;
    return found;
}

/// `entries` were read before `markers`, so a marker that they lack has really gone.
QList<OpenChange> Changes::combine(const QList<Entry> &entries, const QList<Marker> &markers)
{
    QMap<QString, OpenChange> byRun;
    for (const Marker &marker : markers) {
        // A holder on this machine is known to be dead at once; others only when their Lease runs out.
        const bool hasDied = m_journal && marker.holder.startsWith(journalIdentity()) && m_journal->lock(marker.run);
        byRun.insert(marker.run, {marker, 0, marker.isHeld() && !hasDied});
    }
    for (const Entry &entry : entries) {
        const auto full = entry.isOpen() ? record(entry.id) : Error();
        if (!full || !full->isOpen())
            continue;
        if (!byRun.contains(entry.run) && entry.state == Entry::State::Unfinished && entry.isMarked) {
            // Its marker has gone, so a colleague has brought it to an end.
            static_cast<void>(m_journal->setState(entry.id, Entry::State::Continued));
            continue;
        }
        OpenChange &open = byRun[entry.run];
        open.id = entry.id;
        if (open.marker.run.isEmpty() || open.marker.holder.startsWith(journalIdentity())) {
            const auto stopped = std::ranges::find_if(
                full->steps, [](const change::Progress &step) { return step.state != change::Progress::State::Done; });
            open.marker = {.run = entry.run,
                           .marks = entry.marks,
                           .holder = open.marker.holder,
                           .who = entry.who,
                           .summary = entry.summary,
                           .step = stopped == full->steps.end() ? Tr::tr("its end") : stopped->step.sentence,
                           .since = entry.started,
                           .isResumable = entry.isResumable,
                           .resourceVersion = open.marker.resourceVersion};
            open.isRunning = entry.state == Entry::State::Running;
        }
        if (!open.marker.hasValues || open.marker.edits.isEmpty()) {
            open.marker.edits = full->edits;
            open.marker.hasValues = true;
        }
    }
    byRun.remove(m_run);
    QList<OpenChange> open = byRun.values();
    std::ranges::sort(open, {}, [](const OpenChange &change) { return change.marker.since; });
    return open;
}

void Changes::refresh()
{
    m_isBehind = m_isRefreshing;
    if (!m_poll.isActive() || m_markers.current().isLoading() || m_isRefreshing)
        return;
    m_isRefreshing = true;
    QCoro::connect(listOpen(), this, [this](const Result<QList<OpenChange>> &open) {
        m_isRefreshing = false;
        if (m_isBehind && !m_client.scope().isClosed())
            refresh();
        if (!open)
            return;
        const qint64 version = m_journal ? m_journal->foreignVersion() : 0;
        const bool isOtherList = assignIfDifferent(m_open, *open);
        if (assignIfDifferent(m_journalVersion, version) || isOtherList)
            emit changed();
    });
}

Task<Result<QList<OpenChange>>> Changes::listOpen()
{
    const auto entries = history();
    const auto objects = co_await m_client.list(Marker::resource());
    if (!objects && !objects.failedWith(Error::Kind::Forbidden) && !objects.failedWith(Error::Kind::NotFound))
        co_return objects.error();
    QList<Marker> markers;
    for (const QJsonObject &object : objects ? *objects : QList<QJsonObject>())
        markers.append(Marker::read(JsonText::of(object).root()));
    co_return combine(entries ? *entries : QList<Entry>(), markers);
}

Task<Changes::Precedents> Changes::precedentsOf(QList<Edit> edits)
{
    const auto open = co_await listOpen();
    Precedents precedents;
    if (open)
        precedents.open = *open;
    if (precedents.open.isEmpty() && !(m_journal && m_journal->knowsTargets(edits)))
        co_return precedents;
    const auto conceal = [edits] { return Result<QList<Edit>>(withoutSecrets(edits)); };
    const auto concealed = co_await m_client.scope().inBackground<QList<Edit>>(conceal);
    if (!concealed)
        co_return precedents;
    precedents.edits = *concealed;
    if (const auto undone = m_journal ? record(m_journal->findByEdits(journal::reversed(*concealed))) : Error())
        precedents.undone = *undone;
    co_return precedents;
}

void Changes::annotate(change::Plan &plan, const Precedents &precedents)
{
    const auto &[edits, open, undone] = precedents;
    const auto warn = [&plan](const char *code, const QString &message) {
        plan.problems.append({.severity = Problem::Severity::Warning, .code = code, .message = message});
    };
    for (const OpenChange &other : open) {
        const Relation relation = relationOf(edits, other);
        if (relation != Relation::None && other.isRunning)
            plan.problems.append(
                {.code = "change.running", .message = Tr::tr("%1 Wait for it to end.").arg(other.description())});
        else if (isTakenUp(relation) && plan.steps.isEmpty())
            plan.steps.append(
                {.kind = closingKind, .sentence = Tr::tr("Record that nothing of the change is left to do")});
        else if (relation == Relation::Overlaps)
            warn("change.unfinished", Tr::tr("%1 This plan does not finish it.").arg(other.description()));
    }

    if (!undone)
        return;
    plan.summary = Tr::tr("%1 (undoes change %2)").arg(plan.summary, QString::number(undone->id));
    for (const change::Progress &progress : undone->steps) {
        for (const QString &loss :
             progress.state == change::Progress::State::Pending ? QStringList() : progress.step.losses)
            warn("undo.irreversible", Tr::tr("Undoing does not reverse this: %1").arg(loss));
    }
}

Task<Status> Changes::begin(change::Run &run)
{
    const auto book = journal();
    if (!book)
        co_return book.error();
    const QList<Edit> edits = withoutSecrets(run.plan.edits);
    const auto open = co_await listOpen();
    if (!open)
        co_return open.error();

    Marker marker{.who = personOf(m_connection),
                  .summary = run.plan.summary,
                  .since = QDateTime::currentDateTimeUtc(),
                  .edits = edits};
    marker.step = run.plan.steps.value(0).sentence;
    std::optional<std::pair<OpenChange, Relation>> earlier;
    for (const OpenChange &other : *open) {
        const Relation relation = relationOf(edits, other);
        if (relation != Relation::None && other.isRunning)
            co_return Error(Error::Kind::Conflict, other.description(), Tr::tr("Wait for it to end."));
        if (isTakenUp(relation) && !earlier)
            earlier = {other, relation};
    }
    marker.run = run.id;
    if (earlier) {
        const auto &[other, relation] = *earlier;
        marker.run = other.marker.run;
        marker.resourceVersion = other.marker.resourceVersion;
        const auto full = record(other.id);
        run.memory = full ? full->memory : QJsonObject();
        run.takesOver = true;
        if (relation == Relation::Continues && other.marker.isResumable)
            run.id = other.marker.marks;
    }
    marker.marks = run.id;
    marker.holder = journalIdentity() + u'/' + QUuid::createUuid().toString(QUuid::Id128).first(8);
    m_lock = m_journal->lock(marker.run);
    if (!m_lock)
        co_return Error(Error::Kind::Conflict, Tr::tr("Another Tenure of yours has just taken this change up."));

    m_run = marker.run;
    Status begun = Ok();
    if (touchesCluster(edits))
        begun = co_await m_lease.acquire(marker);
    journal::Record full{{.run = marker.run,
                          .marks = run.id,
                          .isMarked = m_lease.isHeld(),
                          .context = m_connection.context,
                          .who = marker.who,
                          .summary = marker.summary,
                          .started = marker.since},
                         edits,
                         {},
                         run.memory};
    for (const change::Progress &progress : std::as_const(run.steps))
        full.steps.append(withoutSecrets(progress));
    const Result<qint64> id = begun ? m_journal->add(full) : begun.error();
    if (!id) {
        if (!earlier)
            co_await m_lease.remove();
        else
            co_await m_lease.leave(earlier->first.marker.isResumable);
        m_lock.reset();
        m_run.clear();
        co_return id.error();
    }
    m_id = *id;
    if (earlier) {
        static_cast<void>(m_journal->setState(earlier->first.id, earlier->second == Relation::Continues
                                                                     ? Entry::State::Continued
                                                                     : Entry::State::RolledBack));
    }
    m_open.removeIf([this](const OpenChange &other) { return other.marker.run == m_run; });
    emit changed();
    co_return Ok();
}

Status Changes::record(const change::Run &run, int index)
{
    change::Progress progress = run.steps[index];
    m_lease.setStep(progress.step.sentence);
    if (!progress.isRecovery)
        progress.step = {};
    return m_journal->putStep(m_id, index, withoutSecrets(progress), withoutSecrets(QJsonValue(run.memory)).toObject());
}

Task<> Changes::end(change::Run run)
{
    const Entry::State state = endOf(run);
    static_cast<void>(
        m_journal->setState(m_id, state, withoutSecrets(QJsonValue(run.error.text())).toString(), run.isResumable()));
    if (state == Entry::State::Unfinished)
        co_await m_lease.leave(run.isResumable());
    else
        co_await m_lease.remove();
    m_lock.reset();
    m_run.clear();
    if (m_client.scope().isClosed())
        co_return;
    emit changed();
    refresh();
}

} // namespace tenure::site
