#pragma once

#include "site/Draft.h"

#include <QCommandLineParser>

namespace tenure::cli {

enum class Exit {
    Done = 0,
    Refused = 1, ///< Or errors were found. Nothing was changed.
    Usage = 2,
    Unreachable = 3, ///< Or untrusted, unauthenticated or forbidden.
    Unfinished = 4,
};

/// One run of tenurectl: its arguments, its output and its connection.
class Invocation
{
public:
    Invocation(const QCommandLineParser &parser, QStringList arguments)
        : m_parser(parser), m_arguments(std::move(arguments))
    {
    }

    /// The words after the command's name.
    const QStringList &arguments() const { return m_arguments; }
    const QCommandLineParser &options() const { return m_parser; }
    bool wantsJson() const { return m_parser.value("output") == "json"; }

    /// Whether the plan is wanted as Markdown or as a script, and not to be run.
    bool wantsExport() const { return wantsScript() || m_parser.value("output") == "markdown"; }
    bool wantsScript() const { return m_parser.value("output") == "script"; }

    /// Connects and loads these parts. Those in `required` must exist on the site.
    Task<Status> connect(site::Parts parts, site::Parts required = {});
    /// Loads all that an edit from the journal might need.
    Task<Status> connectForAnyEdit();
    /// These three are for after connect().
    site::Site &site() { return *m_site; }
    const site::Snapshot &snapshot() const { return m_site->snapshot(); }
    site::Draft &draft() { return *m_draft; }

    /// Prints a command's result: `json` or `text`, as asked.
    Exit print(const QJsonObject &json, const QString &text) const;
    /// The same for a result that is for a person: without control characters, and never where a shell would run it.
    Exit tell(const QJsonObject &json, const QString &text) const;
    /// Prints text for a person. It goes to standard error if standard output is for JSON or an export.
    void say(const QString &text) const;
    /// Refused if any is an error. `json` holds further members for the JSON object.
    Exit report(const Problems &problems, QJsonObject json = {}) const;
    Exit fail(const Error &error, QJsonObject json = {}) const;
    /// For an Error from connect().
    Exit failToConnect(const Error &error) const;
    Exit usage(const QString &message) const;

private:
    Exit end(Exit status, const QString &message, QJsonObject json) const;

    const QCommandLineParser &m_parser;
    QStringList m_arguments;
    std::unique_ptr<site::Site> m_site;
    std::unique_ptr<site::Draft> m_draft;
};

/// "file:line: error: message [code]", with any fix below it.
QString problemsText(const Problems &problems);
QJsonArray problemsJson(const Problems &problems);

/// Rows in aligned columns, the first being the headings.
QString tableText(const QList<QStringList> &rows);

/// A file's text; "-" is standard input.
Result<QString> readInput(const QString &path);

} // namespace tenure::cli
