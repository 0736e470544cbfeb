#pragma once

#include "Files.h"
#include "KeyTable.h"
#include "Statement.h"
#include "base/HostList.h"
#include "base/Problem.h"
#include "base/Spelling.h"

namespace tenure::slurm {

/// What a set of files is checked against.
struct Environment {
    /// While it is unknown, whatever some release accepts is accepted.
    Release release;
    /// Problems and fixes name this target, with the file as its part.
    Target target;
    /// Makes the files templates, whose compute-node blocks read as they do here.
    std::optional<Files> generated;
    /// The file that stands for slurm.conf.
    QString entry = mainFile;

    bool operator==(const Environment &) const = default;
};

/// A change to one stretch of a file.
struct Replacement {
    QString label;
    Span span;
    QString text;
};

/// A problem, with what Slurm does about it.
struct Finding {
    Effect effect = Effect::Stops;
    Problem problem;
};

/// Collects the findings of one check. It keeps the first 200 of each effect.
class Report
{
public:
    Report(Files files, Environment environment) : m_files(std::move(files)), m_environment(std::move(environment)) {}

    /// `code` goes without its "slurm." prefix. An empty span blames the whole line.
    void add(Effect effect, const char *code, const QString &message, const Statement &statement, Span span = {},
             const Replacement &fix = {});
    /// For something that no line holds.
    void addForFile(Effect effect, const char *code, const QString &message, const QString &file);
    /// Whether further findings are dropped, so that costly ones need not be worded.
    bool isFull(Effect effect) const;
    bool stops() const { return m_counts[size_t(Effect::Stops)] > 0; }

    /// Expands a host list, refusing once all lists together have stood for two million names.
    Result<QStringList> expand(const QString &list, HostSuffix suffix);
    /// Where `part` is inside a pair's value; the whole value if it is not written in one piece.
    Span spanOf(const QString &part, const Statement &statement, const Pair &pair) const;

    const Files &files() const { return m_files; }
    const Environment &environment() const { return m_environment; }
    Release release() const { return m_environment.release; }
    /// Errors first, and within each effect in the order found, so that causes precede their consequences.
    QList<Finding> findings() const;

private:
    Files m_files;
    Environment m_environment;
    QList<Finding> m_findings;
    std::array<int, 3> m_counts{};
    int m_fixes = 0;
    qsizetype m_expanded = 0;
};

/// Replaces `span` with `word`; no change if `word` is empty.
Replacement changeTo(const QString &word, Span span);

} // namespace tenure::slurm
