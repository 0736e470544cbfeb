#pragma once

#include <QList>
#include <QString>

namespace tenure::slurm {

struct Key;

/// A stretch of a file's text.
struct Span {
    int start = 0;
    int length = 0;

    int end() const { return start + length; }
    bool touches(int position) const { return start <= position && position <= end(); }
};

/// `Key=value`.
struct Pair {
    QString name; ///< As written.
    QString value;
    Span nameSpan;
    Span valueSpan;           ///< With its quotes.
    QChar sign;               ///< The `+` of `+=`, and the like.
    bool spaced = false;      ///< Blanks follow the `=`.
    bool opaque = false;      ///< The value holds a template's placeholder.
    const Key *key = nullptr; ///< Set by the Reader if Slurm takes the pair.

    Span span() const { return {nameSpan.start, valueSpan.end() - nameSpan.start}; }
};

/// One logical line that is neither blank nor a comment.
struct Statement {
    QString file;
    int line = 0; ///< Its first physical line, from 1.
    Span span;    ///< All its physical lines, with the last line break.
    QList<Pair> pairs;
    QString rest; ///< What is left after the pairs.
    Span restSpan;
    int comment = -1;       ///< Where its last physical line is cut by a `#`.
    bool opaque = false;    ///< Only the template's Job knows what it will say.
    bool generated = false; ///< Stands in for a template's compute-node block, so its spans mean nothing.

    /// Whether its first key has this name.
    bool is(QLatin1String name) const;
    /// The last pair of this name after the first.
    const Pair *find(QLatin1String name) const;
};

enum class Dialect { Plain, Template };

/// Splits a file as Slurm does. In a template, placeholders in `{{ }}`, `{% %}` and `{# #}` are passed over.
QList<Statement> parseStatements(const QString &file, const QString &text, Dialect dialect = Dialect::Plain);

} // namespace tenure::slurm
