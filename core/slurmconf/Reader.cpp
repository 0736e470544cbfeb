#include "Reader.h"

#include "LineCheck.h"
#include "Template.h"
#include "base/Tr.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace tenure::slurm {
namespace {

constexpr int maxIncludes = 1000;
constexpr int maxStatements = 300'000;
constexpr QLatin1String configFolder("/etc/slurm/");

/// The name of the file that a statement includes, or nothing.
QString includedName(const Statement &statement, const QString &clusterName)
{
    static const QRegularExpression directive(R"(^include[ \t]+([^ \t]+)$)", QRegularExpression::CaseInsensitiveOption);
    if (!statement.pairs.isEmpty() || statement.restSpan.start != statement.span.start)
        return {};
    QString path = directive.match(statement.rest).captured(1);
    if (path.isEmpty())
        return {};
    if (!clusterName.isEmpty())
        path.replace("%c", clusterName.toLower());
    if (!path.startsWith(u'/'))
        path.prepend(statement.file.left(statement.file.lastIndexOf(u'/') + 1));
    path = QDir::cleanPath(path);
    return path.startsWith(configFolder) ? path.sliced(configFolder.size()) : path;
}

void noteClusterName(const Statement &statement, QString &clusterName)
{
    if (statement.is(QLatin1String("ClusterName")))
        clusterName = statement.pairs.first().value;
}

class Reader
{
public:
    Reader(Report &report, const QString &grammar, Effect worst)
        : m_report(report), m_lines(report, grammar, worst), m_worst(worst)
    {
    }

    void read(const QString &file)
    {
        m_open.append(file);
        QList<Statement> statements = statementsOf(file);
        if (reading.statements.isEmpty())
            reading.statements.reserve(statements.size());
        for (Statement &statement : statements) {
            if (const QString name = includedName(statement, m_clusterName); !name.isEmpty()) {
                include(name, statement);
                continue;
            }
            m_lines.check(statement);
            noteClusterName(statement, m_clusterName);
            if (statement.opaque && statement.pairs.isEmpty())
                reading.complete = false;
            else if (!statement.pairs.isEmpty() && statement.pairs.first().key)
                reading.statements.append(std::move(statement));
        }
        m_open.removeLast();
        if (m_open.isEmpty())
            m_lines.finish();
    }

    Reading reading;

private:
    QList<Statement> statementsOf(const QString &file)
    {
        const QString text = m_report.files().value(file);
        const std::optional<Files> &generated = m_report.environment().generated;
        QList<Statement> own = parseStatements(file, text, generated ? Dialect::Template : Dialect::Plain);
        m_statementCount += own.size();
        if (text.count(u'\r') > 1 && !text.contains(u'\n')) {
            m_report.add(Effect::Silent, "line-ends",
                         Tr::tr("The lines end in carriage returns alone, so Slurm reads them all as one."),
                         {.file = file, .line = 1}, {},
                         {Tr::tr("Use Line Feeds"), {0, int(text.size())}, QString(text).replace(u'\r', u'\n')});
        }
        const std::optional<Span> block = generated ? computeBlock(text) : std::nullopt;
        if (!block)
            return own;

        const QString output = generated->value(file);
        const std::optional<Span> outputBlock = computeBlock(output);
        reading.complete = reading.complete && outputBlock;
        QList<Statement> filling;
        if (outputBlock)
            filling = parseStatements(file, output.sliced(outputBlock->start, outputBlock->length));
        const int markerLine = int(QStringView(text).first(block->start).count(u'\n'));
        for (Statement &statement : filling) {
            statement.line = markerLine;
            statement.generated = true;
        }
        const auto countBefore = [&own](int position) {
            return std::ranges::count_if(own, [position](const Statement &s) { return s.span.start < position; });
        };
        return own.first(countBefore(block->start)) + filling + own.sliced(countBefore(block->end()));
    }

    void include(const QString &name, const Statement &statement)
    {
        const auto refuse = [&](Effect effect, const char *code, const QString &message) {
            m_report.add(effect, code, message, statement, statement.restSpan);
            reading.complete = false;
        };
        if (m_open.contains(name)) {
            const QStringList cycle = m_open.sliced(m_open.indexOf(name)) << name;
            refuse(Effect::Stops, "include-cycle",
                   Tr::tr("These files include each other without end: %1.").arg(cycle.join(" → ")));
        } else if (++m_includes > maxIncludes || m_statementCount > maxStatements) {
            refuse(Effect::Stops, "too-large",
                   Tr::tr("Including %1 goes past the limit of %L2 includes or %L3 lines.")
                       .arg(name)
                       .arg(maxIncludes)
                       .arg(maxStatements));
        } else if (m_report.files().contains(name)) {
            read(name);
        } else if (name.startsWith(u'/') && !m_report.environment().target.name.isEmpty()) {
            refuse(Effect::Silent, "include-outside",
                   Tr::tr("%1 is outside the ConfigMap, so it cannot be checked. slurmctld stops if its pod lacks it.")
                       .arg(name));
        } else {
            refuse(m_worst, "include-missing",
                   Tr::tr("The included file %1 does not exist. Add it, or remove this line.").arg(name));
        }
    }

    Report &m_report;
    LineCheck m_lines;
    Effect m_worst;
    QStringList m_open;
    QString m_clusterName;
    int m_includes = 0;
    qsizetype m_statementCount = 0;
};

} // namespace

Reading readStatements(Report &report, const QString &file, const QString &grammar, Effect worst)
{
    Reader reader(report, grammar, worst);
    reader.read(file);
    return reader.reading;
}

void followIncludes(const Files &files, const QString &file, const std::function<void(const QString &)> &load)
{
    QSet<QString> seen{file};
    QString clusterName;
    const std::function<void(const QString &)> follow = [&](const QString &from) {
        const QList<Statement> statements = parseStatements(from, files.value(from));
        for (const Statement &statement : statements) {
            noteClusterName(statement, clusterName);
            const QString name = includedName(statement, clusterName);
            if (name.isEmpty() || seen.contains(name) || seen.size() > maxIncludes)
                continue;
            seen.insert(name);
            load(name);
            follow(name);
        }
    };
    follow(file);
}

} // namespace tenure::slurm
