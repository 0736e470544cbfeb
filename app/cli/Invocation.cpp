#include "Invocation.h"

#include "base/TextFile.h"
#include "base/Tr.h"
#include "net/RequestLog.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <cstdio>

namespace tenure::cli {
namespace {

void writeTo(FILE *stream, const QByteArray &bytes)
{
    static_cast<void>(std::fwrite(bytes.constData(), 1, size_t(bytes.size()), stream));
    static_cast<void>(std::fflush(stream));
}

/// Without control characters, since text from a cluster must not steer the terminal.
QByteArray printable(QString text)
{
    static const QRegularExpression controls(R"([\x00-\x08\x0b-\x1f\x7f-\x9f])");
    return text.replace(controls, "\uFFFD").toUtf8();
}

void warn(const QString &text)
{
    writeTo(stderr, "tenurectl: " + printable(Tr::tr("warning: %1").arg(text)) + '\n');
}

} // namespace

Task<Status> Invocation::connect(site::Parts parts, site::Parts required)
{
    if (!m_site) {
        site::ConnectOptions options = site::ConnectOptions::from(m_parser);
        options.usesTerminal = true;
        const auto connection = site::Connection::resolve(options);
        if (!connection)
            co_return connection.error();
        const net::RequestLog *log = connection->kubernetes.log.get();
        QObject::connect(log, &net::RequestLog::warned, log, warn);
        m_site = std::make_unique<site::Site>(*connection);
        m_draft = std::make_unique<site::Draft>(*m_site);
    }
    co_await m_site->load(parts | required);
    if (((parts | required).testFlag(site::Part::Tenants) && snapshot().tenants.isPartial) ||
        ((parts | required).testFlag(site::Part::NamespaceList) && snapshot().namespaces.isPartial))
        warn(Tr::tr("You may not list everything, so this covers only your own tenants and namespaces."));
    // The planner knows when it can do without the other parts.
    co_return snapshot().availability({}, required);
}

Task<Status> Invocation::connectForAnyEdit()
{
    if (const Status connected = co_await connect(site::partsForPlans); !connected)
        co_return connected;
    // The planner refuses an edit for which the user's own tenants are not enough.
    const bool seesOnlyOwn = snapshot().tenants.isPartial || snapshot().slurm.isPartial;
    co_return snapshot().availability(seesOnlyOwn ? site::Parts(site::Part::Slurm)
                                                  : site::Part::Tenants | site::Part::Slurm);
}

Exit Invocation::print(const QJsonObject &json, const QString &text) const
{
    writeTo(stdout, wantsJson() ? QJsonDocument(json).toJson() : text.toUtf8());
    return Exit::Done;
}

Exit Invocation::tell(const QJsonObject &json, const QString &text) const
{
    if (wantsJson())
        return print(json, {});
    writeTo(wantsScript() ? stderr : stdout, printable(text));
    return Exit::Done;
}

void Invocation::say(const QString &text) const
{
    writeTo(wantsJson() || wantsExport() ? stderr : stdout, printable(text));
}

Exit Invocation::report(const Problems &problems, QJsonObject json) const
{
    json["problems"] = problemsJson(problems);
    tell(json, problems.isEmpty() ? Tr::tr("No problems found.") + u'\n' : problemsText(problems));
    return hasErrors(problems) ? Exit::Refused : Exit::Done;
}

Exit Invocation::fail(const Error &error, QJsonObject json) const
{
    using enum Error::Kind;
    const bool outOfReach = QList{Unreachable, Untrusted, Unauthenticated, Forbidden}.contains(error.kind);
    const Exit status = outOfReach ? Exit::Unreachable : Exit::Refused;
    const bool hadBegun = json.value("state") == "unfinished" || json.value("state") == "rolled-back";
    return end(hadBegun ? Exit::Unfinished : status, error.text(), json);
}

Exit Invocation::failToConnect(const Error &error) const
{
    return end(Exit::Unreachable, error.text(), {});
}

Exit Invocation::usage(const QString &message) const
{
    return end(Exit::Usage, Tr::tr("%1 See “tenurectl --help”.").arg(message), {});
}

Exit Invocation::end(Exit status, const QString &message, QJsonObject json) const
{
    writeTo(stderr, "tenurectl: " + printable(message) + '\n');
    json["error"] = message;
    print(json, {});
    return status;
}

QString problemsText(const Problems &problems)
{
    QString text;
    for (const Problem &problem : problems) {
        QStringList parts{problem.location(), problem.isError() ? Tr::tr("error") : Tr::tr("warning"), problem.message};
        parts.removeAll(QString());
        text += parts.join(": ") + " [" + problem.code + "]\n";
        if (!problem.fix.edits.isEmpty())
            text += "  " + Tr::tr("Fix: %1").arg(problem.fix.label) + u'\n';
    }
    return text;
}

QJsonArray problemsJson(const Problems &problems)
{
    QJsonArray json;
    for (const Problem &problem : problems)
        json.append(problem.toJson());
    return json;
}

QString tableText(const QList<QStringList> &rows)
{
    QList<qsizetype> widths(rows.first().size());
    for (const QStringList &row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    QString text;
    for (const QStringList &row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            const QString cell = row[column].isEmpty() ? QStringLiteral("-") : row[column];
            text += column + 1 < row.size() ? cell.leftJustified(widths[column] + 2) : cell;
        }
        text += u'\n';
    }
    return text;
}

Result<QString> readInput(const QString &path)
{
    return path == u"-" ? readStandardInput() : readTextFile(path);
}

} // namespace tenure::cli
