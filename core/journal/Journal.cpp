#include "Journal.h"

#include "StepStates.h"
#include "Wordings.h"
#include "base/Tr.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QStandardPaths>
#include <QUuid>

namespace tenure::journal {
namespace {

constexpr auto fileName = "journal.sqlite";
constexpr auto entryColumns =
    "id, run, context, who, summary, started, state, error, resumable, targets, marks, marked";

const QStringList schema{
    ("CREATE TABLE changes (id INTEGER PRIMARY KEY AUTOINCREMENT, site TEXT NOT NULL, run TEXT NOT NULL, context TEXT, "
     "who TEXT, summary TEXT, started TEXT, state TEXT NOT NULL, error TEXT, resumable INTEGER, targets TEXT, "
     "digest TEXT, memory TEXT, marks TEXT, marked INTEGER)"),
    "CREATE INDEX changes_by_site ON changes (site, digest)",
    "CREATE TABLE edits (change INTEGER PRIMARY KEY, edits TEXT)",
    ("CREATE TABLE steps (change INTEGER, position INTEGER, state TEXT, note TEXT, milliseconds INTEGER, "
     "writes INTEGER, recovery INTEGER, step TEXT, PRIMARY KEY (change, position))"),
    "CREATE TABLE drafts (site TEXT, owner TEXT, edits TEXT, PRIMARY KEY (site, owner))"};

template <typename Json>
QString storedText(const Json &json)
{
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

QJsonValue storedJson(const QVariant &text)
{
    const QJsonDocument document = QJsonDocument::fromJson(text.toString().toUtf8());
    return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
}

QString digestOf(const QString &edits)
{
    return QCryptographicHash::hash(edits.toUtf8(), QCryptographicHash::Sha256).toHex();
}

Entry entryFrom(const QVariantList &row, Wordings &wordings)
{
    Entry entry{row[0].toLongLong(),
                row[1].toString(),
                row[10].toString(),
                row[11].toBool(),
                row[2].toString(),
                wordings.shown(row[3].toString()),
                wordings.shown(row[4].toString()),
                QDateTime::fromString(row[5].toString(), Qt::ISODate),
                Entry::State(std::max<qsizetype>(0, stateNames().indexOf(row[6].toString()))),
                wordings.shown(row[7].toString()),
                row[8].toBool(),
                {}};
    for (const Edit &edit : editsFrom(storedJson(row[9])))
        entry.targets.append(edit.target);
    return entry;
}

Error journalFault(const QString &folder, const QString &cause)
{
    return {Error::Kind::Failed,
            Tr::tr("The journal %1 cannot be used: %2.").arg(QDir(folder).filePath(fileName), cause),
            Tr::tr("Tenure changes nothing without it. Repair or move the file, or set XDG_DATA_HOME.")};
}

} // namespace

QString Journal::defaultFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/tenure";
}

Journal::Journal(QString folder, QString site)
    : m_folder(std::move(folder)), m_site(std::move(site)), m_connection(QUuid::createUuid().toString())
{
}

Journal::~Journal()
{
    QSqlDatabase::removeDatabase(m_connection);
}

Result<std::shared_ptr<Journal>> Journal::open(const QString &folder, const QString &site)
{
    const auto ownerOnly = QFile::ReadOwner | QFile::WriteOwner;
    if (!QDir().mkpath(folder) || !QFile::setPermissions(folder, ownerOnly | QFile::ExeOwner))
        return journalFault(folder, Tr::tr("its folder cannot be made"));
    // Only a new file is opened here: closing any handle of a file ends SQLite's locks on it.
    QFile file(QDir(folder).filePath(fileName));
    if (!file.exists() && !file.open(QIODevice::Append, ownerOnly))
        return journalFault(folder, file.errorString());
    file.close();

    auto journal = std::make_shared<Journal>(folder, site);
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", journal->m_connection);
    database.setDatabaseName(file.fileName());
    database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=10000");
    const Status opened = database.open() ? journal->prepare() : journalFault(folder, database.lastError().text());
    database = {};
    if (!opened)
        return opened.error();
    return journal;
}

Status Journal::prepare()
{
    const auto version = [this]() -> Result<int> {
        const auto rows = run("PRAGMA user_version");
        return rows ? Result<int>(rows->first().first().toInt()) : rows.error();
    };
    const Result<int> found = version();
    if (!found || *found == formatVersion)
        return statusOf(found);
    if (*found > formatVersion)
        return journalFault(m_folder, Tr::tr("a newer release of Tenure wrote it"));
    return inTransaction([&]() -> Status {
        // Another process may have got there first.
        if (const Result<int> now = version(); !now || *now != 0)
            return statusOf(now);
        for (const QString &statement : schema + QStringList{QString("PRAGMA user_version = %1").arg(formatVersion)}) {
            if (const auto done = run(statement); !done)
                return done.error();
        }
        return Ok();
    });
}

Result<QList<QVariantList>> Journal::run(const QString &statement, const QVariantList &values) const
{
    QSqlQuery query(QSqlDatabase::database(m_connection, false));
    query.setForwardOnly(true);
    const bool prepared = query.prepare(statement);
    for (const QVariant &value : values)
        query.addBindValue(value);
    if (!prepared || !query.exec())
        return journalFault(m_folder, query.lastError().databaseText());
    QList<QVariantList> rows;
    for (const int columns = query.record().count(); query.next();) {
        QVariantList &row = rows.emplace_back();
        for (int column = 0; column < columns; ++column)
            row.append(query.value(column));
    }
    // A damaged page ends the rows early.
    if (query.lastError().isValid())
        return journalFault(m_folder, query.lastError().databaseText());
    return rows;
}

Status Journal::inTransaction(const std::function<Status()> &work)
{
    if (const auto begun = run("BEGIN IMMEDIATE"); !begun)
        return begun.error();
    Status done = work();
    if (done)
        done = statusOf(run("COMMIT"));
    if (!done)
        static_cast<void>(run("ROLLBACK"));
    return done;
}

Result<qint64> Journal::add(const Record &record)
{
    const QString edits = storedText(toJson(record.edits));
    qint64 id = 0;
    const Status added = inTransaction([&]() -> Status {
        Wordings wordings(m_connection);
        auto done = run(
            "INSERT INTO changes (site, run, context, who, summary, started, state, resumable, targets, digest, "
            "memory, marks, marked) VALUES (?, ?, ?, ?, ?, ?, ?, 1, ?, ?, ?, ?, ?)",
            {m_site, record.run, record.context, wordings.stored(record.who), wordings.stored(record.summary),
             record.started.toString(Qt::ISODate), record.stateName(), storedText(toJson(withoutValues(record.edits))),
             digestOf(edits), storedText(record.memory), record.marks, record.isMarked});
        if (done)
            done = run("SELECT last_insert_rowid()");
        if (done) {
            id = done->first().first().toLongLong();
            done = run("INSERT INTO edits VALUES (?, ?)", {id, edits});
        }
        for (int position = 0; done && position < record.steps.size(); ++position) {
            done = run("INSERT INTO steps VALUES (?, ?, 'pending', '', 0, 0, 0, ?)",
                       {id, position, storedText(toJson(wordings.stored(record.steps[position].step)))});
        }
        return statusOf(done);
    });
    return added ? Result<qint64>(id) : added.error();
}

Status Journal::putStep(qint64 change, int position, const change::Progress &progress, const QJsonObject &memory)
{
    return inTransaction([&] {
        Wordings wordings(m_connection);
        const auto done =
            run("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET state = excluded.state, "
                "note = excluded.note, milliseconds = excluded.milliseconds, writes = excluded.writes",
                {change, position, stepStateNames().at(int(progress.state)), wordings.stored(progress.note),
                 qint64(progress.took.count()), progress.writes, progress.isRecovery,
                 // The plan's own steps were stored with the change.
                 progress.isRecovery ? storedText(toJson(wordings.stored(progress.step))) : QString()});
        return statusOf(done ? run("UPDATE changes SET memory = ? WHERE id = ?", {storedText(memory), change}) : done);
    });
}

Status Journal::setState(qint64 change, Entry::State state, const QString &error, bool isResumable)
{
    return statusOf(
        run("UPDATE changes SET state = ?, error = coalesce(nullif(?, ''), error), resumable = ? WHERE id = ?",
            {stateNames()[int(state)], Wordings(m_connection).stored(error), isResumable, change}));
}

Result<QList<Entry>> Journal::entries() const
{
    const auto rows =
        run(QString("SELECT %1 FROM changes WHERE site = ? ORDER BY id DESC").arg(entryColumns), {m_site});
    if (!rows)
        return rows.error();
    QList<Entry> all;
    Wordings wordings(m_connection);
    for (const QVariantList &row : *rows)
        all.append(entryFrom(row, wordings));
    return all;
}

Result<Record> Journal::record(qint64 id) const
{
    const auto rows =
        run(QString("SELECT %1, memory, edits FROM changes JOIN edits ON change = id WHERE site = ? AND id = ?")
                .arg(entryColumns),
            {m_site, id});
    const auto steps = run(
        "SELECT step, recovery, state, note, milliseconds, writes FROM steps WHERE change = ? ORDER BY position", {id});
    if (!rows || !steps)
        return rows ? steps.error() : rows.error();
    if (rows->isEmpty()) {
        return Error(Error::Kind::NotFound, Tr::tr("The journal has no change %1 on this site.").arg(id),
                     Tr::tr("Its history lists those that it has."));
    }
    const QVariantList &row = rows->first();
    Wordings wordings(m_connection);
    Record record{entryFrom(row, wordings), editsFrom(storedJson(row[13])), {}, storedJson(row[12]).toObject()};
    for (const QVariantList &step : *steps) {
        record.steps.append(
            {.step = wordings.shown(stepFrom(storedJson(step[0]))),
             .isRecovery = step[1].toBool(),
             .state = change::Progress::State(std::max<qsizetype>(0, stepStateNames().indexOf(step[2].toString()))),
             .note = wordings.shown(step[3].toString()),
             .took = std::chrono::milliseconds(step[4].toLongLong()),
             .writes = step[5].toInt()});
    }
    return record;
}

bool Journal::knowsTargets(const QList<Edit> &edits) const
{
    const auto rows = run("SELECT id FROM changes WHERE site = ? AND targets = ? LIMIT 1",
                          {m_site, storedText(toJson(withoutValues(edits)))});
    return rows && !rows->isEmpty();
}

qint64 Journal::findByEdits(const QList<Edit> &edits) const
{
    const auto rows = run("SELECT max(id) FROM changes WHERE site = ? AND digest = ? AND state != 'refused'",
                          {m_site, digestOf(storedText(toJson(edits)))});
    return rows ? rows->first().first().toLongLong() : 0;
}

qint64 Journal::foreignVersion() const
{
    const auto rows = run("PRAGMA data_version");
    return rows ? rows->first().first().toLongLong() : 0;
}

Status Journal::saveDraft(const QString &owner, const QList<Edit> &edits)
{
    if (edits.isEmpty())
        return statusOf(run("DELETE FROM drafts WHERE site = ? AND owner = ?", {m_site, owner}));
    return statusOf(run("REPLACE INTO drafts VALUES (?, ?, ?)", {m_site, owner, storedText(toJson(edits))}));
}

Result<QMap<QString, QList<Edit>>> Journal::drafts() const
{
    const auto rows = run("SELECT owner, edits FROM drafts WHERE site = ?", {m_site});
    if (!rows)
        return rows.error();
    QMap<QString, QList<Edit>> all;
    for (const QVariantList &row : *rows)
        all.insert(row[0].toString(), editsFrom(storedJson(row[1])));
    return all;
}

std::unique_ptr<QLockFile> Journal::lock(const QString &name) const
{
    auto lock = std::make_unique<QLockFile>(QDir(m_folder).filePath(digestOf(name).first(16) + ".lock"));
    lock->setStaleLockTime(0); // Age says nothing: a drain can last days.
    return lock->tryLock() ? std::move(lock) : nullptr;
}

} // namespace tenure::journal
